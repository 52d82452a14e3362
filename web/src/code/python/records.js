// The text of a trace, as docs/python.md describes it, and the limits of a run.

export const TIME_LIMIT_MS = 5000;
export const PRINTING_LIMIT_BYTES = 2 ** 20;
export const MOVE_LIMIT = 100_000;

/**
 * What the Worker posts.
 * @typedef {object} Report
 * @property {string[]} records those made since the last report
 * @property {number} line the pupil's line that is running
 * @property {boolean} exact whether the next change of line will be reported too
 * @property {boolean} [done]
 */

/** @param {(string | number)[]} fields */
export function record(...fields) {
  return fields.map((field) => escapeField(String(field))).join("\t");
}

/** @param {string} text */
function escapeField(text) {
  return text.replaceAll("\\", "\\\\").replaceAll("\t", "\\t").replaceAll("\n", "\\n");
}

/**
 * Adds a record. What one line prints with nothing in between is one record, wherever the reports divided it.
 * @param {string[]} records
 * @param {string} next
 */
export function append(records, next) {
  const head = next.startsWith("print\t") ? next.slice(0, next.lastIndexOf("\t") + 1) : "";
  if (head && records.at(-1)?.startsWith(head)) records[records.length - 1] += next.slice(head.length);
  else records.push(next);
}
