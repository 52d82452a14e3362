// Runs one engine on the page: input goes in, and trees and pictures come out.
import { watchDevice } from "../browser/device.js";
import { perform } from "../browser/effects.js";
import { readFiles } from "../browser/files.js";
import { guardPresses } from "../browser/guard.js";
import { listenToKeys, listenToWheelAndDrops } from "../browser/input.js";
import { listenToLongText } from "../browser/long-text.js";
import { listenToPointer } from "../browser/pointer.js";
import { play } from "../browser/sound.js";
import { createPainter } from "../painter/paint.js";
import { listenToPrinting } from "../painter/printing.js";
import { paintStills } from "../painter/stills.js";
import { createPaintedSurface } from "../painter/surface.js";
import { createPresenter } from "../presenter/presenter.js";
import { restorePageStyles } from "./ebiten.js";
import { createStage } from "./stage.js";

/**
 * @typedef {object} Hooks
 * @property {(tree: TreeNode) => void} onTree is called after each new tree: the state may have changed
 * @property {(effect: Effect) => void} onEffect sees every effect
 * @property {(id: string, host: HTMLElement, value: string) => void} embed fills an embed node
 * @property {import("../presenter/blocks.js").Maker} editor makes an editor node
 * @property {() => void} forgetEditors is called when someone else's progress opens
 */

/**
 * @typedef {object} Game
 * @property {Promise<void>} shown resolves once the first picture is drawn, or cannot be yet
 * @property {(notice: string) => void} warn shows the message "notice.NAME"
 * @property {() => void} refresh shows the result of a call made straight to the engine
 * @property {() => void} layOut moves the canvas after something else has moved the game
 * @property {() => void} stop
 */

/**
 * @param {import("./engine.js").Engine} engine one that has had its "start" call
 * @param {HTMLElement} host
 * @param {boolean} withWebGL
 * @param {Hooks} hooks
 * @returns {Game}
 */
export function runGame(engine, host, withWebGL, hooks) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const paint = createPainter(engine.call);
  let { surface } = engine;
  let stage = createStage(engine.call, surface);
  let started = false;
  let updating = false;
  let inSight = true;
  let stale = true; // the canvas shows an old picture
  let request = 0;
  let subject = "";
  let scale = 1;
  let manyFiles = false;
  let resolveShown = () => {};
  const shown = new Promise((resolve) => {
    resolveShown = () => resolve(undefined);
  });

  /** Asks for a frame. Nothing runs between frames, or while the page is out of sight. */
  function wake() {
    if (!request && inSight && !signal.aborted) request = requestAnimationFrame(frame);
  }

  function frame() {
    request = 0;
    const busy = update();
    if (stale && surface.draw()) {
      stale = false;
      resolveShown();
    }
    if (busy || stale) wake();
  }

  /** Brings the HTML up to date, and reports whether the game wants another frame. */
  function update() {
    // Removing a field makes it send what was typed, in the middle of an update.
    if (!started || updating) return true;
    updating = true;
    /** @type {Frame} */
    const { tree, redraw, busy, ebitengineFailed, tones, effects = [] } = engine.call("frame") ?? {};
    if (tones) play(tones);
    if (tree) presenter.show(tree);
    updating = false;
    if (ebitengineFailed && surface === engine.surface) paintWithoutEbitengine();
    if (tree) {
      subject = tree.document?.subject ?? "";
      scale = tree.document?.scale ?? 1;
      manyFiles = Boolean(tree.document?.manyFiles);
      layOut();
      hooks.onTree(tree);
    }
    if (redraw) stale = engine.running();
    for (const effect of effects) {
      if (effect.kind === "focus") presenter.focus(effect.name ?? "");
      perform(effect, warn, () => tell("confirm"));
      hooks.onEffect(effect);
    }
    return Boolean(busy);
  }

  function paintWithoutEbitengine() {
    surface.release();
    surface = createPaintedSurface(paint);
    stage = createStage(engine.call, surface);
    layOut();
  }

  function layOut() {
    paintStills(presenter.pictures(), paint);
    if (!stage.place(presenter.areas(), scale)) return;
    stale = true;
    wake();
  }

  // The tree is updated at once, so that the next input meets current controls.
  function refresh() {
    update();
    wake();
  }

  /** @type {import("../browser/input.js").Receiver["tell"]} */
  function tell(name, ...args) {
    const answer = engine.call(name, ...args);
    refresh();
    return answer;
  }

  /** @type {Game["warn"]} */
  function warn(notice) {
    tell("notice", notice);
  }

  /** @type {import("../browser/input.js").Receiver} */
  const receiver = {
    tell,
    key(name) {
      const used = engine.call("key", name);
      if (used) refresh();
      return used;
    },
    pointer(phase, event, urgent) {
      const wanted = engine.call("pointer", phase, ...stage.locate(event), event.pointerType);
      if (urgent) update();
      wake();
      return wanted;
    },
    async open(given) {
      // All are read first, so that the game gets them together.
      const { files, notice } = await readFiles(given, manyFiles);
      for (const [path, content] of files) engine.call("file", path, content);
      if (notice) warn(notice);
      else refresh();
    },
  };
  const presenter = createPresenter(host, {
    send: (id, value = "") => tell("control", id, value),
    enter: (id) => tell("enter", id),
    open: receiver.open,
    takesManyFiles: () => manyFiles,
    embed: hooks.embed,
    editor: hooks.editor,
    forgetEditors: hooks.forgetEditors,
  });

  listenToPointer(host, receiver, signal);
  guardPresses(host, () => subject, signal);
  listenToKeys(receiver, signal);
  listenToLongText(host, receiver, signal);
  listenToWheelAndDrops(host, receiver, signal);
  /** @param {string} fact @param {string} value */
  const report = (fact, value) => void tell("device", fact, value);
  const measure = watchDevice(report, layOut, signal);
  const areas = () => presenter.areas().map(({ element }) => ({ element, box: stage.boxOf(element) }));
  listenToPrinting({ report, areas, paint, measure }, signal);
  if (!withWebGL) paintWithoutEbitengine();
  started = true;
  refresh();
  if (withWebGL) {
    engine.call("show");
    restorePageStyles();
    update(); // if it has failed, it must be let go before anything is resized
  }

  const resizing = new ResizeObserver(layOut);
  resizing.observe(host);
  const watching = new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    // A hidden frame gets no animation frames, and must not keep its host waiting.
    if (inSight) wake();
    else resolveShown();
  });
  watching.observe(host);
  if (innerWidth === 0 || document.hidden) resolveShown();

  return {
    shown,
    warn,
    refresh,
    layOut,
    stop() {
      stopping.abort();
      cancelAnimationFrame(request);
      resizing.disconnect();
      watching.disconnect();
      surface.release();
    },
  };
}
