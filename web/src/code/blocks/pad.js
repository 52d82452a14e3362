// The editor of blocks. The game holds them as text, which this shows, and sends again after each change.
import {
  BlockSvg,
  Events,
  getFocusManager,
  renderManagement,
  serialization,
  svgResize,
  Toast,
  utils,
} from "blockly/core";
import { attribute, element, icon } from "../../presenter/dom.js";
import { addTapped, fit, tidy } from "./arrange.js";
import { createWorkspace } from "./blockly.js";
import { hatsOf, readStack, write } from "./text.js";
import { say, takeWordsFrom } from "./words.js";

/** @typedef {import("./text.js").Block} Block */

/** The narrowest editor that has room for the palette beside the program. */
const WIDTH_FOR_COLUMNS = 600;
const ICONS = {
  undo: "M9 4L4 9L9 14M4 9L14 9Q20 9 20 14Q20 19 14 19L10 19",
  redo: "M15 4L20 9L15 14M20 9L10 9Q4 9 4 14Q4 19 10 19L14 19",
};

/** @param {() => void} work */
function quietly(work) {
  Events.disable();
  try {
    work();
  } finally {
    Events.enable();
  }
}

/**
 * Takes the place of the text area that held the text until now.
 * @param {HTMLTextAreaElement} area
 * @param {import("../box.js").PadHooks} hooks
 * @returns {import("../box.js").Pad}
 */
export function replaceTextArea(area, { edit, run, blockWords }) {
  takeWordsFrom(blockWords);
  let text = area.value;
  /** Whole texts, so that undoing outlasts a change of language or layout, and covers Start again. @type {Record<string, string[]>} */
  const history = { undo: [], redo: [] };
  /** @type {TreeNode | undefined} */
  let node;
  /** @type {ReturnType<typeof createWorkspace> | undefined} */
  let made;
  /** What it was made for. */
  let madeFor = "";
  /** The text of what is on show, and where each block starts in it. @type {ReturnType<typeof write>} */
  let shown = { text: "", starts: new Map() };
  let lastTouched = "";
  let marked = "";

  const host = element("div", { className: "blocks-host" });
  const buttons = Object.entries(ICONS).map(([way, path]) =>
    element(
      "button",
      { type: "button", className: "button iconic quiet", value: way, onclick: () => travel(way) },
      icon(path),
    ),
  );
  const [bin, invitation, keys, faultNote] = ["bin", "invitation", "keys", "fault"].map((name) =>
    element("p", { className: `blocks-${name}`, id: `${area.id}-${name}` }),
  );
  const undoing = element("div", { className: "blocks-undoing" }, ...buttons);
  const root = element("div", { className: "blocks-pad" }, host, invitation, bin, undoing, keys, faultNote);
  attribute(root, "role", "group");
  attribute(root, "aria-describedby", keys.id);
  area.replaceWith(root);

  function build() {
    const onTop = host.clientWidth < WIDTH_FOR_COLUMNS;
    const wanted = document.documentElement.lang + onTop;
    if (!node || !host.clientWidth || wanted === madeFor) return;
    madeFor = wanted;
    made?.workspace.dispose();
    host.replaceChildren();
    made = createWorkspace(host, node.items ?? [], onTop);
    made.workspace.addChangeListener(hear);
    made.flyout.getWorkspace().addChangeListener(hearPalette);
    load();
  }

  function load() {
    if (!made) return;
    const { workspace } = made;
    const hadFocus = host.contains(document.activeElement);
    // Blockly would pass the focus of a block that goes to one of its neighbours, some time later.
    if (hadFocus) getFocusManager().focusNode(workspace);
    quietly(() => {
      workspace.cancelCurrentGesture();
      workspace.hideChaff();
      workspace.clear();
      for (const stack of text.split(" ")) serialization.blocks.append(readStack(stack), workspace);
    });
    settle();
    if (hadFocus) getFocusManager().focusNode(hatsOf(workspace)[0]);
  }

  /** Lays the blocks out and reads them. */
  function settle() {
    if (!made) return;
    const { workspace, flyout } = made;
    renderManagement.triggerQueuedRenders();
    quietly(() => {
      svgResize(workspace);
      flyout.reflow();
      tidy(workspace);
    });
    fit(workspace);
    shown = write(workspace);
    const { left, top } = workspace.getMetricsManager().getAbsoluteMetrics();
    root.style.setProperty("--left", `${left}px`);
    root.style.setProperty("--top", `${top}px`);
    root.classList.toggle("on-top", top > 0);
    root.style.setProperty(
      "--under",
      `${top + hatsOf(workspace)[0].getBoundingRectangle().bottom * workspace.scale}px`,
    );
    invitation.hidden = history.undo.length > 0 || workspace.getAllBlocks().length > 2;
    for (const button of buttons) attribute(button, "aria-disabled", !history[button.value].length && "true");
    marked = "";
    mark();
  }

  /** @param {string} next */
  function remember(next) {
    history.undo.push(text);
    history.redo = [];
    text = next;
  }

  /** Takes in what the pupil has done, if that is anything. */
  function commit() {
    // Blockly still answers the window in an editor that has left the page, which may by now be another pupil's.
    if (!root.isConnected || made?.workspace.isDragging()) return;
    const before = shown.text;
    settle();
    if (shown.text === before) return;
    remember(shown.text);
    settle();
    edit(text);
  }

  /** @param {Events.Abstract} event */
  function hear(event) {
    if (!made) return;
    // The workspace also counts scrolling as dragging, and reports no end to that.
    const holdsBlock = made.workspace.getAllBlocks().some((block) => block.isDragging());
    root.classList.toggle("dragging", holdsBlock);
    if (event instanceof Events.Selected) lastTouched = event.newElementId ?? lastTouched;
    if (event instanceof Events.BlockChange) lastTouched = event.blockId ?? "";
    if (!event.isUiEvent || event instanceof Events.BlockDrag) commit();
  }

  /** @param {Events.Abstract} event */
  function hearPalette(event) {
    if (event instanceof Events.Click) add(made?.flyout.getWorkspace().getBlockById(event.blockId ?? ""));
  }

  /** @param {Block | null} [offered] a block of the palette */
  function add(offered) {
    if (!made || !offered) return;
    const { workspace } = made;
    if (workspace.remainingCapacity() < 1) return Toast.show(workspace, { message: say("full") });
    const block = addTapped(workspace, offered, workspace.getBlockById(lastTouched));
    lastTouched = block.id;
    commit();
    getFocusManager().focusNode(block);
  }

  /** @param {string} way "undo" or "redo" */
  function travel(way) {
    if (!history[way].length || made?.workspace.isDragging()) return;
    history[way === "undo" ? "redo" : "undo"].push(text);
    text = history[way].pop() ?? text;
    load();
    edit(text);
  }

  /** Rings the blocks that made the move on show, and the one that is at fault. */
  function mark() {
    const { lit = [], markedRow = 0, value } = node ?? {};
    const wanted = value === text ? [...lit, markedRow].join() : "";
    if (!made || wanted === marked || made.workspace.isDragging()) return;
    marked = wanted;
    for (const ring of host.querySelectorAll(".blocks-ring")) ring.remove();
    for (const told of host.querySelectorAll(`[aria-describedby="${faultNote.id}"]`))
      told.removeAttribute("aria-describedby");
    if (!wanted) return;
    const faulty = shown.starts.get(markedRow);
    const blocks = lit.flatMap((start) => shown.starts.get(start) ?? []);
    if (faulty) ring(faulty, "faulty");
    faulty?.getFocusableElement().setAttribute("aria-describedby", faultNote.id);
    for (const block of blocks) ring(block, "lit");
    const inSight = (blocks.pop() ?? faulty)?.getBoundingRectangleWithoutChildren();
    if (inSight) made.workspace.scrollBoundsIntoView(inSight);
  }

  root.addEventListener(
    "keydown",
    (event) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      const focused = getFocusManager().getFocusedNode();
      // Blockly reports a change a frame late.
      if (key) commit();
      if (key === "enter") run();
      else if (["Enter", " "].includes(event.key) && focused instanceof BlockSvg && focused.isInFlyout) add(focused);
      else if (key === "z" || key === "y") travel(key === "y" || event.shiftKey ? "redo" : "undo");
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  new ResizeObserver(() => {
    build();
    if (host.clientWidth && !made?.workspace.isDragging()) settle();
  }).observe(host);

  return {
    root,
    input: root,
    replace(next) {
      remember(next);
      load();
    },
    light(next) {
      node = next;
      mark();
    },
    translate() {
      if (keys.textContent === say("keys")) return;
      for (const button of buttons) button.title = button.ariaLabel = say(button.value);
      bin.textContent = say("remove");
      invitation.textContent = say("first-block");
      keys.textContent = say("keys");
      faultNote.textContent = say("faulty");
      build();
    },
  };
}

/**
 * Draws round a block, over its neighbours. A faulty one also gets a sign, so that colour is not all that tells it.
 * @param {Block} block
 * @param {"lit" | "faulty"} why
 */
function ring(block, why) {
  const { createSvgElement } = utils.dom;
  const d = block.pathObject.svgPath.getAttribute("d") ?? "";
  const group = createSvgElement("g", { class: `blocks-ring ${why}`, "aria-hidden": "true" }, block.getSvgRoot());
  for (const layer of ["halo", "line"]) createSvgElement("path", { d, class: layer }, group);
  if (why === "lit") return;
  createSvgElement("circle", { cx: -5, cy: 18, r: 11 }, group);
  createSvgElement("text", { x: -5, y: 24 }, group).textContent = "!";
}
