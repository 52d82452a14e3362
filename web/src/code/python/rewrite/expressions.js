// Rewrites expressions, so that a call knows its line and what MicroPython lacks is made up for.
// The names that start with _h_ are defined in harness/.
import { formatString } from "./format-strings.js";
import { newLine, tagLines } from "./lines.js";
import { isTarget, isYield, itemsOf, parameterNames, unpacks, yields } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/**
 * @typedef {object} Context
 * @property {boolean} own whether the text is the pupil's, whose lines are reported
 * @property {number} line the line that is marked as running here, or 0 if it may be any
 * @property {boolean} [slow] whether the statement has an operation that may take very long
 * @property {boolean} [generator] whether this is the body of a traced generator
 */

const MENDED_METHODS = new Set(
  `bit_count bit_length capitalize casefold center format is_integer isalnum isalpha isdecimal islower
  isnumeric isupper ljust lower removeprefix removesuffix rjust sort split swapcase title upper zfill`.split(/\s+/),
);

/**
 * @param {Node} node
 * @param {Context} context
 * @returns {string}
 */
export function expression(node, context) {
  if (isYield(node)) return yielding(node, context);
  if (unpacks(node)) return unpacking(node, context);
  return RULES[node.name]?.(node, context) ?? copy(node, context);
}

/**
 * A node as it was written, with the nodes inside it rewritten.
 * @param {Node} node
 * @param {Context} context
 */
function copy(node, context) {
  const isText = node.children.length === 0 || node.name === "String";
  return isText ? tagLines(node.text, node.line) : sequence(node.children, context);
}

/**
 * Neighbouring nodes, rewritten, with what lay between them.
 * @param {Node[]} nodes
 * @param {Context} context
 */
export function sequence(nodes, context) {
  const gapBefore = (/** @type {Node} */ node, /** @type {number} */ i) => {
    if (i === 0) return "";
    const gap = node.parent.text.slice(nodes[i - 1].to - node.parent.from, node.from - node.parent.from);
    return tagLines(gap, node.line - gap.split("\n").length + 1);
  };
  return nodes.map((node, i) => gapBefore(node, i) + expression(node, context)).join("");
}

/**
 * Nodes that are set inside new brackets, on their own line so that an error in them is reported there.
 * @param {Node[]} nodes
 * @param {Context} context
 */
const apart = (nodes, context) => newLine(nodes[0].line) + sequence(nodes, context);

/**
 * The arguments that describe a call to the harness: its record with gaps, then the values for them.
 * A function is known by its place in the text, since several may have one name.
 * @param {string} name
 * @param {Node} parameters
 */
export function describeCall(name, parameters) {
  const names = parameterNames(parameters);
  const template = ["call", "@", name, parameters.parent.from, ...names.map((parameter) => `${parameter}=%s`)].join(
    "\t",
  );
  return [JSON.stringify(template), ...names].join(", ");
}

/** @type {Record<string, (node: Node, context: Context) => string | undefined>} */
const RULES = {
  FormatString: (node, context) => formatString(node, (nodes) => sequence(nodes, context)),

  ContinuedString(node, context) {
    if (node.children.every(({ name }) => name === "String")) return;
    return `(${node.children.map((child) => apart([child], context)).join(" + ")})`;
  },

  // MicroPython would work out 10 ** 10 ** 9 while compiling, before any line is running.
  Number: (node, { slow }) => (slow ? `(_h_zero or ${node.text})` : undefined),

  VariableName({ text, parent }) {
    if (text === "str" && parent.name === "CallExpression") return "_h_converter(str)";
  },

  // Annotations are never evaluated.
  TypeDef: (node) => tagLines(node.text, node.line),

  // The / that ends positional-only parameters has no node. MicroPython does not know it.
  ParamList(node, context) {
    const kept = node.children.filter(({ name }, i) => name !== "," || !/^[,(]$/.test(node.children[i - 1].name));
    return kept.map((child) => expression(child, context)).join(" ");
  },

  CallExpression(node, context) {
    const { line } = node.children[1];
    if (!context.own || line === context.line) return;
    return `_h_back(_h_go(${line}), ${copy(node, { ...context, line })})`;
  },

  ArgList(node, context) {
    if (node.children.some(({ name }) => name === "for")) return copy(node, { ...context, line: 0 });
  },

  // A generator expression runs on behalf of whichever line asks it for a value.
  ComprehensionExpression: (node, context) => copy(node, { ...context, line: 0 }),

  LambdaExpression(node, context) {
    const [, parameters, , body] = node.children;
    if (yields(body)) return copy(node, { ...context, line: 0, generator: false });
    const line = context.own ? body.line : 0;
    const work = `lambda: (${apart([body], { ...context, line })})`;
    return `lambda ${expression(parameters, context)}: _h_lambda(${line}, ${work}, ${describeCall("lambda", parameters)})`;
  },

  MemberExpression(node, context) {
    const [receiver, subscript, property] = node.children;
    if (property) {
      const isUsed = node.parent.name === "CallExpression" || receiver.text === "str";
      if (!isUsed || !MENDED_METHODS.has(property.text) || receiver.text === "super()") return;
      return `_h_method(${expression(receiver, context)}, "${property.text}")`;
    }
    const wrapped = (/** @type {string} */ wrapper) =>
      `${wrapper}(${expression(receiver, context)})${expression(subscript, context)}`;
    if (/^(list|tuple|dict|set|deque)$/.test(receiver.text)) return wrapped("_h_generic");
    const colons = subscript.children[1].children.filter(({ name }) => name === ":");
    if (subscript.children[1].name === "Slice" && colons.length === 2) return wrapped("_h_stepped");
  },

  UpdateStatement(node, context) {
    const [target, operator, ...values] = node.children;
    if (operator.text !== "|=" || target.text.includes("(")) return;
    const name = expression(target, context);
    return `${name} = _h_merge(${name}, ${sequence(values, context)})`;
  },

  DictionaryExpression(node, context) {
    if (needsNativeDict(node) || isTarget(node)) return;
    const parts = itemsOf(node).map(([first, second, third]) =>
      third ? `((${apart([first], context)}, ${apart([third], context)}),)` : `${apart([second], context)}.items()`,
    );
    return `_h_dict(${parts.length > 0 ? `_h_chain(${parts.join(", ")})` : ""})`;
  },

  DictionaryComprehensionExpression(node, context) {
    const [key, , value, ...clauses] = node.children.slice(1, -1);
    return `_h_dict([(${apart([key], context)}, ${apart([value], context)}) ${apart(clauses, context)}])`;
  },
};

/**
 * `%`, `eval` and `exec` take only MicroPython's own unordered dict.
 * @param {Node} node
 */
function needsNativeDict({ parent }) {
  if (parent.name === "BinaryExpression") return parent.children[1].text === "%";
  return parent.name === "ArgList" && /^(eval|exec)$/.test(parent.parent.children[0].text);
}

/**
 * @param {Node} node
 * @param {Context} context
 */
function unpacking(node, context) {
  const parts = itemsOf(node).map((item) =>
    item[0].name === "*" ? apart(item.slice(1), context) : `(${apart(item, context)},)`,
  );
  const list = `_h_chain(${parts.join(", ")})`;
  if (node.name === "ArrayExpression") return list;
  return `${node.name === "SetExpression" ? "_h_set" : "_h_tuple"}(${list})`;
}

/**
 * A generator leaves the stack of calls at each `yield`, and is called again when it goes on.
 * @param {Node} node
 * @param {Context} context
 */
function yielding(node, context) {
  if (!context.generator) return copy(node, context);
  const [, ...values] = node.children;
  if (values[0]?.name === "from") {
    return `_h_frame.resume((yield from _h_frame.hand_over(${sequence(values.slice(1), context)})))`;
  }
  return `_h_frame.resume((yield _h_frame.pause((${sequence(values, context) || "None"}))))`;
}
