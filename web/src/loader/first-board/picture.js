// Draws the first board, by placing the elements that index.html has for it.
import { clamp, measure } from "./geometry.js";
import { PEGS } from "./tower.js";

/** How far from the discs a finger still takes hold of them. */
const REACH = 22;

/** @typedef {ReturnType<typeof createPicture>} Picture */
/** @typedef {import("./hand.js").Point} Point */

/** @param {HTMLElement} part @param {import("./geometry.js").Box} box */
function place(part, { x, y, w, h }) {
  // The style sheet draws each part's details in ems, so that they grow with it.
  Object.assign(part.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px`, fontSize: `${h}px` });
}

/**
 * @param {HTMLElement} area
 * @param {import("./tower.js").Tower} tower
 */
export function createPicture(area, tower) {
  /** @param {string} name */
  const parts = (name) => /** @type {NodeListOf<HTMLElement>} */ (area.querySelectorAll(`.first-${name}`));
  let size = area.getBoundingClientRect();
  let geometry = measure(size.width, size.height);

  /** @param {number} peg */
  function drawStack(peg) {
    const stack = tower.stack(peg);
    for (const [under, disc] of stack.entries()) {
      const part = parts("disc")[disc - 1];
      const isLifted = peg === tower.lifted && disc === tower.top(peg);
      const middle = isLifted ? { x: geometry.pegX(peg), y: geometry.hover } : geometry.slot(peg, under);
      part.dataset.held = isLifted ? "lifted" : "";
      place(part, geometry.disc(disc, middle));
    }
    const ghost = parts("ghost")[peg - 1];
    ghost.hidden = !tower.lifted || !tower.accepts(peg);
    if (ghost.hidden) return;
    const held = tower.top(tower.lifted);
    ghost.style.color = `var(--disc-${held})`;
    place(ghost, geometry.disc(held, geometry.slot(peg, stack.length)));
  }

  /** The dragged disc follows the pointer, but stays wholly in sight. @param {Point} pointer */
  function drawDragged(pointer) {
    const disc = tower.top(tower.lifted);
    const part = parts("disc")[disc - 1];
    const { w, h } = geometry.disc(disc, pointer);
    const x = clamp(pointer.x, w / 2 + 2, size.width - w / 2 - 2);
    const y = clamp(pointer.y, h / 2 + 2, geometry.floor - geometry.pitch / 2);
    part.dataset.held = "dragged";
    place(part, geometry.disc(disc, { x, y }));
  }

  return {
    /** @param {Point} [pointer] where the lifted disc is being dragged */
    draw(pointer) {
      if (pointer && tower.lifted) return drawDragged(pointer);
      size = area.getBoundingClientRect();
      geometry = measure(size.width, size.height);
      place(parts("base")[0], geometry.base);
      for (const peg of PEGS) {
        place(parts("pole")[peg - 1], geometry.peg(peg));
        place(parts("label")[peg - 1], geometry.label(peg));
        drawStack(peg);
      }
      place(parts("flag")[0], geometry.flag);
    },

    /** Returns 0 for a point further than a margin outside the board. @param {Point} point @param {number} margin */
    pegAt({ x, y }, margin) {
      const isOutside = x < -margin || x > size.width + margin || y < -margin || y > size.height + margin;
      return isOutside ? 0 : Math.floor(clamp(x / geometry.column, 0, PEGS.length - 1)) + 1;
    },

    /** Whether a finger is on a peg's discs, or on the one lifted above it. @param {Point} point @param {number} peg */
    isOnDiscs({ y }, peg) {
      const { floor, pitch, hover } = geometry;
      const isOnStack = y > floor - tower.stack(peg).length * pitch - REACH && y < floor + REACH;
      return isOnStack || (tower.lifted === peg && Math.abs(y - hover) < pitch / 2 + REACH);
    },
  };
}
