import functools

def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        print("calling with", args, kwargs)
        return function(*args, **kwargs)
    return wrapper

def repeat(times):
    return lambda function: lambda: [function() for _ in range(times)]

@logged
def count(n, base=0):
    return base if n == 0 else 2 * count(n - 1, base=base) + 1

@repeat(2)
@logged
def hello():
    return "hi"

print(count(2), hello())
