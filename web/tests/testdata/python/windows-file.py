def count(n):
    """Two
    lines."""
    return 2**n \
        - 1

print(count(5), """a
b""")