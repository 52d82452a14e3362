"""A run is shown after it ends, so sleeping only moves the clock."""

_slept = 0


def sleep(seconds):
    global _slept
    _slept += seconds


def time():
    return native.time_ns() / 1e9 + _slept


def perf_counter():
    return native.ticks_ms() / 1000 + _slept


def perf_counter_ns():
    return int(perf_counter() * 1e9)


monotonic = process_time = perf_counter
