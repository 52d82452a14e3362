from collections import namedtuple as _namedtuple

_CacheInfo = _namedtuple("CacheInfo", "hits misses maxsize currsize")


class _Cached:
    """Keeps every result, whatever its maxsize."""

    def __init__(self, function, maxsize):
        self.function = function
        self.maxsize = maxsize
        self.__name__ = function.__name__
        self.cache_clear()

    def __call__(self, *values, **named):
        key = (values, tuple(sorted(named.items()))) if named else values
        if key in self.results:
            self.hits += 1
        else:
            self.misses += 1
            self.results[key] = self.function(*values, **named)
        return self.results[key]

    def __get__(self, instance, owner):
        return self if instance is None else native.partial(self, instance)

    def cache_clear(self):
        self.results = {}
        self.hits = self.misses = 0

    def cache_info(self):
        return _CacheInfo(self.hits, self.misses, self.maxsize, len(self.results))


def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return _Cached(maxsize, 128)
    return lambda function: _Cached(function, maxsize)


def cache(function):
    return _Cached(function, None)


def cmp_to_key(compare):
    class Key:
        def __init__(self, value):
            self.value = value

        def __lt__(self, other):
            return compare(self.value, other.value) < 0

    return Key
