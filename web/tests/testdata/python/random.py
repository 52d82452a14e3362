import random
from random import randint, choice

random.seed(1)
first = [randint(1, 6) for _ in range(200)]
random.seed(1)
print(first == [randint(1, 6) for _ in range(200)], sorted(set(first)))
discs = list(range(10))
random.shuffle(discs)
print(sorted(discs), len(set(random.sample(discs, 4))), choice("aaa"), 0 <= random.random() < 1)
print(1 <= randint(1, 2**64) <= 2**64, random.choices("ab", weights=[0, 1], k=3), random.randrange(4, 6, 2))
