def adjacent(n, a, c):
    if n == 0:
        return []
    return (adjacent(n - 1, a, c) + [(a, 2)] +
            adjacent(n - 1, c, a) + [(2, c)] +
            adjacent(n - 1, a, c))

for n in range(1, 6):
    print(n, len(adjacent(n, 1, 3)), 3**n - 1, sep=" | ")
print(*adjacent(2, 1, 3), sep="\n")
exit()
print("never")
