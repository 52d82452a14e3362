def hanoi(n):
    for k in range(1, 1 << n):
        disc = (k & -k).bit_length()
        print(f"{k:0{n}b}", bin(k)[2:].zfill(n), format(k, "04b"), disc, (k & k - 1) % 3, ((k | k - 1) + 1) % 3, k.bit_count())

hanoi(3)
print(bin(12)[::-1].index("1"), int("101", 2), hex(255), oct(8), ~5, 5 ^ 3)
