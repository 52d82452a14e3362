// Gives worker.js what it has in a browser: `self`, and Python files as text.
import { register } from "node:module";
import { parentPort } from "node:worker_threads";

const loader = `
  import { readFileSync } from "node:fs";
  export function load(url, context, next) {
    if (!url.endsWith(".py")) return next(url, context);
    const source = "export default " + JSON.stringify(readFileSync(new URL(url), "utf8"));
    return { format: "module", shortCircuit: true, source };
  }`;
register(`data:text/javascript,${encodeURIComponent(loader)}`);

globalThis.self = globalThis;
globalThis.postMessage = (data) => parentPort.postMessage(data);
await import("../../src/code/python/worker.js");
parentPort.on("message", (data) => globalThis.onmessage({ data }));
