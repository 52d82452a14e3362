// The script that loads with the first editor of blocks. ../load.js starts it.
export { replaceTextArea } from "./pad.js";
