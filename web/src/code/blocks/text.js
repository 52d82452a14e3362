// Blocks as the short text that the game keeps: see docs/blocks.md. The game has checked any text that is read here.
import { BODIES, GAP, KINDS, MENUS } from "./kinds.js";

/** @typedef {import("blockly/core").BlockSvg} Block */
/** @typedef {import("blockly/core").serialization.blocks.State} State */

/** @param {{type: string}} block */
export const isHat = ({ type }) => KINDS[type].shape === "hat";

/** A task's own block is taught above the program that uses it. @param {import("blockly/core").WorkspaceSvg} workspace */
export const hatsOf = (workspace) =>
  workspace
    .getTopBlocks(false)
    .filter(isHat)
    .sort((a, b) => (a.type < b.type ? -1 : 1));

/** Returns one stack of a text, as Blockly takes it. @param {string} text @returns {State} */
export function readStack(text) {
  const [place, x, y] = /^(\d+),(\d+):/.exec(text) ?? ["", 0, 0];
  let at = place.length;

  /** @returns {{block: State} | undefined} nothing at an empty gap, and at the end of a body or of the text */
  function read() {
    const type = text[at++];
    if (!KINDS[type]) return;
    const { shape, menus = [], asks, bodies = 0 } = KINDS[type];
    const fields = Object.fromEntries(menus.map((_, i) => [MENUS[i], text[at++]]));
    const names = [...(asks ? [GAP] : []), ...BODIES.slice(0, bodies)];
    const inputs = Object.fromEntries(names.map((name) => [name, read() ?? {}]));
    return { block: { type, fields, inputs, next: shape === "question" ? undefined : read() } };
  }
  return { type: "", ...read()?.block, x: Number(x), y: Number(y) };
}

/**
 * Returns the text of a workspace, and the block that starts at each of its places, counting from 1.
 * @param {import("blockly/core").WorkspaceSvg} workspace
 */
export function write(workspace) {
  let text = "";
  /** @type {Map<number, Block>} */
  const starts = new Map();

  /** @param {import("blockly/core").Block | null} block */
  function add(block) {
    if (!block) return;
    const { menus = [], asks, bodies = 0 } = KINDS[block.type];
    text += block.type;
    starts.set(text.length, /** @type {Block} */ (block));
    text += menus.map((_, i) => block.getFieldValue(MENUS[i])).join("");
    if (asks && !block.getInputTargetBlock(GAP)) text += "_";
    add(block.getInputTargetBlock(GAP));
    for (const name of BODIES.slice(0, bodies)) {
      add(block.getInputTargetBlock(name));
      text += ".";
    }
    add(block.getNextBlock());
  }

  const loose = workspace.getTopBlocks(true).filter((block) => !isHat(block) && !block.isInsertionMarker());
  for (const top of [...hatsOf(workspace), ...loose]) {
    const { x, y } = top.getRelativeToSurfaceXY();
    if (text) text += " ";
    if (!isHat(top)) text += `${Math.max(0, Math.round(x))},${Math.max(0, Math.round(y))}:`;
    add(top);
  }
  return { text, starts };
}
