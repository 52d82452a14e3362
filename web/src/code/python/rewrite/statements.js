// Rewrites statements, so that each marks its line as running and each function reports its calls.
// MicroPython has no sys.settrace. The names that start with _h_ are defined in harness/.
import { describeCall, sequence } from "./expressions.js";
import { newLine } from "./lines.js";
import { yields } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/**
 * @typedef {object} Place
 * @property {boolean} own whether the text is the pupil's, whose lines are reported
 * @property {number} depth of indentation
 * @property {boolean} [traced] whether this is the body of a traced function
 * @property {boolean} [generator]
 * @property {Node} [loop] the innermost loop
 */

const SLOW_OPERATION = /^(\*\*=?|<<=?|pow|factorial)$/;

/**
 * @param {Node} holder a script, a body or statements joined by semicolons
 * @param {Place} place
 * @returns {string}
 */
export function block(holder, place) {
  const statements = holder.children.filter(({ name }) => name !== ":" && name !== ";");
  return statements.map((node) => statement(node, place)).join("");
}

/**
 * @param {Place} place
 * @param {number} line
 * @param {string} text
 */
const write = (place, line, text) => newLine(line) + " ".repeat(place.depth) + text;

/** @param {Place} place */
const deeper = (place) => ({ ...place, depth: place.depth + 1 });

/**
 * Whether a statement, without its bodies, has an operation that may take very long.
 * @param {Node} node
 * @returns {boolean}
 */
function isSlow(node) {
  if (node.name !== "**" && SLOW_OPERATION.test(node.text)) return true;
  return node.name !== "Body" && node.children.some(isSlow);
}

/**
 * @param {Node} node
 * @param {Place} place
 */
function mark(node, place) {
  return place.own ? write(place, node.line, `_h_mark[0] = ${isSlow(node) ? -node.line : node.line}`) : "";
}

/**
 * @param {Node} node
 * @param {Place} place
 * @returns {string}
 */
function statement(node, place) {
  if (node.name === "StatementGroup") return block(node, place);
  const context = { own: place.own, line: node.line, slow: isSlow(node), generator: place.generator };
  const marked = mark(node, place);
  if (node.name === "ReturnStatement" && place.traced) {
    const value = sequence(node.children.slice(1), context) || "None";
    return marked + write(place, node.line, `_h_result = ${value}; return _h_result`);
  }
  if (node.name === "ContinueStatement" && place.loop) {
    return mark(place.loop, place) + write(place, node.line, "continue");
  }
  if (node.name === "ImportStatement" && node.text.endsWith("*")) {
    const name = sequence(node.children.slice(1, -2), context);
    return marked + write(place, node.line, `_h_import_all("${name}", globals())`);
  }
  if (node.name === "DecoratedStatement") {
    const decorators = node.children.slice(0, -1).map(({ line, children }) => {
      return write(place, line, sequence(children, context));
    });
    return marked + decorators.join("") + clauses(node.children[decorators.length], place, context);
  }
  if (node.children.some(({ name }) => name === "Body")) return marked + clauses(node, place, context);
  return marked + write(place, node.line, sequence([node], context));
}

/**
 * A compound statement: each of its headers, such as `if …` and `else`, and the body that follows.
 * @param {Node} node
 * @param {Place} place
 * @param {import("./expressions.js").Context} context
 */
function clauses(node, place, context) {
  let text = "";
  let start = 0;
  for (const [i, child] of node.children.entries()) {
    if (child.name !== "Body") continue;
    const header = node.children.slice(start, i);
    text += write(place, header[0].line, `${sequence(header, context)}:`);
    text += start === 0 ? firstBody(node, child, place) : block(child, deeper(place));
    start = i + 1;
  }
  return text;
}

/**
 * @param {Node} node a compound statement
 * @param {Node} body
 * @param {Place} place
 */
function firstBody(node, body, place) {
  const inner = deeper(place);
  switch (node.name) {
    case "FunctionDefinition":
      return functionBody(node, body, { own: place.own, depth: inner.depth });
    case "ForStatement":
    case "WhileStatement":
      return block(body, { ...inner, loop: node }) + mark(node, inner);
    case "TryStatement":
      return block(body, inner) + write(place, 0, "except MemoryError: _h_out_of_memory()");
    default:
      return block(body, inner);
  }
}

/**
 * The tracing is inside the function and not around it, so its signature, its errors and its depth are unchanged.
 * @param {Node} node
 * @param {Node} body
 * @param {Place} place
 */
function functionBody(node, body, place) {
  const [keyword, name, parameters] = node.children;
  if (keyword.name === "async" || parameters.name !== "ParamList") return block(body, place);
  const generator = yields(body);
  const call = describeCall(name.text, parameters);
  const inner = { ...deeper(place), traced: true, generator };
  const stars = parameters.children.findIndex((child) => child.name === "**");
  const keywords = stars < 0 ? "" : parameters.children[stars + 1].text;
  return [
    keywords && write(place, 0, `${keywords} = _h_dict(${keywords})`),
    write(place, 0, generator ? `_h_frame = _h_Frame(${call})` : `if _h_enter(): _h_call(${call})`),
    write(place, 0, "_h_result = _h_raised"),
    write(place, 0, "try:"),
    block(body, inner),
    write(inner, 0, "_h_result = None"),
    write(place, 0, `finally: ${generator ? "_h_frame.pause" : "_h_leave"}(_h_result)`),
  ].join("");
}
