add = lambda a, b: a + b
sub = lambda a, b: a - b
mul = lambda a, b: a * b
truediv = lambda a, b: a / b
floordiv = lambda a, b: a // b
mod = lambda a, b: a % b
xor = lambda a, b: a ^ b


def itemgetter(*keys):
    return lambda items: items[keys[0]] if len(keys) == 1 else tuple([items[key] for key in keys])
