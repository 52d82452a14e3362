"""Annotations are never evaluated, so these only need to exist."""


class _Anything:
    def __getitem__(self, parameters):
        return self

    def __call__(self, *values, **named):
        return self

    def __or__(self, other):
        return self

    __ror__ = __or__


class _Base:
    def __getitem__(self, parameters):
        return object


for _name in """Annotated Any Callable ClassVar Collection DefaultDict Deque Dict Final FrozenSet Generator Hashable
    Iterable Iterator List Literal Mapping MutableMapping MutableSequence NoReturn Optional Self Sequence Set Tuple
    Type TypeAlias TypeVar Union""".split():
    globals()[_name] = _Anything()

Generic = _Base()
Protocol = TypedDict = object
TYPE_CHECKING = False


def NewType(name, kind):
    return kind


def cast(kind, value):
    return value


def final(function):
    return function
