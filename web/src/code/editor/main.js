// The script that loads with the first editor of text. ../load.js starts it.
export { replaceWithLines } from "./ordering.js";
export { replaceTextArea } from "./pad.js";
