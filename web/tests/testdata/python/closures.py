def counter():
    count = 0
    def step(by=1):
        nonlocal count
        count += by
        return count
    return step

step = counter()
print(step(), step(5), step(by=2))
powers = [lambda x, k=k: x**k for k in range(4)]
print([power(2) for power in powers], (lambda *a, **k: (a, k))(1, b=2), (lambda: 7)())
count = lambda n: 0 if n == 0 else 2 * count(n - 1) + 1
print(count(64), list(map(lambda x: x + 1, filter(lambda x: x % 2, range(6)))))
