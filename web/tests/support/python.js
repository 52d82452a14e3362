// Runs the real runner and Worker under Node, so that a test of Python needs no browser.
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { createRunner } from "../../src/code/python/runner.js";

const WASM = "../../node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm";
export const wasmBytes = new Uint8Array(readFileSync(new URL(WASM, import.meta.url)));

export function startWorker() {
  const thread = new Worker(new URL("python-thread.js", import.meta.url), { execArgv: [] });
  const worker = { postMessage: (data) => thread.postMessage(data), terminate: () => thread.terminate() };
  thread.on("message", (data) => worker.onmessage?.({ data }));
  thread.on("error", (error) => worker.onerror?.(error));
  return worker;
}

export const runner = createRunner(startWorker, wasmBytes);

const ESCAPED = { "\\": "\\", t: "\t", n: "\n" };

/** A trace as a list of records, each a list of fields. */
export function readTrace(trace) {
  const lines = trace.split("\n").slice(0, -1);
  return lines.map((line) => line.split("\t").map((field) => field.replace(/\\(.)/g, (_, code) => ESCAPED[code])));
}

/** Runs a program, by default once and without a board. */
export async function run(code, request = {}) {
  return readTrace(await runner.run(JSON.stringify({ code, seed: 7, trials: [{}], ...request })));
}

export const only = (records, ...kinds) => records.filter(([kind]) => kinds.includes(kind));

export const printed = (records) =>
  only(records, "print")
    .map((fields) => fields[2])
    .join("");
