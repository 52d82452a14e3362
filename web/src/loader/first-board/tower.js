// The first board's tower. It knows one rule: a smaller disc on a larger.

export const DISCS = 4;
export const PEGS = [1, 2, 3];
export const GOAL = 3;

/** @typedef {ReturnType<typeof createTower>} Tower */

export function createTower() {
  /** Each peg's discs from the bottom, where 1 is the smallest. @type {number[][]} */
  const stacks = [Array.from({ length: DISCS }, (_, under) => DISCS - under), [], []];
  const tower = {
    /** @type {{from: number, to: number}[]} */
    moves: [],
    /** The peg whose top disc is in the hand, or 0. */
    lifted: 0,
    /** Why the last tap or drop did nothing, if that needs saying. @type {"" | "empty" | "larger"} */
    refusal: "",
    /** @param {number} peg */
    stack: (peg) => stacks[peg - 1],
    /** @param {number} peg @returns {number} 0 for an empty peg */
    top: (peg) => tower.stack(peg).slice(-1)[0] ?? 0,
    /** Whether the lifted disc may move to a peg. @param {number} peg */
    accepts: (peg) => tower.top(peg) === 0 || tower.top(peg) > tower.top(tower.lifted),
    solved: () => tower.stack(GOAL).length === DISCS,

    /** Lifts a peg's top disc, or puts the lifted one there. @param {number} peg */
    tap(peg) {
      if (tower.lifted) return tower.drop(peg);
      tower.lifted = tower.top(peg) ? peg : 0;
      tower.refusal = tower.lifted ? "" : "empty";
    },

    /** @param {number} to a peg, or 0 to put the disc back */
    drop(to) {
      const from = tower.lifted;
      if (!from) return;
      const isMove = to !== 0 && to !== from;
      tower.refusal = isMove && !tower.accepts(to) ? "larger" : "";
      tower.lifted = 0;
      if (!isMove || tower.refusal) return;
      tower.stack(to).push(...tower.stack(from).splice(-1));
      tower.moves.push({ from, to });
    },
  };
  return tower;
}
