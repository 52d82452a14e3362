def describe(n, /, source="A", *others, target, **options):
    return n, source, others, target, options

def remember(item, seen=[]):
    seen.append(item)
    return seen

def swap(a, b):
    return b, a

print(describe(1, target=3), describe(1, 2, 3, 4, target=5, fast=True), describe(*[1, 2], **{"target": 3}))
print(remember(1), remember(2), swap(*swap(1, 2)), describe.__name__)
