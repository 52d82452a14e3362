class IllegalMove(Exception):
    def __init__(self, disc):
        super().__init__(f"disc {disc} is too big")
        self.disc = disc

def place(disc, peg):
    assert disc > 0, "no such disc"
    if peg and peg[-1] < disc:
        raise IllegalMove(disc)
    peg.append(disc)

def attempt(disc):
    try:
        place(disc, [2])
    except IllegalMove as error:
        return f"{error} ({error.disc})"
    except (AssertionError, TypeError) as error:
        return type(error).__name__
    else:
        return "fine"
    finally:
        print("tried", disc)

def overruled():
    try:
        return 1
    finally:
        return 2

def first_even(numbers):
    for number in numbers:
        try:
            if number % 2: continue
            return number
        finally:
            print("saw", number)

try:
    try:
        place(3, [1])
    except IllegalMove as error:
        raise ValueError("chained") from error
except ValueError as error:
    print(error)
for disc in (1, 3, 0, "x"):
    print(attempt(disc))
print(overruled(), first_even([1, 4, 5]), first_even([]))
