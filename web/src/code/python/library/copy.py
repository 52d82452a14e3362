"""MicroPython's own cannot copy an object of the pupil's class, or an ordered dict."""


def copy(value):
    return _duplicate(value, lambda part: part, {})


def deepcopy(value):
    copies = {}

    def copy_part(part):
        return copies[id(part)] if id(part) in copies else _duplicate(part, copy_part, copies)

    return copy_part(value)


def _duplicate(value, copy_part, copies):
    kind = type(value)
    if kind in (tuple, set):
        return kind([copy_part(item) for item in value])
    if isinstance(value, list):
        twin = copies[id(value)] = kind()
        twin.extend([copy_part(item) for item in value])
    elif isinstance(value, dict):
        twin = copies[id(value)] = kind(value.default_factory) if hasattr(value, "default_factory") else kind()
        for key in value:
            twin[key] = copy_part(value[key])
    elif getattr(kind, "__module__", "") == "__main__":
        twin = copies[id(value)] = object.__new__(kind)
        for name, part in value.__dict__.items():
            setattr(twin, name, copy_part(part))
    else:
        twin = value
    return twin
