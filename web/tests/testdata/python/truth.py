print(1 < 2 < 3, 0 or "x", [] and 1, not None, 3 in range(5), True + True, isinstance(True, int), isinstance(2.0, (int, float)))
print(type(1), type("a"), type(1.5), type([]), type(None), int(3.9), float("2.5"), bool("0"), 5 // 2, 5 / 2, 2 ** 0.5, complex(1, 2))
pegs = {1, 2, 3}
print((pegs - {1, 3}).pop(), pegs & {2, 5}, sorted(pegs | {0}), set(), {1} <= pegs, 6 - 1 - 3, range(3), min(3, 1, key=lambda x: -x))
