"""Decides what `import` gives. It runs first, with SOURCES holding the text of the other files by name.

A file of library/ adds to MicroPython's module of its name, which it sees as `native`.
"""

import builtins
import sys

BARRED = ("js", "jsffi", "asyncio", "_asyncio", "uasyncio", "uctypes", "usys", "micropython", "vfs", "select")

native_import = builtins.__import__
recursion_limit = [1000]
loaded = {}
native_depth = 0


class module:
    def __init__(self, scope):
        for name, value in scope.items():
            setattr(self, name, value)

    def __getattr__(self, name):
        raise AttributeError("module '%s' has no attribute '%s'" % (self.__name__, name))


def import_native(*arguments):
    """MicroPython's modules import one another as they are, without our additions."""
    global native_depth
    native_depth += 1
    try:
        return native_import(*arguments)
    finally:
        native_depth -= 1


def load(name, source):
    scope = {"recursion_limit": recursion_limit}
    try:
        native = scope["native"] = import_native(name)
        for key in dir(native):
            if not key.startswith("__"):
                scope[key] = getattr(native, key)
    except ImportError:
        pass
    scope["__name__"] = name
    exec(source, scope)
    return module({key: scope[key] for key in scope if key not in ("native", "recursion_limit")})


def import_for_pupil(name, *details):
    if native_depth:
        return native_import(name, *details)
    if name.split(".")[0] in BARRED:
        raise ImportError("no module named '%s'" % name)
    if name == "collections.abc":
        name = "typing" if details[2] else "collections"
    source = SOURCES.get("library/" + name)
    if source is None:
        return import_native(name, *details)
    if name not in loaded:
        loaded[name] = load(name, source)
    return loaded[name]


def import_all(name, scope):
    """MicroPython's `import *` reads only its own modules."""
    found = import_for_pupil(name, None, None, ("*",))
    for key, value in found.__dict__.items():
        if not key.startswith("_"):
            scope[key] = value


def start():
    # MicroPython searches its own built-in names one by one, but hashes those that were set.
    for name in dir(builtins):
        if not name.startswith("__"):
            setattr(builtins, name, getattr(builtins, name))
    sys.modules["modules"] = module({"recursion_limit": recursion_limit})
    parts = ("text", "mapping", "ordinary", "trial")
    for name in parts:
        scope = {"__name__": name}
        exec(SOURCES["harness/" + name], scope)
        sys.modules[name] = module(scope)
    for name in parts + ("modules",):
        del sys.modules[name]
    builtins.__import__ = import_for_pupil
    builtins._h_import_all = import_all
    return scope["run_program"], scope["run_call"]


run_program, run_call = start()
