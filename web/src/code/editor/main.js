// The script that loads with the first editor node. ../load.js starts it.
export { createRunner } from "../python/runner.js";
export { replaceTextArea } from "./pad.js";
