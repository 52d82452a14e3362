// Runs a request's program in a freshly started Python, and then each of its calls from the state that the program left.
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
 * @property {Setup[]} trials the program's own, and then one for each call
 */

/** @typedef {{ pegs?: number[][], loose?: boolean, moves?: number, steps?: number, call?: string }} Setup */

/** @param {BufferSource} wasmBytes */
export async function startInterpreter(wasmBytes) {
  const machine = await createMachine(wasmBytes);
  let markAddress = 0;
  // JSON without true, false or null is also Python.
  const fresh = machine.boot(`SOURCES = ${JSON.stringify(sources)}\n${bootSource}`, {
    write(_, bytes) {
      markAddress = Number(new TextDecoder().decode(bytes));
    },
    step() {},
    outOfMemory() {
      throw new Error("Python has no room to start");
    },
  });

  /**
   * @param {string} name
   * @param {unknown[]} values
   */
  const callHarness = (name, ...values) => machine.execute(`${name}(*${JSON.stringify(values)})`);

  /**
   * @param {Request} request
   * @param {(report: import("./records.js").Report) => void} post
   */
  return function run(request, post) {
    const recorder = createRecorder(() => machine.wordAt(markAddress), post);
    const [own, ...calls] = request.trials;

    /**
     * Returns whether the run may go on.
     * @param {Int32Array} state
     * @param {Setup} setup
     * @param {(board: object) => void} work
     */
    function trial(state, { pegs = [], loose, moves = 0, steps, call }, work) {
      machine.restore(state, recorder);
      recorder.beginTrial(steps);
      try {
        work({ pegs, loose: Number(loose ?? false), moves });
        return true;
      } catch (thrown) {
        if (thrown instanceof Halt && thrown.wholeRun) return false;
        if (!(thrown instanceof Halt)) recorder.add(crash(thrown, recorder.line()));
        return Boolean(call);
      }
    }

    let loaded = fresh;
    if (calls.length > 0) machine.wipe();
    const hasLoaded = trial(fresh, own, (setup) => {
      const [program, given] = [prepare(request.code, true), prepare(request.given ?? "", false)];
      callHarness("run_program", setup, program, given, request.input ?? [], request.seed ?? 0);
      if (calls.length > 0) loaded = machine.snapshot();
    });
    for (const next of hasLoaded ? calls : []) {
      if (!trial(loaded, next, (setup) => callHarness("run_call", setup, next.call))) break;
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
