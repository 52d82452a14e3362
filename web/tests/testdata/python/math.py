import math
from math import *

print(sqrt(16), math.log2(1024), floor(2.7), ceil(2.1), factorial(20), gcd(12, 18), lcm(4, 6), comb(10, 3), isqrt(99))
print(round(pi, 4), f"{e:.3f}", log(100, 10), log10(1000), prod([1, 2, 3, 4]), hypot(3, 4), inf > 10**9, math.pow(2, 10))
print(round(2.5), round(3.5), round(2.675, 2), round(1234, -2), 0.1 + 0.2, 1 / 3, 1e22, 7 / 7, (2.0).is_integer(), abs(-2.5))
