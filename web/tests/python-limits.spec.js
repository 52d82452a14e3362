// Runaway programs, and what a program cannot reach. These tests run under Node and start no browser.
import { expect, test } from "@playwright/test";
import { createRunner } from "../src/code/python/runner.js";
import { only, printed, readTrace, run, runner, startWorker, wasmBytes } from "./support/python.js";

const request = (code) => JSON.stringify({ code, trials: [{}] });

/** Wraps a statement, which lands on line 4, in all that a program can do to carry on. */
const stubborn = (statement) => `move(1, 2)
while True:
    try:
        ${statement}
    except BaseException: pass
    finally: continue`;

const RUNAWAYS = [
  ["time", "while True: pass"],
  ["time", "x = 10**10**9"],
  ["memory", 'x = "a" * 10**9'],
  ["memory", 'x = "a" * 10**8'],
  ["memory", "x = [[0] * 1000 for _ in range(10**6)]"],
  ["printing", 'while True: print("ñ" * 99)'],
  ["printing", 'print("a" * 10**7)'],
  ["moves", "while True: move(1, 2)"],
];

for (const [limit, statement] of RUNAWAYS) {
  test(`${statement} ends the run at its line with the limit on ${limit}`, async () => {
    const records = await run(stubborn(statement), { trials: [{}, { call: "1" }] });
    expect(records.slice(0, 2)).toEqual([["trial"], ["move", "1", "1", "2"]]);
    expect(records.at(-1)).toEqual(["limit", "4", limit]);
    expect(only(records, "trial")).toHaveLength(1);
    if (limit === "moves") expect(only(records, "move")).toHaveLength(100_000);
    if (limit === "printing") expect(Math.abs(Buffer.byteLength(printed(records)) - 2 ** 20)).toBeLessThan(4);
    expect(printed(await run("print(len('a' * 30_000_000))"))).toBe("30000000\n");
  });
}

test("a huge operation after much work keeps the whole trace", async () => {
  const records = await run("for i in range(5000): move(1, 2)\nx = 7 ** 7 ** 10");
  expect(only(records, "move")).toHaveLength(5000);
  expect(records.at(-1)).toEqual(["limit", "2", "time"]);
});

test("making only large objects does not slow a program until it runs out of time", async () => {
  expect(printed(await run("for i in range(400_000): triple = (i, i, i)\nprint(i)"))).toBe("399999\n");
});

test("runaway recursion is an error at the line of the call, whatever the limit", async () => {
  const records = await run("def f(n):\n    f(n + 1)\nf(1)");
  expect(only(records, "call")).toHaveLength(1000);
  const error = ["error", "2", "RecursionError", "maximum recursion depth exceeded"];
  expect(records.at(-1)).toEqual(error);
  expect((await run("def f(n):\n    f(n + 1)\nimport sys\nsys.setrecursionlimit(10**9)\nf(1)")).at(-1)).toEqual(error);
});

test("a call inherits what the program left and nothing from another call, and a run nothing at all", async () => {
  const code = `import builtins, math, sys
kept = ["a" * 5_000_000]
def spoil():
    global left
    print(hasattr(builtins, "left"), hasattr(math, "left"), "left" in globals(), sys.getrecursionlimit(), len(kept.pop()))
    builtins.left = math.left = left = "a" * 20_000_000
    sys.setrecursionlimit(5)
    builtins.print = None`;
  const clean = "False False False 1000 5000000\n";
  expect(printed(await run(`${code}\nspoil()`))).toBe(clean);
  expect(printed(await run(code, { trials: [{}, ...Array(3).fill({ call: "spoil()" })] }))).toBe(clean.repeat(3));
});

test("Stop and a new run each end the running one", async () => {
  let heard;
  const stoppable = createRunner(() => {
    const worker = startWorker();
    return new Proxy(worker, {
      set(_, name, listener) {
        const overhear = (event) => {
          listener(event);
          if (event.data?.line === 2) heard();
        };
        return Reflect.set(worker, name, listener && overhear);
      },
    });
  }, wasmBytes);
  for (const end of [() => stoppable.stop(), () => stoppable.run(request(""))]) {
    const looping = new Promise((resolve) => {
      heard = resolve;
    });
    const trace = stoppable.run(request("move(1, 2)\nwhile True: pass"));
    await looping;
    end();
    expect(await trace).toBe("trial\nmove\t1\t1\t2\nlimit\t2\tstopped\n");
  }
  expect(await stoppable.run(request("print(1)"))).toBe("trial\nprint\t1\t1\\n\n");
});

test("a Python that cannot start is unavailable, and is tried again", async () => {
  let starts = 0;
  const refusedOnce = createRunner(() => {
    if (starts++ === 0) throw new Error("refused");
    return startWorker();
  }, wasmBytes);
  expect(await refusedOnce.run(request(""))).toBe("limit\t0\tunavailable\n");
  expect(await refusedOnce.run(request(""))).toBe("trial\n");
  expect(await createRunner(startWorker, wasmBytes.slice(0, 99)).run(request(""))).toBe("limit\t0\tunavailable\n");
});

test("the bridge to JavaScript cannot be imported", async () => {
  for (const name of ["js", "jsffi", "asyncio", "asyncio.core", "_asyncio", "uctypes"]) {
    for (const code of [`import ${name}`, `from ${name} import *`, `exec("__import__('${name}')")`]) {
      const records = readTrace(await runner.run(request(code)));
      expect(records.at(-1), code).toEqual(["error", "1", "ImportError", `no module named '${name}'`]);
    }
  }
});

test("behind the import there is no bridge either", async () => {
  const code = "__import__.__globals__['native_import']('js').fetch";
  expect((await run(code)).slice(1)).toEqual([["error", "1", "SystemError", "lookup_attr is not available"]]);
});
