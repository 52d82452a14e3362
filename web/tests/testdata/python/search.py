from collections import deque

def neighbours(state):
    tops = {}
    for disc, peg in enumerate(state):
        tops.setdefault(peg, disc)
    for peg, disc in tops.items():
        for target in range(3):
            if tops.get(target, 99) > disc:
                yield state[:disc] + (target,) + state[disc + 1:]

def distance(n):
    start = (0,) * n
    seen = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for other in neighbours(state):
            if other not in seen:
                seen[other] = seen[state] + 1
                queue.append(other)
    return seen[(2,) * n], len(seen)

print([distance(n) for n in range(1, 7)])
