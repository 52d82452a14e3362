import itertools
from itertools import cycle, islice, permutations, product, combinations, count, chain, accumulate

print(list(islice(cycle([(1, 2), (1, 3), (2, 3)]), 4)), list(islice(count(5), 1, 6, 2)))
print(["".join(p) for p in permutations("ABC")], list(permutations([1, 2, 3], 2)), list(combinations(range(4), 2)))
print(list(product("ab", repeat=2)), list(chain([1], [2])), list(accumulate([1, 2, 4])), list(itertools.pairwise("abc")))
print([(k, len(list(g))) for k, g in itertools.groupby("aabccc")], list(itertools.zip_longest("ab", "c", fillvalue="-")))
