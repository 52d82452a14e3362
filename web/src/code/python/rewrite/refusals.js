// Slips that MicroPython lets through, to fail later or do something else. These refuse them, in Python 3's words.

/** @typedef {import("./syntax.js").Node} Node */

/** @typedef {[line: number, type: string, message: string]} Refusal */

const TAB_STOP = 8;

/**
 * MicroPython takes a curly quote or a long dash for part of a name.
 * @param {string} source
 * @param {Node[]} nodes
 * @returns {Refusal | undefined}
 */
export function findStrayCharacter(source, nodes) {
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
    return [source.slice(0, index).split("\n").length, "SyntaxError", message];
  }
}

/**
 * MicroPython counts a tab as eight spaces and an editor shows four, so a line could run in another block than it
 * seems to be in. This finds a line whose block depends on a tab's width.
 * @param {string} source
 * @param {Node[]} nodes
 * @returns {Refusal | undefined}
 */
export function findAmbiguousTab(source, nodes) {
  let levels = [{ width: 0, length: 0 }];
  for (const { name, from, line, parent } of nodes) {
    const startsClause = /^(elif|else|except|finally)$/.test(name) && parent.name.endsWith("Statement");
    if (!startsClause && !/(Statement|Definition)$/.test(name)) continue;
    const indent = source.slice(source.lastIndexOf("\n", from) + 1, from);
    if (indent.trim()) continue;
    const width = [...indent].reduce((sum, c) => sum + (c === "\t" ? TAB_STOP - (sum % TAB_STOP) : 1), 0);
    levels = levels.filter((level) => level.width <= width);
    const outer = levels[levels.length - 1];
    if (Math.sign(indent.length - outer.length) !== Math.sign(width - outer.width)) {
      return [line, "IndentationError", "inconsistent use of tabs and spaces in indentation"];
    }
    if (width > outer.width) levels.push({ width, length: indent.length });
  }
}
