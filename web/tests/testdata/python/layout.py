def total(a,   # the first
          b,

          c=3,
          ):
    return (a +
            # between
            b) + \
        c
# a comment at the margin
    # and one that is indented

class Empty: pass
def nothing(): ...
def only_words():
    "Says nothing."

if total(1, 2) > 5: print("big"); print("very")
elif False: pass
# before else
else: print("small")
for i in range(2): print(i, end=";")
else: print()
match = type = 3
table = {
    "a": total(
        1,
        2,
    ),  # six
    "b": [x
          for x in range(3)
          if x],
}
print(table, nothing(), only_words(), match, type, 1_000, .5, 7 / 2., "peg 1.", 0x1F, 1e3)
