class Disc:
    def __init__(self, size): self.size = size
    def __lt__(self, other): return self.size < other.size
    def __eq__(self, other): return self.size == other.size
    def __hash__(self): return self.size
    def __add__(self, other): return Disc(self.size + other.size)
    def __str__(self): return "=" * self.size

class Countdown:
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if self.n == 0:
            raise StopIteration
        self.n -= 1
        return Disc(self.n + 1)

print(*sorted(Countdown(3)), Disc(1) + Disc(3), Disc(2) == Disc(2), len({Disc(1), Disc(1)}), f"{Disc(2)}", min(Countdown(2)))
