n, name, ratio = 5, "disc", 0.4567
print(f"{n=} {n + 1 = } {name=} {ratio=:.1f} {name!r:>8} {name!s} {{braces}} {{{n}}}")
print(f"{ratio:.2f} {ratio:8.3f} {ratio:.1%} {n:03d} {n:+} {n:<4}| {n:*^7} {255:x} {255:#b} {n:─>4} {True} {None}")
print(f"{'yes' if n > 3 else 'no'} {[k * k for k in range(n)]} {name[::-1]} {name.upper()!r} { {'a': 1}['a'] } {n, n}")
print(f"""first {n}
"{name}" and "{n}" """, rf"\d{n}\n", F'it\'s {n}\t.', f"", f"{ratio:{n + 3}.{n - 3}f}")
print("one "
      f"two {n} "
      "three", f"{n}" * 2, f"a{n}b".upper(), f"{n != 4} {(lambda x: x + 1)(n)}")
