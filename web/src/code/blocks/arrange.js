// Where blocks lie, and how large they are drawn.
import { serialization, utils } from "blockly/core";
import { MARGIN } from "./blockly.js";
import { BODIES, GAP, KINDS } from "./kinds.js";
import { hatsOf, isHat } from "./text.js";

/** @typedef {import("blockly/core").WorkspaceSvg} Workspace */
/** @typedef {import("./text.js").Block} Block */

/** Words any smaller would be hard to read, so a larger program scrolls. */
const LEAST_SCALE = 0.74;
/** Under each stack, for the next block. */
const ROOM_BELOW = 50;

/** Puts the stacks that have hats one above another, and moves loose ones into sight. @param {Workspace} workspace */
export function tidy(workspace) {
  let y = MARGIN;
  for (const hat of hatsOf(workspace)) {
    hat.moveTo(new utils.Coordinate(MARGIN * 2, y));
    y += hat.getHeightWidth().height + ROOM_BELOW;
  }
  const width = workspace.getMetricsManager().getViewMetrics(true).width - MARGIN * 2;
  const taken = hatsOf(workspace).map((hat) => hat.getBoundingRectangle());
  for (const top of workspace.getTopBlocks(true)) {
    if (isHat(top)) continue;
    const { left, right, top: above } = top.getBoundingRectangle();
    top.moveBy(Math.max(-left, Math.min(0, width - right)), Math.max(0, -above));
    const covered = () => taken.find((box) => box.intersects(top.getBoundingRectangle()));
    for (let box = covered(); box; box = covered())
      top.moveBy(0, box.bottom + MARGIN * 2 - top.getBoundingRectangle().top);
    taken.push(top.getBoundingRectangle());
  }
  for (const block of workspace.getAllBlocks())
    block.getSvgRoot().classList.toggle("loose", !block.getParent() && !isHat(block));
}

/** Shrinks a program that would not be all in sight. @param {Workspace} workspace */
export function fit(workspace) {
  const view = workspace.getMetricsManager().getViewMetrics();
  const boxes = hatsOf(workspace).map((hat) => hat.getBoundingRectangle());
  const fitting = Math.min(
    ...boxes.flatMap((box) => [(view.width - MARGIN * 2) / box.right, (view.height - MARGIN * 2) / box.bottom]),
  );
  const scale = Math.max(LEAST_SCALE, Math.min(1, Math.floor(fitting * 25) / 25));
  if (scale !== workspace.scale) workspace.setScale(scale);
  workspace.resizeContents();
  workspace.scroll(workspace.scrollX, workspace.scrollY);
  const whole = workspace.getMetricsManager().getScrollMetrics();
  workspace.getInjectionDiv().classList.toggle("wider", whole.width > view.width + 1);
  workspace.getInjectionDiv().classList.toggle("taller", whole.height > view.height + 1);
}

/** @param {Block} block @param {string[]} names */
const emptyInput = (block, names) =>
  names.map((name) => block.getInput(name)?.connection).find((connection) => connection && !connection.isConnected());

/** Returns where a block of the palette goes when it is tapped. @param {Workspace} workspace @param {string} type @param {Block | null} last */
function placeFor(workspace, type, last) {
  const hats = hatsOf(workspace);
  const joined = hats.flatMap((hat) => hat.getDescendants(true));
  const near = last && joined.includes(last) ? [last] : [];
  if (KINDS[type].shape === "question")
    return [...near, ...joined].map((block) => emptyInput(block, [GAP])).find(Boolean);
  // A move with names belongs in the pupil's own block, and that block in the program.
  const home = type === "w" ? hats[0] : hats[hats.length - 1];
  let after = near[0];
  while (after?.outputConnection) after = /** @type {Block} */ (after.getParent());
  if (after?.getRootBlock() !== home) return home.lastConnectionInStack(false);
  // A choice's first branch leads on to its second, and that to whatever follows the choice.
  const around = after.getSurroundParent();
  const onward = around?.type === "e" ? (emptyInput(around, BODIES) ?? around.nextConnection) : null;
  return emptyInput(after, BODIES) ?? onward ?? after.nextConnection;
}

/**
 * Adds a copy of a block of the palette, for someone who cannot drag, or would rather not.
 * @param {Workspace} workspace
 * @param {Block} offered
 * @param {Block | null} last the one that was last added or touched, which the new one follows
 */
export function addTapped(workspace, offered, last) {
  const place = placeFor(workspace, offered.type, last);
  const state = {
    type: offered.type,
    ...serialization.blocks.save(offered, { saveIds: false }),
    x: MARGIN * 2,
    y: MARGIN,
  };
  const block = /** @type {Block} */ (serialization.blocks.append(state, workspace));
  if (place) (block.outputConnection ?? block.previousConnection)?.connect(place);
  return block;
}
