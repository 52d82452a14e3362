list = [1, 2]
str = lambda value: "mine"
top = "a variable"
sum = 0
max = 3

def height(tree):
    return 0 if not tree else 1 + height(tree[0])

def print_all(input):
    for value in input:
        print(value, f"{value}", {"k": value}, [*input])

print_all(list)
print(list[0], str(1), top, height([[[]]]), sum, max)
