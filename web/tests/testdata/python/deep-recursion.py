import sys

def total(n):
    return 0 if n == 0 else n + total(n - 1)

print(total(900), sys.getrecursionlimit())
try:
    total(1200)
except RecursionError:
    print("too deep")
sys.setrecursionlimit(10**6)
print(total(1200))
