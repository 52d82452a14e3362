// What the first board says, and what it calls its pegs. The messages are the packer's: see web/internal/page/shell.go.
import { word } from "../words.js";
import { PEGS } from "./tower.js";

/** @param {string} name @param {...(string | number)} values */
function say(name, ...values) {
  return word(name).replace(/\$(\d)/g, (_, place) => String(values[place - 1]));
}

/** @param {number} disc */
const letter = (disc) => "abcd"[disc - 1];

/** The name that the game will give the same peg. @param {import("./tower.js").Tower} tower @param {number} peg */
export function pegName(tower, peg) {
  const stack = tower.stack(peg);
  const contents = say(["no-discs", "one-disc"][stack.length] ?? "discs", stack.map(letter).join(", "));
  return say("peg", peg, say(["start", "spare", "goal"][PEGS.indexOf(peg)]), contents);
}

/** @param {import("./tower.js").Tower} tower */
export const movesWord = (tower) => say(`moves-${tower.moves.length}`) || say("moves");

/** The sentence under the instruction. @param {import("./tower.js").Tower} tower */
export function sentence(tower) {
  if (tower.refusal) return say(tower.refusal);
  return say(tower.solved() && !tower.lifted ? "solved" : "how");
}

/** What only a screen reader needs to be told. @param {import("./tower.js").Tower} tower */
export function announcement(tower) {
  if (tower.lifted) return say("lifted", letter(tower.top(tower.lifted)));
  const [last] = tower.moves.slice(-1);
  return last && !tower.refusal ? pegName(tower, last.to) : "";
}
