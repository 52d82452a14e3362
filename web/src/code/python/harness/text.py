"""Values as text, and the methods of strings, as Python 3 has them. MicroPython's know only ASCII."""

import sys

SHORT_TEXT = 60
SHORT_ITEMS = 12
SHORT_NUMBER = 10**40
ESCAPE_LENGTHS = {"x": 2, "u": 4, "U": 8}
BRACKETS = {list: "[]", tuple: "()", set: "{}"}

native_print = print
native_repr = repr
write = sys.stdout.write


def show(value):
    """repr, with accented letters left as they are."""
    text = native_repr(value)
    if "\\" not in text or isinstance(value, (bytes, bytearray)):
        return text
    return "\\\\".join([unescape(part) for part in text.split("\\\\")])


def unescape(text):
    parts = text.split("\\")
    for i in range(1, len(parts)):
        part = parts[i]
        end = ESCAPE_LENGTHS.get(part[:1], 0) + 1
        digits = part[1:end]
        code = int(digits, 16) if digits and not digits.strip("0123456789abcdef") else 0
        parts[i] = chr(code) + part[end:] if code > 0xA0 else "\\" + part
    return "".join(parts)


def text_of(value="", *encoding):
    kind = type(value)
    if kind is str:
        return value
    if kind is int:
        return str(value)
    if kind in BRACKETS:
        return show(value)
    if kind is KeyError and value.args:
        return show(value.args[0])
    return str(value, *encoding)


def shorten(value, depth=2):
    """A short repr. It never runs the pupil's code, and takes little time however big the value is."""
    kind = type(value)
    if kind is int:
        return str(value) if abs(value) < SHORT_NUMBER else "…"
    if kind is str:
        text = show(value[:SHORT_TEXT])
    elif value is None or kind in (bool, float, complex, range):
        text = str(value)
    elif kind in BRACKETS or kind.__name__ == "dict":
        text = shorten_items(value, depth)
    else:
        text = "<%s>" % kind.__name__
    return text if len(text) <= SHORT_TEXT else text[: SHORT_TEXT - 1] + "…"


def shorten_items(items, depth):
    kind = type(items)
    parts = []
    for item in items:
        if not depth or len(parts) == SHORT_ITEMS:
            parts.append("…")
            break
        parts.append(shorten(item, depth - 1))
        if kind not in BRACKETS:
            parts[-1] += ": " + shorten(items[item], depth - 1) if type(item) in (int, str, tuple) else ""
    opening, closing = BRACKETS.get(kind, "{}")
    return opening + ", ".join(parts) + ("," if kind is tuple and len(items) == 1 else "") + closing


def print_values(*values, sep=" ", end="\n", file=None, flush=False):
    for value in values:
        kind = type(value)
        if kind is not str and kind is not int:
            break
    else:
        if file is None and sep == " " and end == "\n":
            return native_print(*values)
    put = write if file is None else file.write
    separator = ""
    for value in values:
        if separator:
            put(separator)
        put(text_of(value))
        separator = " " if sep is None else sep
    put("\n" if end is None else end)


def format_value(value, spec=""):
    kind = type(value)
    if not spec and (kind is str or kind is int):
        return str(value)
    if hasattr(value, "__format__"):
        return value.__format__(spec)
    if not spec:
        return text_of(value)
    if isinstance(value, str):
        return format_text(value, spec)
    if not isinstance(value, (int, float, bool, complex)):
        raise TypeError("unsupported format string passed to %s.__format__" % type(value).__name__)
    fill, align, rest = split_alignment(spec)
    if fill > "~":
        return format_text(format_value(value, rest).strip(), fill + align + rest.split(".")[0].rstrip("dfb,"))
    if "," in spec and spec[-1] == "f":
        return format_grouped(value, fill + align if align else ">", rest)
    return ("{:" + spec + "}").format(value)


def split_alignment(spec):
    if spec[1:2] in ("<", ">", "^"):
        return spec[0], spec[1], spec[2:]
    if spec[:1] in ("<", ">", "^"):
        return " ", spec[0], spec[1:]
    return " ", "", spec


def format_text(text, spec):
    fill, align, rest = split_alignment(spec)
    width, _, precision = rest.rstrip("s").partition(".")
    if (width + precision).strip("0123456789"):
        raise ValueError("unknown format code '%s' for object of type 'str'" % spec[-1])
    text = text[: int(precision)] if precision else text
    room = max(0, int(width or 0) - len(text))
    before = {">": room, "^": room // 2}.get(align, 0)
    return fill * before + text + fill * (room - before)


def format_grouped(number, alignment, spec):
    width, _, precision = spec.partition(",")
    whole, point, fraction = ("{:" + precision + "}").format(abs(number)).partition(".")
    sign = "-" if number < 0 else "+" if width.startswith("+") else ""
    return format_text(sign + "{:,}".format(int(whole)) + point + fraction, alignment + width.lstrip("+"))


def format_template(template, *values, **named):
    if not named and template.count("{") == template.count("{}"):
        return template.format(*[format_value(value) for value in values])
    pieces = []
    unused = list(values)

    def look_up(field):
        name, _, spec = field.partition(":")
        name, _, conversion = name.partition("!")
        path = name.replace("]", "").replace("[", ".[").split(".")
        value = values[int(path[0])] if path[0].isdigit() else named[path[0]] if path[0] else unused.pop(0)
        for step in path[1:]:
            key = step[1:]
            value = value[int(key) if key.isdigit() else key] if step[0] == "[" else getattr(value, step)
        while "{" in spec:
            before, _, rest = spec.partition("{")
            inner, _, after = rest.partition("}")
            spec = before + look_up(inner) + after
        return format_value({"": lambda same: same, "s": text_of}.get(conversion, show)(value), spec)

    while True:
        before, brace, template = template.partition("{")
        pieces.append(before.replace("}}", "}"))
        if not brace:
            return "".join(pieces)
        if template.startswith("{"):
            pieces.append("{")
            template = template[1:]
            continue
        end = template.index("}")
        while template[:end].count("{") > template[:end].count("}"):
            end = template.index("}", end + 1)
        pieces.append(look_up(template[:end]))
        template = template[end + 1 :]


def shift_latin(text, first, last, distance):
    if len(text.encode()) == len(text):
        return text
    return "".join([chr(ord(c) + distance) if first <= c <= last and c not in "×÷" else c for c in text])


def upper(text):
    return shift_latin(text.upper(), "à", "þ", -32)


def lower(text):
    return shift_latin(text.lower(), "À", "Þ", 32)


def is_alpha(text):
    return bool(text) and all([upper(c) != lower(c) for c in text])


def title(text):
    letters = []
    for c in text:
        letters.append(lower(c) if letters and is_alpha(letters[-1]) else upper(c))
    return "".join(letters)


def center(text, width, fill=" "):
    room = max(0, width - len(text))
    before = room // 2 + (room & width & 1)
    return fill * before + text + fill * (room - before)


def zfill(text, width):
    sign = text[:1] if text[:1] in ("+", "-") else ""
    return sign + "0" * (width - len(text)) + text[len(sign) :]


METHODS = {
    "capitalize": lambda text: upper(text[:1]) + lower(text[1:]),
    "casefold": lower,
    "center": center,
    "format": format_template,
    "isalnum": lambda text: bool(text) and all([c.isdigit() or is_alpha(c) for c in text]),
    "isalpha": is_alpha,
    "isdecimal": str.isdigit,
    "islower": lambda text: text == lower(text) != upper(text),
    "isnumeric": str.isdigit,
    "isupper": lambda text: text == upper(text) != lower(text),
    "ljust": lambda text, width, fill=" ": text + fill * (width - len(text)),
    "lower": lower,
    "removeprefix": lambda text, start: text[len(start) :] if text.startswith(start) else text,
    "removesuffix": lambda text, end: text[: len(text) - len(end)] if text.endswith(end) else text,
    "rjust": lambda text, width, fill=" ": fill * (width - len(text)) + text,
    "split": lambda text, sep=None, maxsplit=-1: text.split(sep, maxsplit),
    "swapcase": lambda text: "".join([lower(c) if c == upper(c) else upper(c) for c in text]),
    "title": title,
    "upper": upper,
    "zfill": zfill,
}
