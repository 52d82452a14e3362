def gcd(*numbers):
    divisor = 0
    for number in numbers:
        while number:
            divisor, number = number, divisor % number
    return abs(divisor)


def lcm(*numbers):
    multiple = 1
    for number in numbers:
        multiple = abs(multiple * number) // (gcd(multiple, number) or 1)
    return multiple


def prod(numbers, start=1):
    for number in numbers:
        start *= number
    return start


def perm(n, k=None):
    return native.factorial(n) if k is None else prod(range(n, n - k, -1))


def comb(n, k):
    return perm(n, k) // native.factorial(k)


def isqrt(n):
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n
    while root * root > n:
        root = (root + n // root) // 2
    return root


def hypot(*sides):
    return native.sqrt(sum([side * side for side in sides]))


def dist(p, q):
    return hypot(*[a - b for a, b in zip(p, q)])
