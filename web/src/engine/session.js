// One activity on the page, across however many engines it takes: a new one
// starts after a lost WebGL context, a panic or a change of link.

import { describeDevice } from "../browser/device.js";
import { createHistory } from "../browser/history.js";
import { scopes } from "../storage/items.js";
import { createKeeper, wasReloaded } from "../storage/keeper.js";
import { hasWebGL2 } from "./ebiten.js";
import { startEngine } from "./engine.js";
import { runGame } from "./game.js";
import { handOver } from "./hand-over.js";

/** This many faults within FAULT_MEMORY milliseconds, and the game does without WebGL. */
const MAX_FAULTS = 3;
const FAULT_MEMORY = 120_000;

/** The calls that no person or script is behind. */
const UNPROMPTED = ["frame", "picture", "still", "outline", "place", "keep", "kept", "state", "language"];

const drawSeed = () => Math.random().toString(36).slice(2, 8);

/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * @param {WebAssembly.Module} module
 * @param {import("../loader/main.js").Loader} loader
 * @param {import("../storage/keeper.js").PlatformStore | null} platform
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
  let key = "";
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
    if (!isHover && !UNPROMPTED.includes(name)) acted = true;
    return engine?.call(name, ...args) ?? null;
  }
  /** @param {string} notice */
  const warn = (notice) => game?.warn(notice);
  const keeper = createKeeper(platform, call, () => queueMicrotask(() => game?.refresh()));

  const places = createHistory(({ screen, part }) => {
    call("go-to", screen, part);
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
      keeper.changed(byPerson);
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
    next = await startEngine(module, {
      onPanic: () => next && onPanic(next),
      onContextLost: () => next && onContextLost(next),
    });
    await shell.firstBoard()?.atRest();
    // Nothing waits from here on, so no input falls between the two engines.
    keeper.flush();
    const focused = document.hasFocus() && document.activeElement?.id;
    stop();
    engine = next;
    if (how === "new-link") queries = link();
    if (how !== "resume") keeper.drop();
    key = call("link-key", ...queries) ?? key;
    if (how === "afresh") platform?.setAside(key);

    const memory = keeper.last();
    const held = memory ?? platform?.read(key);
    const [builtIn] = link();
    const launch = {
      queries,
      languages: navigator.languages,
      seed: drawSeed(),
      device: describeDevice(builtIn, Boolean(platform)),
      scopes: platform ? [] : scopes(builtIn),
      saved: how === "afresh" ? "" : held?.game,
      preferences: held?.preferences,
      pupils: memory?.pupils,
      reloaded: Boolean(memory) || (how === "open" && wasReloaded()),
      afresh: how === "afresh",
    };
    const unreadable = call("start", JSON.stringify(launch));
    if (unreadable) platform?.setAside(key);
    faults = faults.filter((time) => Date.now() - time < FAULT_MEMORY);
    const withWebGL = faults.length < MAX_FAULTS && hasWebGL2();
    host.hidden = false;
    places.replaceNext();
    game = runGame({ ...next, call }, host, withWebGL, gameHooks);
    if (!next.running()) return void onPanic(next);
    // Any warning about storage comes now, and not with the first tap, when it would move the board.
    if (memory) keeper.flush();
    else keeper.opened(launch.reloaded);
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
        keeper.flush();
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
    flush: keeper.flush,
    resend: keeper.resend,
    refresh: () => game?.refresh(),
    running: () => Boolean(game && engine?.running()),
    /** @param {string} query */
    load(query) {
      keeper.flush();
      call("load", query, drawSeed());
      if (!engine?.running()) return;
      queries = [query];
      places.replaceNext();
      keeper.opened(false);
    },
  };
}
