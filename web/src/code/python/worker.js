// The Worker's entry. Its first message is MicroPython's wasm, and each later one is a request.
import { startInterpreter } from "./interpreter.js";
import { seal } from "./seal.js";

/** @type {Awaited<ReturnType<typeof startInterpreter>>} */
let run;
const post = self.postMessage.bind(self);
seal(self);

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      run(JSON.parse(data), post);
    } else {
      run = await startInterpreter(data);
      post("ready");
    }
  } catch (error) {
    console.error(error);
    post("failed");
  }
};
