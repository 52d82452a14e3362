// Where the parts of the first board go. These are the sums of game/internal/board/geometry.go
// and draw.go for its one tower; tests/first-board.spec.js compares the two pictures.
import { DISCS, GOAL, PEGS } from "./tower.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {number} width @param {number} height of the board's area */
export function measure(width, height) {
  const { min, max, round, floor: roundDown, ceil } = Math;
  const column = width / PEGS.length;
  const baseHeight = round(clamp(height / 20, 9, 24));
  const floor = round(height - clamp(height / 10, 22, 48) - baseHeight);
  const wide = min(column - clamp(column / 10, 4, 44), height * 1.5);
  const narrow = max((wide * 2.2) / (DISCS + 1.8), min(20, wide * 0.4));
  const pitch = roundDown(min(max(height / 6.2, 28), wide / 3.4, (floor - 10) / (DISCS + 1.7), (floor - 44) / DISCS));
  const thickness = pitch - ceil(pitch / 20);
  const pegTop = round(floor - max(DISCS * pitch + max(pitch / 2, 8), min(floor * 0.62, wide * 1.6)));
  const pegWidth = round(clamp(narrow / 7, 3, baseHeight));
  const margin = max((column - wide) / 2 - 18, min((column - wide) / 3, 18));
  const flagSize = clamp(column / 7, 18, 44);
  /** @param {number} peg */
  const pegX = (peg) => (peg - 0.5) * column;

  return {
    column,
    floor,
    pitch,
    pegX,
    /** The middle of a lifted disc. */
    hover: max(pegTop - max(pitch * 2, 36), max(thickness, 16) / 2 + 5),
    flag: { x: pegX(GOAL) + pegWidth / 2 - flagSize * 0.04, y: pegTop - flagSize * 0.12, w: flagSize, h: flagSize },
    base: { x: margin, y: floor, w: width - 2 * margin, h: baseHeight },
    /** @param {number} peg @returns {Box} */
    peg: (peg) => ({ x: pegX(peg) - pegWidth / 2, y: pegTop, w: pegWidth, h: floor - pegTop + pegWidth / 2 }),
    /** @param {number} peg @returns {Box} */
    label: (peg) => ({ x: (peg - 1) * column, y: floor + baseHeight, w: column, h: height - floor - baseHeight }),
    /** The middle of a disc that has some others under it. @param {number} peg @param {number} under */
    slot: (peg, under) => ({ x: pegX(peg), y: floor - (under + 0.5) * pitch }),
    /** @param {number} disc @param {import("./hand.js").Point} middle @returns {Box} */
    disc(disc, { x, y }) {
      const w = narrow + ((wide - narrow) * (disc - 1)) / (DISCS - 1);
      return { x: x - w / 2, y: y - thickness / 2, w, h: thickness };
    },
  };
}
