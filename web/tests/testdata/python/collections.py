from collections import Counter, defaultdict, namedtuple, OrderedDict, deque

counts = Counter("abacabadabacaba")
print(counts, counts.most_common(2), counts["z"], list(counts), Counter())
groups = defaultdict(list)
for word in "to be or not to be".split():
    groups[len(word)].append(word)
print(dict(groups), groups)
Move = namedtuple("Move", ["source", "target"])
step = Move(1, target=3)
print(step, step.target, tuple(step))
ordered = OrderedDict([("b", 1), ("a", 2)])
ordered.move_to_end("b")
pegs = deque("ABC")
pegs.rotate(1)
print(list(ordered.items()), pegs, pegs[0], list(pegs), deque(range(5), maxlen=2), len(pegs), "A" in pegs, bool(deque()))
