"""MicroPython's own loses the order of a dict, and cannot indent."""


def dumps(value, indent=None, sort_keys=False, ensure_ascii=True):
    def write(value):
        if isinstance(value, dict):
            keys = sorted(value) if sort_keys else value
            return enclose("{}", [write(str(key)) + ": " + write(value[key]) for key in keys])
        if isinstance(value, (list, tuple)):
            return enclose("[]", [write(item) for item in value])
        text = native.dumps(value)
        return "".join([c if c <= "~" else "\\u%04x" % ord(c) for c in text]) if ensure_ascii else text

    def enclose(brackets, parts):
        if indent is None or not parts:
            return brackets[0] + ", ".join(parts) + brackets[1]
        inside = ("\n" + ",\n".join(parts)).replace("\n", "\n" + " " * indent)
        return brackets[0] + inside + "\n" + brackets[1]

    return write(value)


def dump(value, file, **options):
    file.write(dumps(value, **options))


def load(file):
    return native.loads(file.read())
