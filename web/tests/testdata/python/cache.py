from functools import lru_cache, cache, reduce, partial, cmp_to_key

@lru_cache(maxsize=None)
def frame_stewart(n, pegs=4):
    if n < 2:
        return n
    if pegs == 3:
        return 2**n - 1
    return min(2 * frame_stewart(k, pegs) + frame_stewart(n - k, pegs=pegs - 1) for k in range(1, n))

@cache
def count(n):
    return 0 if n == 0 else count(n - 1) + 1 + count(n - 1)

@lru_cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)

class Tower:
    @lru_cache()
    def moves(self, n):
        return n and 2 * self.moves(n - 1) + 1

print([frame_stewart(n) for n in range(12)], count(64), fib(90), count.cache_info(), Tower().moves(5))
print(reduce(lambda a, b: 2 * a + b, [1] * 5), partial(pow, 2)(5), sorted([1, 3, 2], key=cmp_to_key(lambda a, b: b - a)))
