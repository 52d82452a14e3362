// What pupils' programs print, and how they are traced. These tests run under Node and start no browser.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { only, printed, run } from "./support/python.js";
import { programs } from "./support/python-programs.js";
import { errorOf, slips } from "./support/python-slips.js";

const HANOI = `def hanoi(n, source, spare, target):
    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)
`;

const tower = (discs, call = `hanoi(${discs}, 1, 2, 3)`) => ({
  pegs: [Array.from({ length: discs }, (_, i) => discs - i), [], []],
  call,
});

/** The records of the last trial, each as one string, without the functions' places. */
async function traced(code, request) {
  const records = await run(code, request);
  const last = records.slice(records.findLastIndex(([kind]) => kind === "trial") + 1);
  return last.map((fields) => (fields[0] === "call" ? fields.toSpliced(3, 1) : fields).join(" ").trim());
}

test("programs print what python3 prints", async () => {
  expect(programs.length).toBeGreaterThan(36);
  for (const { name, code, input, outputPath } of programs) {
    const records = await run(code, { input });
    const others = records.filter(([kind]) => !["trial", "call", "return", "print", "untraced"].includes(kind));
    expect.soft(others, name).toEqual([]);
    expect.soft(records[1], name).not.toEqual(["untraced"]);
    expect.soft(printed(records), name).toBe(readFileSync(outputPath, "utf8"));
    if (only(records, "untraced").length > 0) continue;
    expect.soft(only(records, "return").length, name).toBe(only(records, "call").length);
  }
});

test("MicroPython reports each slip in the words that model/mistake was tested with", async () => {
  expect(slips.length).toBeGreaterThan(100);
  for (const slip of slips) expect.soft(await errorOf(slip), slip.name).toBe(slip.results[0]);
});

test("a trial records calls with their parameters, moves and the value", async () => {
  expect(await traced(HANOI, { trials: [{}, tower(1)] })).toEqual([
    "call 0 hanoi n=1 source=1 spare=2 target=3",
    "call 4 hanoi n=0 source=1 spare=3 target=2",
    "return 3 None",
    "move 5 1 3",
    "call 6 hanoi n=0 source=2 spare=1 target=3",
    "return 3 None",
    "return 6 None",
    "value NoneType None",
  ]);
});

// Each move names the line that it is written on, and each print and call of `at` does too.
const LINES = {
  "statements over several lines": `x = [
  move(2, 0),
  move(3,
     at(4)),
  print(5)]
move(6,
     len([at(7)]))
y = 1 + \\
    len([move(9, 0)])`,
  "loops and one-line ifs": `n = 0
while at(2) and n < 2:
    n += 1
    if n == 1: move(4, 0); continue
    elif at(5): move(5, 0)
else: print(6)
for _ in map(at, [7, 7]):
    move(8, 0)`,
  "lambdas, comprehensions and aliases": `m = move
f = lambda: m(2, 0)
lazy = (at(3) for _ in "ab")
[m(4, 0) for _ in "ab"
  if at(5)]
m(6, f())
print(7 if list(lazy) else 0)
list(map(m, [8], [0]))
print(f"""{9 if True else
 at(10)}""", end="")
m(11, f"{at(11)}")`,
  "nested functions, methods and decorators": `def twice(work):
    def both(*values):
        work(*values)
        move(4, 0)
    return both
class Game:
    @twice
    def play(self, a=at(8)):
        move(9, 0)
    def __str__(self):
        move(11, 0)
        return "13"
print(Game())
Game().play()`,
  generators: `def inner():
    move(2, (yield 1))
def outer():
    yield from inner()
    move(5, 0)
for _ in outer():
    move(7, 0)
move(8, len(list(outer())))`,
  "exceptions that are caught": `def fail():
    move(2, 0)
    raise ValueError
try:
    fail()
except ValueError:
    move(7, 0)
finally:
    print(9)`,
};

test("moves, prints and calls are at the pupil's own lines", async () => {
  for (const [name, code] of Object.entries(LINES)) {
    const records = await run(code, { given: "def at(line):\n    return True" });
    expect(only(records, "error"), name).toEqual([]);
    const events = [
      ...only(records, "move", "print").map(([, line, first]) => [line, first.trim()]),
      ...only(records, "call")
        .filter((fields) => fields[2] === "at")
        .map((fields) => [fields[1], fields[4].replace("line=", "")]),
    ];
    for (const [line, written] of events) expect.soft(line, name).toBe(written);
    const lastLine = code.split("\n").length;
    expect(Math.max(...events.map(([line]) => Number(line))), name).toBeGreaterThanOrEqual(lastLine - 1);
  }
});

test("arguments are shown short, without running the pupil's code", async () => {
  const code = `class Peg:
    def __repr__(self): print("never")
def f(a, b=2, *rest, c, **named): return a
f("é\\t", c=Peg())
f(list(range(10**4)), 10**5000, {"z": (1,), "a": [[1]]}, c="x" * 10**4, d=None)`;
  expect(await traced(code)).toEqual([
    "call 4 f a='é\\t' b=2 rest=() c=<Peg> named={}",
    "return 3 'é\\t'",
    `call 5 f a=[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, …] b=… rest=({'z': (…,), 'a': […]},) c='${"x".repeat(58)}… named={'d': None}`,
    "return 3 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, …]",
  ]);
});

test("a generator is among the calls only while it runs", async () => {
  const code = "def steps(n):\n    yield n\nfor step in steps(1):\n    move(step, 2)";
  expect(await traced(code)).toEqual([
    "call 3 steps n=1",
    "return 2 1",
    "move 4 1 2",
    "call 3 steps n=1",
    "return 2 None",
  ]);
});

test("a caught exception closes its calls, and a fatal one leaves them open at its line", async () => {
  const code = "def f(n):\n    return [1,\n        1 // n]\ntry: f(0)\nexcept Exception: print('on')\nf(0)";
  expect(await traced(code)).toEqual([
    "call 4 f n=0",
    "return 0",
    "print 5 on",
    "call 6 f n=0",
    "error 3 ZeroDivisionError divide by zero",
  ]);
});

test("a given function's moves and errors are at the line that called it", async () => {
  const given = "def two(a, b):\n    move(a, b)\n    return 1 // b";
  expect(await traced("\ntwo(1, 3)\ntwo(1, 0)", { given })).toEqual([
    "call 2 two a=1 b=3",
    "move 2 1 3",
    "return 2 0",
    "call 3 two a=1 b=0",
    "move 3 1 0",
    "error 3 ZeroDivisionError divide by zero",
  ]);
});

test("a pupil's own move is kept", async () => {
  expect(await traced("def move(a, b): pass\nmove(1, 2)")).toEqual(["call 2 move a=1 b=2", "return 1 None"]);
});

test("the board mirrors moves, and one that it cannot mirror ends only its trial", async () => {
  const code = `def go(a):
    move(2, 1); move(2, 1)
    print(top(1), height(1), top(3), height(2))
    try: move(a, 3)
    finally: print("on")`;
  const trials = ["3", "'A'", "4", "1"].map((peg) => ({ pegs: [[], [3, 2, 1], []], call: `go(${peg})` }));
  const records = await run(code, { trials: [{}, ...trials, { ...trials[0], loose: true }] });
  expect(printed(records).replaceAll("2 2 0 1\n", "-")).toBe("--on\n--on\n-on\n");
  expect(only(records, "move").filter(([, line]) => line === "4")).toEqual(
    ["3", "'A'", "4", "1", "3"].map((peg) => ["move", "4", peg, "3"]),
  );
});

test("the top level runs once, and a trial can be cut short by its moves or its steps", async () => {
  const code = `${HANOI}print("tried")\nhanoi(40, 1, 2, 3)`;
  const endless = { call: "[0 for _ in range(10**9)]", steps: 1000 };
  const records = await run(code, { trials: [{ moves: 2 }, endless, tower(1)] });
  expect(only(records, "move").map((fields) => fields[2] + fields[3])).toEqual(["12", "13", "13"]);
  expect(only(records, "limit", "error", "value")).toEqual([["value", "NoneType", "None"]]);
  expect(printed(records)).toBe("tried\n");
});

test("an error of the program ends the run, and that of a call only its trial", async () => {
  const trials = [{}, tower(1, "f(0)"), tower(1, "f(1)"), tower(1, "g()")];
  expect(await traced("x = 1\nif x\n", { trials })).toEqual(["error 2 SyntaxError invalid syntax"]);
  expect(only(await run("1 // 0", { trials }), "trial")).toHaveLength(1);
  expect(only(await run("f = lambda n: 2**64 // n", { trials }), "error", "value")).toEqual([
    ["error", "1", "ZeroDivisionError", "divide by zero"],
    ["value", "int", "18446744073709551616"],
    ["error", "0", "NameError", "name 'g' isn't defined"],
  ]);
});

test("input ends the run until it has an answer, and the seed repeats it", async () => {
  const code = "import random\nprint(random.random())\ntry: print(input('n?\\t') * 2)\nexcept: print('no')";
  const asked = await run(code, { trials: [{}, { call: "1" }] });
  const answered = await run(code, { input: ["ñ"] });
  expect(asked.slice(2)).toEqual([["input", "3", "n?\t"]]);
  expect(answered.slice(1)).toEqual([asked[1], ["print", "3", "n?\tñ\nññ\n"]]);
  expect((await run(code, { seed: 8 }))[1]).not.toEqual(asked[1]);
});

test("printing that looks like a record stays text", async () => {
  const text = "\nmove\t@\t1\t3\nend run\\n";
  const code = `import sys\nfor file in sys.stdout, sys.stderr: file.write(${JSON.stringify(text)})\nprint(end="end run")`;
  expect((await run(code)).slice(1)).toEqual([
    ["print", "2", text + text],
    ["print", "3", "end run"],
  ]);
});

test("sixteen discs finish, with every move and the first 20,000 calls", async () => {
  const records = await run(HANOI, { trials: [{}, tower(16)] });
  expect(records.at(-1)).toEqual(["value", "NoneType", "None"]);
  expect(["move", "call", "untraced"].map((kind) => only(records, kind).length)).toEqual([65_535, 20_000, 1]);
});

test("valid Python that the rewriting cannot read runs untraced", async () => {
  const code = "with (open('a', 'w') if 1 else 0) as file:\n    move(1, 2)\n    1 // 0";
  expect(await traced(code)).toEqual(["untraced", "move 0 1 2", "error 3 ZeroDivisionError divide by zero"]);
});
