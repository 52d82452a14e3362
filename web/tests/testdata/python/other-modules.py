import heapq, json, re, string, operator, sys, os

heap = []
for size in (3, 1, 2):
    heapq.heappush(heap, (size, str(size)))
print(heapq.heappop(heap), string.ascii_uppercase[:3], operator.mul(6, 7), re.match(r"(\d) -> (\d)", "1 -> 3").group(2))
print(json.dumps({"moves": [[1, 3]], "done": True, "best": None}), json.loads('{"a": [1, 2.5]}'))
print(json.dumps({"z": [1, {}], "año": {"b": "\n"}}, indent=2), sorted([(1, 2), (2, 1)], key=operator.itemgetter(1)))
os.system("cls" if os.name == "nt" else "true")
sys.stdout.write("no newline")
sys.stdout.flush()
print()
