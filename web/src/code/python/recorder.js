// Listens to one run: turns what Python writes into records, posts them, and ends the run at its limits.
import { MOVE_LIMIT, PRINTING_LIMIT_BYTES, record, TIME_LIMIT_MS } from "./records.js";

const PRINTING = 1;
// MicroPython's own warnings arrive the same way as these.
const HARNESS_RECORD = /^(untraced$|(call|return|move|value|input|error)\t)/;
const STEPS_BETWEEN_CLOCK_READINGS = 256;
const REPORT_INTERVAL_MS = 25;
// A Worker that is stuck in one huge operation can only be terminated, and what it has not posted is lost.
// So every change is posted at once, until there have been too many for the page to take.
const PROMPT_REPORTS = 1000;

/** Thrown through Python to end a trial, and with `wholeRun` the trials after it too. */
export class Halt {
  /** @param {boolean} wholeRun */
  constructor(wholeRun) {
    this.wholeRun = wholeRun;
  }
}

/**
 * @param {() => number} readMark the running line, negated if it has an operation that may take very long
 * @param {(report: import("./records.js").Report) => void} post
 */
export function createRecorder(readMark, post) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const started = performance.now();
  /** @type {string[]} */
  let records = [];
  let printed = { line: 0, text: "" };
  let printedBytes = 0;
  let moves = 0;
  // Calls that an exception has left. They return only once the program goes on, so a fatal one leaves them open.
  let raised = 0;
  let mark = 0;
  let steps = 0;
  // The step at which a brief trial is cut short.
  let lastStep = Infinity;
  let reportedAt = started;
  let promptReports = PROMPT_REPORTS;
  let slowReports = PROMPT_REPORTS;
  let exact = true;

  const line = () => Math.abs(readMark());

  function closePrint() {
    if (printed.text) records.push(record("print", printed.line, printed.text));
    printed = { line: 0, text: "" };
  }

  function report(done = false) {
    closePrint();
    post({ records, line: line(), exact, done });
    records = [];
  }

  function changed() {
    const wasExact = exact;
    exact = lastStep === Infinity && (promptReports-- > 0 || (mark < 0 && slowReports-- > 0));
    if (exact || wasExact) report();
  }

  function closeRaisedCalls() {
    if (raised > 0) closePrint();
    for (; raised > 0; raised--) records.push(record("return", 0, ""));
  }

  /** @param {string} text */
  function add(text) {
    if (/^(error|limit|trial)/.test(text)) raised = 0;
    closeRaisedCalls();
    closePrint();
    records.push(text);
    changed();
  }

  /**
   * @param {string} limit
   * @returns {never}
   */
  function exceed(limit) {
    add(record("limit", line(), limit));
    throw new Halt(true);
  }

  /** @param {Uint8Array} bytes */
  function print(bytes) {
    closeRaisedCalls();
    if (printed.line !== line()) closePrint();
    printed.line = line();
    printed.text += decoder.decode(bytes.subarray(0, PRINTING_LIMIT_BYTES - printedBytes));
    printedBytes += bytes.length;
    if (printedBytes > PRINTING_LIMIT_BYTES) exceed("printing");
    changed();
  }

  /** @param {string} message a record from the harness, with @ for the running line, or an order */
  function obey(message) {
    if (message === "end trial") throw new Halt(false);
    if (message === "end run") throw new Halt(true);
    if (message === "out of memory") exceed("memory");
    if (message.startsWith("move\t") && ++moves > MOVE_LIMIT) exceed("moves");
    if (message === "raised") raised++;
    else if (HARNESS_RECORD.test(message)) add(message.replace(/^(\w+\t)@/, `$1${line()}`));
  }

  return {
    add,
    line,

    /** @param {number} [mostSteps] */
    beginTrial(mostSteps = Infinity) {
      lastStep = steps + mostSteps;
      add("trial");
    },

    finish: () => report(true),
    outOfMemory: () => exceed("memory"),

    /** @type {import("./machine.js").Listener["write"]} */
    write(descriptor, bytes) {
      if (descriptor === PRINTING) print(bytes);
      else obey(decoder.decode(bytes));
    },

    step() {
      if (readMark() !== mark) {
        mark = readMark();
        changed();
      }
      if (++steps > lastStep) throw new Halt(false);
      if (steps % STEPS_BETWEEN_CLOCK_READINGS !== 0) return;
      const now = performance.now();
      if (now - started > TIME_LIMIT_MS) exceed("time");
      if (now - reportedAt < REPORT_INTERVAL_MS) return;
      reportedAt = now;
      report();
    },
  };
}
