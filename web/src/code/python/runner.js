// The page's side of Python: it owns the Worker, and ends it when a run cannot end itself.
import { append, record, TIME_LIMIT_MS } from "./records.js";

// The Worker keeps the time limit itself, unless it is stuck in one operation.
const GRACE_MS = 300;

/**
 * @param {() => Worker} startWorker starts the bundled worker.js
 * @param {Uint8Array} wasmBytes MicroPython's wasm
 */
export function createRunner(startWorker, wasmBytes) {
  /** @type {Worker | undefined} */
  let worker;
  let ready = false;
  /**
   * @type {{
   *   request: string, resolve: (trace: string) => void, records: string[], line: number, exact: boolean, timer?: number
   * } | undefined}
   */
  let current;

  function warm() {
    if (worker) return;
    try {
      worker = startWorker();
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = fail;
      worker.postMessage(wasmBytes);
    } catch {
      fail();
    }
  }

  function discardWorker() {
    if (worker) {
      worker.onmessage = null;
      worker.onerror = null;
      worker.terminate();
    }
    worker = undefined;
    ready = false;
  }

  function fail() {
    discardWorker();
    finish(record("limit", 0, "unavailable"));
  }

  /** @param {"ready" | "failed" | import("./records.js").Report} message */
  function hear(message) {
    if (message === "failed") {
      fail();
    } else if (message === "ready") {
      ready = true;
      begin();
    } else if (current) {
      for (const next of message.records) append(current.records, next);
      current.line = message.line;
      current.exact = message.exact;
      if (message.done) finish();
    }
  }

  function begin() {
    if (!current || !ready) return;
    worker?.postMessage(current.request);
    current.timer = setTimeout(() => interrupt("time"), TIME_LIMIT_MS + GRACE_MS);
  }

  /** @param {string} [lastRecord] */
  function finish(lastRecord) {
    if (!current) return;
    const { records, resolve, timer } = current;
    current = undefined;
    clearTimeout(timer);
    if (lastRecord) records.push(lastRecord);
    resolve(records.map((text) => `${text}\n`).join(""));
  }

  /** @param {"time" | "stopped"} limit */
  function interrupt(limit) {
    if (!current) return;
    const line = current.exact || limit === "stopped" ? current.line : 0;
    finish(record("limit", line, limit));
    if (!ready) return;
    discardWorker();
    warm();
  }

  return {
    /** Starts Python, so that the first run need not wait for it. */
    warm,
    stop: () => interrupt("stopped"),

    /**
     * Ends any other run. It always resolves, with the trace so far.
     * @param {string} request
     * @returns {Promise<string>}
     */
    run(request) {
      interrupt("stopped");
      return new Promise((resolve) => {
        current = { request, resolve, records: [], line: 0, exact: false };
        warm();
        begin();
      });
    },
  };
}
