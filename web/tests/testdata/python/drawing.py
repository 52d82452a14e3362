def draw(pegs, n):
    for level in reversed(range(n)):
        print("".join(("#" * (2 * peg[level] - 1) if level < len(peg) else "|").center(2 * n + 2) for peg in pegs).rstrip())
    print("─" * (6 * n + 6))

draw([[3, 2], [], [1]], 3)
print(" Hanói ".center(20, "*"), "a".center(4), "ab".center(5), "a".ljust(3, "."), "7".rjust(3), "-7".zfill(4), sep="|")
