class Peg:
    made = 0

    def __init__(self, name, discs=()):
        self.name = name
        self.__discs = list(discs)
        Peg.made += 1

    def __repr__(self):
        print("repr of", self.name)
        return f"Peg({self.name!r}, {self.__discs})"

    def __len__(self):
        return len(self.__discs)

    @property
    def top(self):
        return self.__discs[-1] if self else None

    def give(self, other):
        other.__discs.append(self.__discs.pop())

    @staticmethod
    def rule():
        return "small on large"

    @classmethod
    def full(cls, n):
        return cls("A", range(n, 0, -1))

class LoudPeg(Peg):
    def give(self, other):
        print(self.name, "gives", self.top)
        super().give(other)

    def title(self):
        return "loud " + self.name.lower()

a, b = LoudPeg.full(2), Peg("B")
a.give(b)
print(a, [b], Peg.made, Peg.rule(), isinstance(a, Peg), type(a).__name__, a.title())
