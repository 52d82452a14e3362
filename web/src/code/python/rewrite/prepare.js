// Makes a pupil's text ready for the harness.
import { untag } from "./lines.js";
import { block } from "./statements.js";
import { parse, unpacks } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/**
 * @typedef {object} Program
 * @property {string} draft compiled first and never run, so that a slip is reported as it was written
 * @property {string} text what runs
 * @property {number[]} lines the pupil's line for each line of the text; empty if the text could not be traced
 * @property {[number, string] | []} refusal the line and message of a slip that MicroPython would not notice
 */

/**
 * @param {string} written
 * @param {boolean} own whether it is the pupil's
 * @returns {Program}
 */
export function prepare(written, own) {
  const source = `${written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")}\n`;
  const { root, nodes, comments } = parse(source);
  const refusal = findStrayCharacter(source, [...nodes, ...comments]);
  const draft = draftOf(source, nodes);
  const isUnderstood = nodes.every(({ name }) => name !== "⚠" && name !== "MatchStatement");
  if (!isUnderstood) return { draft, refusal, text: source, lines: [] };
  return { draft, refusal, ...untag(block(root, { own, depth: 0 })) };
}

/**
 * The source without what only the rewriting makes possible, and without sums for the compiler to work out.
 * @param {string} source
 * @param {Node[]} nodes
 */
function draftOf(source, nodes) {
  const draft = source.split("");
  const blank = (/** @type {number} */ from, /** @type {number} */ to) => draft.fill(" ", from, to);
  for (const node of nodes) {
    const { name, from, to, parent } = node;
    if (name === "ArithOp" && node.text === "**") blank(from, from + 1);
    if (name === "BitOp" && node.text === "<<") draft.fill(">", from, to);
    if (name === "*" && unpacks(parent)) blank(from, to);
    if (name === "**" && parent.name === "DictionaryExpression") draft[from] = "0:";
    if (name === "**" && parent.name === "DictionaryExpression") blank(from + 1, to);
    if (name === "," && parent.name === "ParamList") {
      blank(to, to + (source.slice(to, parent.to).match(/^ *\/ *,?/)?.[0].length ?? 0));
    }
    if (name === "FormatString" && !hasError(node)) {
      for (let i = from; i < to; i++) if (source[i] !== "\n") draft[i] = "";
      draft[from] = '""" ';
      draft[to - 1] = '"""';
    }
  }
  return draft.join("");
}

/**
 * @param {Node} node
 * @returns {boolean}
 */
const hasError = (node) => node.name === "⚠" || node.children.some(hasError);

/**
 * MicroPython takes a curly quote or a long dash for part of a name. This refuses them, in Python 3's words.
 * @param {string} source
 * @param {Node[]} nodes
 * @returns {Program["refusal"]}
 */
function findStrayCharacter(source, nodes) {
  const isText = new Uint8Array(source.length);
  for (const { name, from, to } of nodes) {
    if (name === "String" || name === "FormatString" || name === "Comment") isText.fill(1, from, to);
  }
  for (const { 0: character, index } of source.matchAll(/[^\t\n\f -~\p{XID_Continue}]|\p{Cf}/gu)) {
    if (isText[index] && character !== "\0") continue;
    const code = Number(character.codePointAt(0)).toString(16).toUpperCase().padStart(4, "0");
    const message = /[\p{C}\p{Z}]/u.test(character)
      ? `invalid non-printable character U+${code}`
      : `invalid character '${character}' (U+${code})`;
    return [source.slice(0, index).split("\n").length, message];
  }
  return [];
}
