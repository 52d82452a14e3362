def hanoi(n, a, b, c):
    if n:
        yield from hanoi(n - 1, a, c, b)
        yield a, c
        yield from hanoi(n - 1, b, a, c)

for number, (a, b) in enumerate(hanoi(3, 1, 2, 3), start=1):
    print(number, a, b, sep="\t")
print(sum(1 for _ in hanoi(12, 1, 2, 3)))

def averager():
    total = count = 0
    try:
        while (value := (yield total / count if count else None)) is not None:
            total += value
            count += 1
    except KeyError:
        yield "caught"
    finally:
        print("closed")
    return count

def outer():
    count = yield from averager()
    print("counted", count)
    yield

mean = outer()
print(next(mean), mean.send(2), mean.send(4))
print(mean.send(None), next(mean, "over"))
mean = outer()
next(mean)
print(mean.throw(KeyError()))
mean.close()
