// Rewritten text has more lines than the pupil's. Until it is finished, each carries a tag with the line that it came from.

/**
 * Starts a line of rewritten text.
 * @param {number} line the pupil's, or 0 for one that must never be blamed
 */
export const newLine = (line) => `\n\0${line}\0`;

/**
 * A stretch of the pupil's text, with its lines tagged.
 * @param {string} text
 * @param {number} firstLine
 */
export function tagLines(text, firstLine) {
  let line = firstLine;
  return text.replaceAll("\n", () => newLine(++line));
}

/**
 * Takes the tags out.
 * @param {string} tagged
 * @returns {{ text: string, lines: number[] }} for each line of the text, the pupil's
 */
export function untag(tagged) {
  const lines = tagged.split("\n").map((line) => line.split("\0"));
  return {
    text: lines.map((parts) => parts.at(-1)).join("\n"),
    lines: lines.map((parts) => Number(parts[1] ?? 0)),
  };
}
