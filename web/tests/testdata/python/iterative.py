def solve(n):
    pegs = [list(range(n, 0, -1)), [], []]
    pairs = [(0, 2), (0, 1), (1, 2)] if n % 2 else [(0, 1), (0, 2), (1, 2)]
    step = 0
    while len(pegs[2]) < n:
        a, b = pairs[step % 3]
        if not pegs[a] or pegs[b] and pegs[b][-1] < pegs[a][-1]:
            a, b = b, a
        pegs[b].append(pegs[a].pop())
        step += 1
        print("%2d: %s -> %s" % (step, "ABC"[a], "ABC"[b]))
    else:
        print("done", pegs)

solve(4)
