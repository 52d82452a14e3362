with open("moves.txt", "w", encoding="utf-8") as file:
    file.write("1 -> 3\n")
    print(1, "->", 2, file=file)
with open("moves.txt") as file:
    for line in file:
        print(line.strip().split(" -> "))
try:
    open("absent.txt")
except FileNotFoundError:
    print("no file")
