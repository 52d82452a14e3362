// Turns an f-string into calls, so that its fields are rewritten like any other expression.
import { tagLines } from "./lines.js";

/** @typedef {import("./syntax.js").Node} Node */

/**
 * @param {Node} node
 * @param {(nodes: Node[]) => string} rewrite
 */
export function formatString(node, rewrite) {
  const [opening, prefix, quote] = /** @type {string[]} */ (node.text.match(/^(\w+)("""|'''|"|')/));

  /**
   * @param {number} from
   * @param {number} to
   */
  function literal(from, to) {
    const text = node.text.slice(from - node.from, to - node.from).replace(/([{}])\1/g, "$1");
    const line = node.line + node.text.slice(0, from - node.from).split("\n").length - 1;
    const start = prefix.replace(/f/i, "") + quote + tagLines(text, line);
    // A last quote or backslash would run into the closing quote.
    return /["'\\]$/.test(text) ? `${start} ${quote}[:-1]` : start + quote;
  }

  /**
   * The text from one place to another, with the fields that lie in it.
   * @param {Node} holder
   * @param {number} from
   * @param {number} to
   * @returns {string}
   */
  function join(holder, from, to) {
    const parts = [];
    let place = from;
    for (const child of holder.children.filter(({ name }) => name === "FormatReplacement")) {
      if (child.from > place) parts.push(literal(place, child.from));
      parts.push(field(child));
      place = child.to;
    }
    if (to > place || parts.length === 0) parts.push(literal(place, to));
    return parts.length === 1 ? `(${parts[0]})` : `"".join((${parts.join(", ")}))`;
  }

  /** @param {Node} replacement */
  function field(replacement) {
    const inside = replacement.children.slice(1, -1);
    const [equals, conversion, spec] = ["FormatSelfDoc", "FormatConversion", "FormatSpec"].map((wanted) =>
      inside.find(({ name }) => name === wanted),
    );
    let value = `(${rewrite(inside.filter((child) => ![equals, conversion, spec].includes(child)))})`;
    if (conversion?.text === "!s") value = `_h_str(${value})`;
    else if (conversion || (equals && !spec)) value = `_h_repr(${value})`;
    const formatted = `_h_format(${value}, ${spec ? join(spec, spec.from + 1, spec.to) : '""'})`;
    if (!equals) return formatted;
    const labelEnd = (conversion ?? spec)?.from ?? replacement.to - 1;
    return `${JSON.stringify(replacement.text.slice(1, labelEnd - replacement.from))} + ${formatted}`;
  }

  return join(node, node.from + opening.length, node.to - quote.length);
}
