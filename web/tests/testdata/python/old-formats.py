print("Move disc {} from {} to {}".format(1, "A", "C"), "{1}{0}{1}".format("a", "b"), "{n:>4}|{x:.2f}".format(n=3, x=2))
print("{{}} {0[1]} {0!r:>10} {1:{2}}|".format([1, 2], "x", 3), "{:,} {:^7}|".format(1234567, "mid"))
print("%d discs, %s, %5.2f, %-4d|%04d %r %%" % (3, "ok", 3.14159, 7, 42, "q"))
