def hanoi(n, a, b, c):
	if n == 0:
		return 0
	# a comment in between

	total = hanoi(n - 1, a, c, b)
	print(a, "->", c)
	return total + 1 + hanoi(n - 1, b, a, c)
print(hanoi(3, 1, 2, 3))
