import time
from time import sleep, perf_counter

start, clock = time.time(), perf_counter()
for step in range(3):
    print("step", step, end="... ", flush=True)
    sleep(0.1)
print()
print(0.29 < time.time() - start < 60, perf_counter() - clock > 0.29, type(start))
