pegs = {"source": [3, 2, 1], "spare": [], "target": []}

def show():
    print("  ".join(f"{name}: {discs}" for name, discs in pegs.items()))

def move(a, b):
    pegs[b].append(pegs[a].pop())
    show()

def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b); move(a, c); hanoi(n - 1, b, a, c)

hanoi(3, *pegs)
print(pegs, list(pegs), pegs.keys(), pegs.values(), pegs.items())
