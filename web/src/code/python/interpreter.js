// Runs a request's trials, each from the same freshly started Python.
import { createMachine } from "./machine.js";
import { createRecorder, Halt } from "./recorder.js";
import { record } from "./records.js";
import { prepare } from "./rewrite/prepare.js";
import { bootSource, sources } from "./sources.js";

/**
 * @typedef {object} Request
 * @property {string} code
 * @property {string} [given]
 * @property {string[]} [input]
 * @property {number} [seed]
 * @property {{ discs?: number, from?: number, call?: string }[]} [trials]
 */

/** @param {BufferSource} wasmBytes */
export async function startInterpreter(wasmBytes) {
  const machine = await createMachine(wasmBytes);
  let markAddress = 0;
  // JSON without true, false or null is also Python.
  machine.boot(`SOURCES = ${JSON.stringify(sources)}\n${bootSource}`, {
    write(_, bytes) {
      markAddress = Number(new TextDecoder().decode(bytes));
    },
    step() {},
    outOfMemory() {
      throw new Error("Python has no room to start");
    },
  });

  /**
   * @param {Request} request
   * @param {(report: import("./records.js").Report) => void} post
   */
  return function run(request, post) {
    const recorder = createRecorder(() => machine.wordAt(markAddress), post);
    const shared = { answers: request.input ?? [], seed: request.seed ?? 0 };
    /** @type {object | undefined} */
    let programs;
    for (const trial of request.trials ?? []) {
      machine.reset(recorder);
      recorder.add("trial");
      try {
        programs ??= { program: prepare(request.code, true), given: prepare(request.given ?? "", false) };
        const setup = { discs: trial.discs ?? 0, source: trial.from || 1, call: trial.call ?? "" };
        machine.execute(`run_trial(**${JSON.stringify({ ...shared, ...programs, ...setup })})`);
      } catch (thrown) {
        if (!(thrown instanceof Halt)) recorder.add(crash(thrown, recorder.line()));
        else if (thrown.wholeRun) break;
      }
    }
    recorder.finish();
  };
}

/**
 * The record for what broke the interpreter itself, which is usually the browser's own stack running out.
 * @param {unknown} thrown
 * @param {number} line
 */
function crash(thrown, line) {
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  if (/call stack|too much recursion/i.test(message)) {
    return record("error", line, "RecursionError", "maximum recursion depth exceeded");
  }
  return record("error", line, "SystemError", message);
}
