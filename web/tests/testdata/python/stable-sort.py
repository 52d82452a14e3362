marks = [("Ana", 7), ("Bo", 5), ("Cai", 7), ("Di", 5), ("Eva", 9), ("Flo", 7), ("Gus", 5)]
print(sorted(marks, key=lambda mark: mark[1]))
print(sorted(marks, key=lambda mark: mark[1], reverse=True))
words = "one two three four five six seven".split()
words.sort(key=len)
print(words, sorted(range(2000)) == list(range(2000)), sorted("hanoi"), sorted([]))
