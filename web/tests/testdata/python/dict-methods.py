ages = {"zoe": 12, "ana": 15, "mia": 11}
ages["bo"] = 9
del ages["ana"]
ages.update({"ana": 1, "zoe": 13})
print(ages, len(ages), ages.get("x", 0), ages.pop("mia"), ages.pop("x", None), ages.setdefault("k", []), ages.popitem())
print({v: k for k, v in ages.items()}, {**ages, "new": 1}, ages | {"a": 2}, dict(zip("cba", range(3))), dict.fromkeys("zyx", 0))
print(ages == {"ana": 1, "bo": 9, "zoe": 13}, ages != {}, isinstance(ages, dict), type(ages), type({}) == dict, bool({}))
print(max(ages, key=ages.get), sorted(ages.items(), key=lambda pair: -pair[1]), "bo" in ages.keys(), sum(ages.values()))
print(list(reversed(ages)), [ages.copy()], "%(a)s" % {"a": 1}, "{zoe}".format(**ages), f"{ages}", str(ages), "%s" % ages)
ages |= {"last": 0}
print(ages, list(ages.keys())[0], eval("x + 1", {"x": 1}))
try:
    for name in ages:
        ages[name + "!"] = 0
except RuntimeError as error:
    print(error)
try:
    ages["nobody"]
except KeyError as error:
    print("missing", error)
