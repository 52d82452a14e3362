stack = [(3, "A", "B", "C")]
while stack:
    n, a, b, c = stack.pop()
    if n == 1:
        print(a + c, end=" ")
        continue
    stack += [(n - 1, b, a, c), (1, a, b, c), (n - 1, a, c, b)]
print()
