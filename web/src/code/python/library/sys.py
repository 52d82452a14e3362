class _Answers:
    def readline(self):
        return input() + "\n"


argv = ["program.py"]
maxsize = 2**63 - 1
modules = {}
stderr = native.stdout
stdin = _Answers()


def getrecursionlimit():
    return recursion_limit[0]


def setrecursionlimit(limit):
    recursion_limit[0] = int(limit)


def set_int_max_str_digits(digits):
    pass
