def randrange(start, stop=None, step=1):
    if stop is None:
        start, stop = 0, start
    count = -((start - stop) // step)
    if count <= 0:
        raise ValueError("empty range for randrange()")
    if count < 2**30:
        return start + step * native.randrange(count)
    return start + step * (getrandbits(len(bin(count)) + 32) % count)


def getrandbits(count):
    bits = 0
    for done in range(0, count, 16):
        bits |= native.getrandbits(min(16, count - done)) << done
    return bits


def randint(a, b):
    return randrange(a, b + 1)


def seed(a=None):
    if a is not None:
        native.seed(hash(a) & 0x3FFFFFFF)


def shuffle(items):
    for i in range(len(items) - 1, 0, -1):
        j = native.randrange(i + 1)
        items[i], items[j] = items[j], items[i]


def sample(population, k):
    if not 0 <= k <= len(population):
        raise ValueError("Sample larger than population or is negative")
    places = []
    while len(places) < k:
        place = native.randrange(len(population))
        if place not in places:
            places.append(place)
    return [population[place] for place in places]


def choices(population, weights=None, k=1):
    if weights is None:
        return [native.choice(population) for _ in range(k)]
    return [_weighted_choice(population, weights) for _ in range(k)]


def _weighted_choice(population, weights):
    point = native.random() * sum(weights)
    for item, weight in zip(population, weights):
        point -= weight
        if point < 0:
            break
    return item
