// window.hanoi, once the game runs. docs/embedding.md describes it.

/**
 * Returns a whole number as digits.
 * @param {unknown} value
 * @param {string} what
 */
function digits(value, what) {
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${what} is too large for a JavaScript number; pass it as a string of digits`);
  }
  const text = ["number", "bigint", "string"].includes(typeof value) ? String(value).trim() : "";
  if (!/^\d+$/.test(text)) throw new TypeError(`${what} must be a whole number that is not negative`);
  return text;
}

/** @param {unknown} value @param {string} name */
function peg(value, name) {
  const text = digits(value, `hanoi.move: the peg "${name}"`);
  // Go's numbers are narrower than a string of digits.
  if (Number(text) > 1e6) throw new RangeError(`hanoi.move: there is no such peg as "${name}" names`);
  return text;
}

/**
 * @param {import("../engine/session.js").Session} session
 * @param {() => void} onLoad
 * @returns {Record<string, (...args: unknown[]) => unknown>}
 */
export function createApi(session, onLoad) {
  function state() {
    const report = session.running() && session.call("state");
    if (!report) throw new Error("hanoi: the game has stopped, and is waiting to be restarted");
    return report;
  }

  /** @param {string | null} refusal */
  function settle(refusal) {
    session.refresh();
    if (refusal) throw new Error(refusal);
    return state();
  }

  return {
    state,
    move: (from, to) => settle(session.call("move", peg(from, "from"), peg(to, "to"))),
    seek: (move) => settle(session.call("seek", digits(move, "hanoi.seek: the move"))),
    load(query) {
      if (typeof query !== "string") throw new TypeError('hanoi.load: the settings must be a string such as "discs=5"');
      session.load(query);
      onLoad();
      return settle(null);
    },
  };
}
