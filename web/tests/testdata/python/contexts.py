class Quiet:
    def __enter__(self):
        print("in")
        return self
    def __exit__(self, kind, error, traceback):
        print("out", kind.__name__ if kind else None)
        return True

def risky(n):
    with Quiet() as quiet, Quiet():
        return 6 // n
    return "swallowed"

print(risky(2), risky(0))
