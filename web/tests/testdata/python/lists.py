discs = [5, 3, 1, 4, 2]
discs.sort(reverse=True)
print(discs, discs[::-1], discs[1:-1], discs[-1], discs[::2], discs.index(3), sum(discs) / len(discs))
first, *rest = discs
[a, *_, b] = rest
print(first, rest, a, b, [*rest, 0, *"ab"], (*rest, 1), sorted({*rest, 9}), [0] * 3, list(zip(discs, "abc")))
discs[1:3] = [9]
del discs[0]
discs.insert(1, 7)
print(discs, any(d > 8 for d in discs), all(discs), [[r * c for c in range(3)] for r in range(2)], sum([[1], [2]], start=[]))
sieve = [True] * 30
for k in range(2, 6):
    sieve[k * k::k] = [False] * len(sieve[k * k::k])
print([k for k in range(2, 30) if sieve[k]])
