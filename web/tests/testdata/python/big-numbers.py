moves = 2**64 - 1
print(moves, f"{moves:,}", f"{moves:_}", f"{moves:.3e}", len(str(moves)))
years = moves / (60 * 60 * 24 * 365.25)
print(f"{years:,.0f} years", f"{years:20,.2f}|", round(years / 1e9, 1), moves // 10**9, moves % 7, 1 << 70)
print(3**40 - 1, (-7) // 2, -7 % 3, divmod(moves, 60), pow(2, 100, 97), 2**-2, int("123456789012345678901234567890") + 1)
