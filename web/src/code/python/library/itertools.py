def product(*sources, repeat=1):
    pools = [tuple(source) for source in sources] * repeat
    return _extend((), len(pools), lambda chosen: pools[len(chosen)])


def permutations(items, r=None):
    items = tuple(items)
    return _pick(items, len(items) if r is None else r, lambda chosen: [i for i in range(len(items)) if i not in chosen])


def combinations(items, r):
    items = tuple(items)
    return _pick(items, r, lambda chosen: range(chosen[-1] + 1 if chosen else 0, len(items)))


def combinations_with_replacement(items, r):
    items = tuple(items)
    return _pick(items, r, lambda chosen: range(chosen[-1] if chosen else 0, len(items)))


def _pick(items, length, options):
    for places in _extend((), length, options):
        yield tuple([items[place] for place in places])


def _extend(chosen, length, options):
    if len(chosen) == length:
        yield chosen
        return
    for option in options(chosen):
        yield from _extend(chosen + (option,), length, options)


def islice(items, *bounds):
    start, stop, step = (0, bounds[0], 1) if len(bounds) == 1 else (bounds + (1,))[:3]
    start = start or 0
    if stop == 0:
        return
    for place, item in enumerate(items):
        if place >= start and (place - start) % (step or 1) == 0:
            yield item
        if place + 1 == stop:
            return


def pairwise(items):
    for place, item in enumerate(items):
        if place:
            yield previous, item
        previous = item


def takewhile(test, items):
    for item in items:
        if not test(item):
            return
        yield item


def zip_longest(*sources, fillvalue=None):
    sources = [list(source) for source in sources]
    for place in range(max([len(source) for source in sources], default=0)):
        yield tuple([source[place] if place < len(source) else fillvalue for source in sources])


def groupby(items, key=lambda item: item):
    group = []
    for item in items:
        label = key(item)
        if group and label != current:
            yield current, iter(group)
            group = []
        current = label
        group.append(item)
    if group:
        yield current, iter(group)
