"""A dict that keeps its keys in order. MicroPython's does not, and its OrderedDict searches one key at a time."""

from text import show

NativeDict = type({})
MISSING = object()


class View(list):
    """What keys(), values() and items() return. Unlike Python 3's, it does not follow later changes."""

    def __init__(self, name, items):
        super().__init__(items)
        self.name = name

    def __repr__(self):
        return "dict_%s(%s)" % (self.name, show(list(self)))

    def __str__(self):
        return self.__repr__()

    def __and__(self, other):
        return set(self) & set(other)

    def __or__(self, other):
        return set(self) | set(other)

    def __sub__(self, other):
        return set(self) - set(other)


class dict(NativeDict):
    def __init__(self, source=(), **named):
        super().__init__()
        self._order = []
        self.update(source, **named)

    @classmethod
    def fromkeys(cls, keys, value=None):
        return cls([(key, value) for key in keys])

    def __setitem__(self, key, value):
        if key not in self:
            self._order.append(key)
        super().__setitem__(key, value)

    def __delitem__(self, key):
        super().pop(key)
        self._order.remove(key)

    def __iter__(self):
        size = len(self._order)
        for key in self._order:
            yield key
            if len(self._order) != size:
                raise RuntimeError("dictionary changed size during iteration")

    def __reversed__(self):
        return reversed(self._order)

    def __repr__(self):
        return "{" + ", ".join([show(key) + ": " + show(self[key]) for key in self._order]) + "}"

    def __str__(self):
        return self.__repr__()

    def __or__(self, other):
        merged = self.copy()
        merged.update(other)
        return merged

    def keys(self):
        return View("keys", self._order)

    def values(self):
        return View("values", [self[key] for key in self._order])

    def items(self):
        return View("items", [(key, self[key]) for key in self._order])

    def update(self, source=(), **named):
        for key, value in source.items() if hasattr(source, "items") else source:
            self[key] = value
        for key in named:
            self[key] = named[key]

    def setdefault(self, key, value=None):
        if key not in self:
            self[key] = value
        return self[key]

    def pop(self, key, default=MISSING):
        if key not in self and default is not MISSING:
            return default
        value = super().pop(key)
        self._order.remove(key)
        return value

    def popitem(self):
        if not self._order:
            raise KeyError("popitem(): dictionary is empty")
        key = self._order.pop()
        return key, super().pop(key)

    def clear(self):
        super().clear()
        self._order.clear()

    def copy(self):
        return dict(self)


def merge(target, other):
    """`target |= other`, for which MicroPython never asks a class."""
    if isinstance(target, dict):
        target.update(other)
    else:
        target |= other
    return target
