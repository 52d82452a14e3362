"""The built-in names of Python 3 that MicroPython lacks or has otherwise, and the helpers of the rewritten program."""

import builtins
import io

import mapping
import text

# The replacements have the same names, since an error names the function.
native_sum = sum
native_zip = zip
native_isinstance = isinstance
native_round = round
files = {}


class RecursionError(RuntimeError):
    pass


class FileNotFoundError(OSError):
    pass


def sorted(items, *, key=None, reverse=False):
    """Equal items keep their order. MicroPython's own sort is unstable, and slow on what is already sorted."""
    items = list(items)
    keys = items if key is None else [key(item) for item in items]
    order = list(range(len(items)))
    if reverse:
        order.reverse()
    order = merge_sort(order, keys)
    if reverse:
        order.reverse()
    return [items[i] for i in order]


def merge_sort(order, keys):
    spare = order[:]
    count = len(order)
    width = 1
    while width < count:
        for start in range(0, count, 2 * width):
            left = start
            right = middle = min(start + width, count)
            end = min(middle + width, count)
            for place in range(start, end):
                if right < end and (left == middle or keys[order[right]] < keys[order[left]]):
                    spare[place] = order[right]
                    right += 1
                else:
                    spare[place] = order[left]
                    left += 1
        order, spare = spare, order
        width *= 2
    return order


def sort(items, *, key=None, reverse=False):
    items[:] = sorted(items, key=key, reverse=reverse)


def zip(*sources, strict=False):
    if strict:
        sources = [list(source) for source in sources]
        if len({len(source) for source in sources}) > 1:
            raise ValueError("zip() arguments have different lengths")
    return native_zip(*sources)


def isinstance(value, kinds):
    if native_isinstance(value, kinds):
        return True
    wider = {bool: int, mapping.NativeDict: mapping.dict}.get(type(value))
    return wider is not None and issubclass(wider, kinds)


def round(number, ndigits=None):
    if ndigits is None:
        return native_round(number)
    if type(number) is float and 0 <= ndigits < 16 and abs(number) < 1e15:
        return float("%.*f" % (ndigits, number))
    return native_round(number, ndigits)


def sum(items, start=0):
    return native_sum(items, start)


def exit(status=None):
    raise SystemExit(status)


class File:
    """A text file that lasts until the trial ends."""

    def __init__(self, name, mode="r", encoding=None, newline=None):
        if mode[0] == "r" and name not in files:
            raise FileNotFoundError("No such file or directory: " + text.show(name))
        if mode[0] == "w" or name not in files:
            files[name] = []
        self.pieces = files[name]
        reader = io.StringIO("".join(self.pieces))
        self.read = reader.read
        self.readline = reader.readline

    def write(self, piece):
        self.pieces.append("" + piece)
        return len(piece)

    def writelines(self, pieces):
        self.pieces.extend(pieces)

    def readlines(self):
        return self.read().splitlines(True)

    def __iter__(self):
        return iter(self.readlines())

    def __enter__(self):
        return self

    def close(self, *error):
        pass

    __exit__ = flush = close


METHODS = {
    str: text.METHODS,
    int: {
        "bit_length": lambda number: len(bin(abs(number))) - 2 if number else 0,
        "bit_count": lambda number: bin(number).count("1"),
        "is_integer": lambda number: True,
    },
    float: {"is_integer": lambda number: number % 1 == 0},
    list: {"sort": sort},
}


def method(receiver, name):
    """Looks up a method that a built-in type may lack."""
    if receiver is str and name in text.METHODS:
        return text.METHODS[name]
    mended = METHODS.get(type(receiver), ())
    if name not in mended:
        return getattr(receiver, name)
    function = mended[name]
    return lambda *values, **named: function(receiver, *values, **named)


class Stepped:
    """Takes slices with a step, such as [::-1], which MicroPython can only read, and only from a list."""

    def __init__(self, items):
        self.items = items

    def __getitem__(self, part):
        kind = type(self.items)
        if kind is str:
            return "".join(list(self.items)[part])
        return kind(list(self.items)[part]) if kind in (tuple, bytes) else self.items[part]

    def __setitem__(self, part, values):
        for place, value in zip(range(len(self.items))[part], values, strict=True):
            self.items[place] = value

    def __delitem__(self, part):
        for place in sorted(range(len(self.items))[part], reverse=True):
            del self.items[place]


class Generic:
    """Lets list[int] be written outside an annotation."""

    def __init__(self, kind):
        self.kind = kind

    def __getitem__(self, parameters):
        return self.kind


def chain(*parts):
    items = []
    for part in parts:
        items.extend(part)
    return items


for name, value in {
    "dict": mapping.dict,
    "exit": exit,
    "format": text.format_value,
    "isinstance": isinstance,
    "open": File,
    "print": text.print_values,
    "quit": exit,
    "repr": text.show,
    "round": round,
    "sorted": sorted,
    "sum": sum,
    "vars": lambda value: mapping.dict(value.__dict__),
    "zip": zip,
    "FileNotFoundError": FileNotFoundError,
    "IOError": OSError,
    "ModuleNotFoundError": ImportError,
    "RecursionError": RecursionError,
    "UnboundLocalError": NameError,
    "_h_chain": chain,
    "_h_converter": lambda function: text.text_of if function is str else function,
    "_h_dict": mapping.dict,
    "_h_format": text.format_value,
    "_h_generic": lambda value: Generic(value) if native_isinstance(value, type) else value,
    "_h_merge": mapping.merge,
    "_h_method": method,
    "_h_repr": text.show,
    "_h_set": set,
    "_h_stepped": Stepped,
    "_h_str": text.text_of,
    "_h_tuple": tuple,
}.items():
    setattr(builtins, name, value)
