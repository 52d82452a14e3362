// All that adapts Blockly to this page. It is given no bin, zoom buttons or sounds, so it has no file to fetch.
import * as Blockly from "blockly/core";
import { createSheet } from "../sheet.js";
import ownRules from "./blocks.css";
import { defineBlocks } from "./kinds.js";
import { readStack } from "./text.js";
import { translateBlockly } from "./words.js";

/** The game's limit on the text has room for these, even if each lies loose. */
const MOST_BLOCKS = 60;
/** Around the blocks, and between those of the palette, in pixels. */
export const MARGIN = 10;
const PALETTE_GAP = 8;

/** Words keep clear of a block's edges, which also leaves a finger something to hold. */
class RoomyEnds extends Blockly.zelos.RenderInfo {
  /** @param {Blockly.blockRendering.Measurable | null} before @param {Blockly.blockRendering.Measurable | null} after */
  getInRowSpacing_(before, after) {
    const isEnd = !(before && after) && (before ?? after) instanceof Blockly.blockRendering.Field;
    return super.getInRowSpacing_(before, after) + (isEnd && !this.outputConnection ? 5 : 0);
  }
  /** @param {Blockly.blockRendering.Row} above @param {Blockly.blockRendering.Row} below */
  getSpacerRowHeight_(above, below) {
    const isElse = this.block_.statementInputCount > 1 && (above.hasDummyInput || below.hasDummyInput);
    return super.getSpacerRowHeight_(above, below) + (isElse ? 4 : 0);
  }
}

/** Scratch's shapes, three quarters as roomy. */
class Renderer extends Blockly.zelos.Renderer {
  makeConstants_() {
    return Object.assign(new Blockly.zelos.ConstantProvider(3), {
      // A picture written into an address is one that a strict policy refuses.
      FIELD_DROPDOWN_SVG_ARROW: false,
      FIELD_DROPDOWN_COLOURED_DIV: false,
      CORNER_RADIUS: 5,
      FIELD_BORDER_RECT_RADIUS: 10,
      STATEMENT_INPUT_SPACER_MIN_WIDTH: 90,
      EMPTY_INLINE_INPUT_PADDING: 24,
      BOTTOM_ROW_AFTER_STATEMENT_MIN_HEIGHT: 12,
      EMPTY_STATEMENT_INPUT_HEIGHT: 24,
    });
  }
  /** @param {Blockly.BlockSvg} block */
  makeRenderInfo_(block) {
    return new RoomyEnds(this, block);
  }
}

/** The sheet has a top left corner, and scrolls only as far as there are blocks. */
class Metrics extends Blockly.MetricsManager {
  hasFixedEdges() {
    return true;
  }
  getComputedFixedEdges_(view = this.getViewMetrics()) {
    const { left, top, width, height } = this.getContentMetrics();
    const [right, bottom] = [Math.max(view.width, left + width + MARGIN), Math.max(view.height, top + height + MARGIN)];
    return { left: 0, top: 0, right, bottom };
  }
}

/** Its size does not follow the program's. */
class SidePalette extends Blockly.VerticalFlyout {
  getFlyoutScale() {
    return Math.min(1, this.targetWorkspace.getInjectionDiv().clientWidth / 800);
  }
}

/** Blockly's own is one row, which would hide most of the blocks from someone who does not know that it scrolls. */
class TopPalette extends Blockly.HorizontalFlyout {
  getFlyoutScale() {
    return 0.82;
  }
  layout_() {}
  reflowInternal_() {
    const scale = this.getFlyoutScale();
    const room = this.targetWorkspace.getInjectionDiv().clientWidth / scale - PALETTE_GAP;
    let [x, y, bottom] = [PALETTE_GAP, PALETTE_GAP, 0];
    for (const item of this.getContents()) {
      const block = item.getElement();
      if (!(block instanceof Blockly.BlockSvg)) continue;
      if (x > PALETTE_GAP && x + block.width > room) [x, y] = [PALETTE_GAP, bottom];
      block.moveTo(new Blockly.utils.Coordinate(x, y));
      x += block.width + PALETTE_GAP;
      bottom = Math.max(bottom, y + block.height + PALETTE_GAP / 2);
    }
    this.workspace_.scale = scale;
    this.height_ = (bottom + PALETTE_GAP / 2) * scale;
    this.position();
    this.targetWorkspace.resizeContents();
    this.targetWorkspace.recordDragTargets();
  }
}

/** In a palette of several rows, Up and Down must also lead somewhere. */
class PaletteNavigator extends Blockly.FlyoutNavigator {
  /** @param {Blockly.IFocusableNode | null} [node] */
  getNextNode(node) {
    return super.getNextNode(node, true);
  }
  /** @param {Blockly.IFocusableNode | null} [node] */
  getPreviousNode(node) {
    return super.getPreviousNode(node, true);
  }
}

const addRules = createSheet();
createSheet()(ownRules);

function prepare() {
  defineBlocks();
  Blockly.blockRendering.register("hanoi", Renderer);
  Blockly.Scrollbar.scrollbarThickness = 10;
  // A finger, or a hand that is new to a mouse, lets go some way off.
  Object.assign(Blockly.config, { snapRadius: 48, connectingSnapRadius: 56 });
  const menu = Blockly.ContextMenuRegistry.registry;
  for (const id of ["undoWorkspace", "redoWorkspace", "cleanWorkspace", "workspaceDelete", "blockInline"]) {
    menu.unregister(id);
  }
  for (const name of ["undo", "redo", "cleanup"]) Blockly.ShortcutRegistry.registry.unregister(name);
}
prepare();

/**
 * Runs something while the <style> tags that Blockly puts in the head go to our sheet instead, less their pictures.
 * @template T
 * @param {() => T} work
 */
function divertingStyles(work) {
  document.head.prepend = (tag) => {
    const rules = /** @type {Node} */ (tag).textContent ?? "";
    addRules(rules.replace(/[\w-]+:[^;{}]*url\([^;]*;/g, ""));
  };
  try {
    return work();
  } finally {
    Reflect.deleteProperty(document.head, "prepend");
  }
}

/** @param {HTMLElement} host @param {string[]} palette the text of each block on offer @param {boolean} onTop */
export function createWorkspace(host, palette, onTop) {
  translateBlockly();
  const contents = palette.map((text) => ({ ...readStack(text), kind: "block", gap: PALETTE_GAP, inputs: {} }));
  const fontStyle = { family: getComputedStyle(host).fontFamily, weight: "bold", size: 11.25 };
  const workspace = divertingStyles(() =>
    Blockly.inject(host, {
      renderer: "hanoi",
      theme: { name: "hanoi", fontStyle },
      toolbox: { kind: "flyoutToolbox", contents },
      horizontalLayout: onTop,
      plugins: { metricsManager: Metrics, flyoutsVerticalToolbox: SidePalette, flyoutsHorizontalToolbox: TopPalette },
      move: { scrollbars: true, drag: true, wheel: true },
      maxBlocks: MOST_BLOCKS,
      sounds: false,
      media: "data:,",
    }),
  );
  workspace.getAudioManager().setMuted(true);
  // All workspaces speak through one element, which must not leave the page with the first.
  document.body.append(...host.querySelectorAll("#blocklyAriaAnnounce"));
  const flyout = /** @type {Blockly.Flyout} */ (workspace.getFlyout());
  flyout.getWorkspace().setNavigator(new PaletteNavigator(flyout));
  return { workspace, flyout };
}
