// Makes a pupil's text ready for the harness.
import { untag } from "./lines.js";
import { findAmbiguousTab, findStrayCharacter } from "./refusals.js";
import { block } from "./statements.js";
import { parse, unpacks } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/**
 * @typedef {object} Program
 * @property {string} draft compiled first and never run, so that a slip is reported as it was written
 * @property {string} text what runs
 * @property {number[]} lines the pupil's line for each line of the text; empty if the text could not be traced
 * @property {import("./refusals.js").Refusal | []} refusal
 */

/**
 * @param {string} written
 * @param {boolean} own whether it is the pupil's
 * @returns {Program}
 */
export function prepare(written, own) {
  const source = unifyNames(`${written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")}\n`);
  const { root, nodes, comments } = parse(source);
  const refusal = findStrayCharacter(source, [...nodes, ...comments]) ?? findAmbiguousTab(source, nodes) ?? [];
  const draft = draftOf(source, nodes);
  const isUnderstood = nodes.every(({ name }) => name !== "⚠" && name !== "MatchStatement");
  if (!isUnderstood) return { draft, refusal, text: source, lines: [] };
  return { draft, refusal, ...untag(block(root, { own, depth: 0 })) };
}

/**
 * Python 3 reads a name in its NFKC form, so an accent is the same however it was typed. MicroPython does not.
 * @param {string} source
 */
function unifyNames(source) {
  if (source === source.normalize("NFKC")) return source;
  const names = parse(source).nodes.filter(({ name }) => name === "VariableName" || name === "PropertyName");
  return names.reduceRight((text, { from, to, text: name }) => {
    if (/\d/.test(source.charAt(from - 1))) return text; // 2ⁿ is a slip, to be reported as it was written
    const unified = name.replace(/\p{XID_Continue}+/gu, (letters) => letters.normalize("NFKC"));
    return text.slice(0, from) + unified + text.slice(to);
  }, source);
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
    if (name === "**" && parent.name === "DictionaryExpression") draft.splice(from, 2, "0", ":");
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
