// A program's syntax tree, as plain nodes without comments.
import { parser } from "@lezer/python";

/**
 * @typedef {object} Node
 * @property {string} name its kind, as the Lezer grammar calls it
 * @property {number} from
 * @property {number} to
 * @property {number} line
 * @property {string} text
 * @property {Node[]} children
 * @property {Node} parent
 */

/**
 * @param {string} source
 * @returns {{ root: Node, nodes: Node[], comments: Node[] }} `nodes` is in the order of the text
 */
export function parse(source) {
  /** @type {Node[]} */
  const nodes = [];
  /** @type {Node[]} */
  const comments = [];
  const top = /** @type {Node} */ (/** @type {unknown} */ ({ children: [] }));
  let parent = top;
  let line = 1;
  let counted = 0;
  parser.parse(disguise(source)).iterate({
    enter({ name, from, to }) {
      for (; counted < from; counted++) if (source[counted] === "\n") line++;
      const node = { name, from, to, line, text: source.slice(from, to), children: [], parent };
      if (name === "Comment") {
        comments.push(node);
        return false;
      }
      nodes.push(node);
      parent.children.push(node);
      parent = node;
    },
    leave() {
      parent = parent.parent;
    },
  });
  return { root: top.children[0], nodes, comments };
}

/**
 * The grammar trips on a bare `yield` and on a number such as `2.`, and takes some names for the start of a
 * statement. This writes something plain of the same length in their place.
 * @param {string} source
 */
function disguise(source) {
  return source
    .replace(/\b(yield(?=[ \t]*(?:[\n#;)]|$))|print\b|(?:match|type)(?=[ \t]*[=.,]))/g, (word) =>
      "_".repeat(word.length),
    )
    .replace(/\b(\d+)\.(?![\w.])/g, (number) => "1".repeat(number.length));
}

/**
 * The items between a node's brackets, each as the nodes between two commas.
 * @param {Node} node
 */
export function itemsOf(node) {
  /** @type {Node[][]} */
  const items = [[]];
  for (const child of node.children.slice(1, -1)) {
    if (child.name === ",") items.push([]);
    else items[items.length - 1].push(child);
  }
  return items.filter((item) => item.length > 0);
}

/**
 * The names in a list of parameters.
 * @param {Node} list
 */
export function parameterNames(list) {
  const isName = (/** @type {Node} */ node, /** @type {number} */ i) =>
    node.name === "VariableName" && list.children[i - 1]?.name !== "AssignOp";
  return list.children.filter(isName).map((node) => node.text);
}

/**
 * Whether a node is being assigned to, and not read.
 * @param {Node} node
 * @returns {boolean}
 */
export function isTarget(node) {
  const siblings = node.parent.children;
  const place = siblings.indexOf(node);
  if (node.parent.name === "AssignStatement") return siblings.slice(place).some(({ name }) => name === "AssignOp");
  if (/^(Tuple|Array|Parenthesized)Expression$/.test(node.parent.name)) return isTarget(node.parent);
  const keywords = siblings.slice(0, place).filter(({ name }) => name === "for" || name === "in");
  return keywords.at(-1)?.name === "for";
}

/**
 * Whether a node is a list, tuple or set that unpacks others into itself, which MicroPython cannot do.
 * @param {Node} node
 */
export function unpacks(node) {
  const isDisplay = /^(Array|Tuple|Set)Expression$/.test(node.name);
  return isDisplay && node.children.some(({ name }) => name === "*") && !isTarget(node);
}

/** @param {Node} node */
export const isYield = (node) =>
  node.name.startsWith("Yield") || (node.name === "VariableName" && node.text === "yield");

/**
 * Whether a function's body yields.
 * @param {Node} node
 * @returns {boolean}
 */
export function yields(node) {
  const isScope = node.name === "FunctionDefinition" || node.name === "LambdaExpression";
  return isYield(node) || (!isScope && node.children.some(yields));
}
