import typing as abc


class OrderedDict(dict):
    def move_to_end(self, key):
        self[key] = self.pop(key)

    def popitem(self, last=True):
        key = self._order[-1 if last else 0]
        return key, self.pop(key)

    def __repr__(self):
        return "OrderedDict(%s)" % super().__repr__()


class defaultdict(dict):
    def __init__(self, default_factory=None, source=()):
        self.default_factory = default_factory
        super().__init__(source)

    def __getitem__(self, key):
        if key not in self:
            if self.default_factory is None:
                raise KeyError(key)
            self[key] = self.default_factory()
        return self.get(key)

    def __repr__(self):
        return "defaultdict(%r, %s)" % (self.default_factory, super().__repr__())


class Counter(dict):
    def __getitem__(self, key):
        return self.get(key, 0)

    def update(self, source=(), **named):
        pairs = source.items() if hasattr(source, "items") else [(key, 1) for key in source]
        for key, count in list(pairs) + list(named.items()):
            self[key] += count

    def most_common(self, n=None):
        return sorted(self.items(), key=lambda pair: pair[1], reverse=True)[:n]

    def total(self):
        return sum(self.values())

    def __repr__(self):
        return "Counter(%r)" % dict(self.most_common()) if self else "Counter()"


class deque(list):
    """MicroPython's own needs a maxlen."""

    def __init__(self, items=(), maxlen=None):
        super().__init__()
        self.maxlen = maxlen
        self.extend(items)

    def append(self, item):
        super().append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop(0)

    def appendleft(self, item):
        self.insert(0, item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def extend(self, items):
        for item in items:
            self.append(item)

    def popleft(self):
        return self.pop(0)

    def rotate(self, n=1):
        for _ in range(n % len(self) if self else 0):
            self.insert(0, self.pop())

    def __repr__(self):
        return "deque(%s%s)" % (repr(list(self)), "" if self.maxlen is None else ", maxlen=%d" % self.maxlen)

    def __str__(self):
        return self.__repr__()
