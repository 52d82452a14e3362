// One activity on the page, across however many engines it takes: a new one
// starts after a lost WebGL context, a panic or a change of link.

import { describeDevice } from "../browser/device.js";
import { createHistory } from "../browser/history.js";
import { createAutosave, wasReloaded } from "../storage/autosave.js";
import { items, itemsIn, scopes } from "../storage/items.js";
import { hasWebGL2 } from "./ebiten.js";
import { startEngine } from "./engine.js";
import { runGame } from "./game.js";
import { handOver } from "./hand-over.js";

/** This many faults within FAULT_MEMORY milliseconds, and the game does without WebGL. */
const MAX_FAULTS = 3;
const FAULT_MEMORY = 120_000;

/** The calls that no person or script is behind. */
const UNPROMPTED = /^(frame|picture|still|outline|place|keep|state|language|platform-.*)$/;

const drawSeed = () => Math.random().toString(36).slice(2, 8);

/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * @param {WebAssembly.Module} module
 * @param {import("../loader/main.js").Loader} loader
 * @param {import("../platform/platform.js").Platform | null} platform
 * @param {import("./game.js").Hooks & {onStart: () => void}} hooks
 */
export function createSession(module, { shell, link }, platform, hooks) {
  const host = /** @type {HTMLElement} */ (document.getElementById("game"));
  /** @type {import("./engine.js").Engine | undefined} */
  let engine;
  /** @type {import("./game.js").Game | undefined} */
  let game;
  /** The link of the game in progress. */
  let queries = link();
  /** When each recent fault happened. @type {number[]} */
  let faults = [];
  /** Whether a person or a script has acted since the last tree. */
  let acted = false;
  /** Starts take turns, since each replaces the engine. @type {Promise<unknown>} */
  let turn = Promise.resolve();
  let resolveShown = () => {};
  const shown = new Promise((resolve) => {
    resolveShown = () => resolve(undefined);
  });

  /** @type {import("./engine.js").Engine["call"]} */
  function call(name, ...args) {
    const isHover = name === "pointer" && args[0] === "1";
    if (!isHover && !UNPROMPTED.test(name)) acted = true;
    return engine?.call(name, ...args) ?? null;
  }
  /** @param {string} notice */
  const warn = (notice) => game?.warn(notice);
  const refreshSoon = () => queueMicrotask(() => game?.refresh());
  const autosave = createAutosave(call, () => platform?.report(call("platform-report")), refreshSoon);
  const stores = { local: items, tab: itemsIn(() => sessionStorage), platform: platform?.items };

  const places = createHistory(({ screen, page }) => {
    call("go-to", screen, page);
    game?.refresh();
  });

  /** @type {import("./game.js").Hooks} */
  const gameHooks = {
    embed: hooks.embed,
    editor: hooks.editor,
    forgetEditors: hooks.forgetEditors,
    onTree(tree) {
      if (tree.document) places.record(tree.document.place);
      const byPerson = acted;
      acted = false;
      if (!game) return;
      autosave.changed(byPerson);
      hooks.onTree(tree);
    },
    onEffect: hooks.onEffect,
  };

  function stop() {
    game?.stop();
    engine?.stop();
    game = engine = undefined;
  }

  /** @param {import("./engine.js").Engine} stopped */
  async function onPanic(stopped) {
    if (stopped !== engine) return;
    faults.push(Date.now());
    stop();
    host.replaceChildren();
    shell.remove();
    const choice = await shell.say("panic");
    shell.progress(1);
    restart(choice === "afresh" ? "afresh" : "resume");
  }

  /** @param {import("./engine.js").Engine} blind */
  function onContextLost(blind) {
    if (blind !== engine) return;
    faults.push(Date.now());
    // It goes on taking moves until the next is ready, but must not draw.
    blind.surface.draw = () => true;
    restart("resume");
  }

  /** @param {"open" | "new-link" | "resume" | "afresh"} how the page's link, a new one, or the same game */
  async function start(how) {
    /** An engine can fail before it is handed over. @type {import("./engine.js").Engine | undefined} */
    let next;
    next = await startEngine(module, stores, {
      onPanic: () => next && onPanic(next),
      onContextLost: () => next && onContextLost(next),
    });
    await shell.firstBoard()?.atRest();
    // Nothing waits from here on, so no input falls between the two engines.
    autosave.flush();
    const focused = document.hasFocus() && document.activeElement?.id;
    stop();
    engine = next;
    if (how === "new-link") queries = link();
    const [builtIn] = link();
    const launch = {
      queries,
      languages: navigator.languages,
      seed: drawSeed(),
      device: describeDevice(builtIn, Boolean(platform)),
      scopes: scopes(builtIn),
      attempt: platform?.attempt,
      handover: autosave.handover(how === "resume"),
      reloaded: how === "open" && wasReloaded(),
      afresh: how === "afresh",
    };
    call("start", JSON.stringify(launch));
    platform?.connect(call, refreshSoon);
    faults = faults.filter((time) => Date.now() - time < FAULT_MEMORY);
    const withWebGL = faults.length < MAX_FAULTS && hasWebGL2();
    host.hidden = false;
    places.replaceNext();
    game = runGame({ ...next, call }, host, withWebGL, gameHooks);
    if (!next.running()) return void onPanic(next);
    // Any warning about storage comes now, and not with the first tap, when it would move the board.
    autosave.flush();
    handOver(shell, host, game, call);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    hooks.onStart();
    game.shown.then(resolveShown);
  }

  /** @param {Parameters<typeof start>[0]} how */
  function restart(how) {
    turn = turn
      .then(() => start(how))
      .catch(async (error) => {
        console.error(error);
        autosave.flush();
        stop();
        host.replaceChildren();
        shell.say("not-started").then(() => restart(how));
      });
  }

  return {
    /** Resolves when a game is first on show. */
    shown,
    call,
    warn,
    restart,
    flush: autosave.flush,
    refresh: () => game?.refresh(),
    running: () => Boolean(game && engine?.running()),
    /** @param {string} query */
    load(query) {
      autosave.flush();
      call("load", query, drawSeed());
      if (!engine?.running()) return;
      if (!platform) queries = [query];
      places.replaceNext();
      autosave.flush();
    },
  };
}
