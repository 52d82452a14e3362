import { adopt } from "./ebiten.js";
import { languages } from "./languages.js";

/**
 * One running copy of the Go program.
 *
 * The calls, which game/internal/host/page answers:
 * - link-key(...queries): the save key of a link
 * - start(launch as JSON): whether the save given was unreadable
 * - take-over(moves as pairs of digits, lifted peg): whether the game has taken the first board's moves
 * - warmed-up(): the first board was played, and its moves were not taken
 * - show(): starts Ebitengine
 * - place(layout as JSON), device(fact, value), notice(name)
 * - control(id, value), enter(id), scroll(id, pixels), key(name), pointer(phase, x, y, type), file(name, bytes)
 * - language(whole): the download of a language that the game asked for has ended
 * - go-to(screen, page): goes to a Place of the history
 * - frame(): a Frame
 * - picture(), outline(code point, bold): the placements and their letters, for painter/paint.js
 * - keep(catch up): see storage/autosave.js; platform-…: see platform/platform.js; confirm(): a copy or download has worked
 * - state(), move(from, to), seek(n), load(query, seed): the page API; move and seek give a refusal or ""
 *
 * @typedef {object} Engine
 * @property {(name: string, ...args: (string | Uint8Array)[]) => any} call
 * @property {import("./ebiten.js").Surface} surface
 * @property {() => boolean} running
 * @property {() => void} stop
 */

/**
 * @param {WebAssembly.Module} module
 * @param {object} stores are for game/internal/host/page/items_js.go
 * @param {{onPanic: () => void, onContextLost: () => void}} handlers
 * @returns {Promise<Engine>}
 */
export async function startEngine(module, stores, { onPanic, onContextLost }) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  /** @type {((...args: (string | Uint8Array)[]) => string | undefined) | undefined} */
  let callGo;
  let running = true;

  const halt = () => {
    running = false;
    go._resume = () => {};
    for (const timer of go._scheduledTimeouts.values()) clearTimeout(timer);
    go._scheduledTimeouts.clear();
  };
  const fail = () => {
    if (!running) return;
    halt();
    queueMicrotask(onPanic);
  };
  go.exit = fail;
  // A JavaScript exception or a trap passes through Go without ending it, and leaves it unusable.
  const resume = go._resume.bind(go);
  go._resume = () => {
    try {
      resume();
    } catch (error) {
      console.error(error);
      fail();
    }
  };

  const hanoiConnect = (/** @type {typeof callGo} */ call) => (callGo = call);
  const lent = { hanoiItems: stores, hanoiLanguages: languages, hanoiConnect };
  Object.assign(window, lent);
  const surface = adopt(() => void go.run(instance).catch(fail), onContextLost);
  for (const name of Object.keys(lent)) Reflect.deleteProperty(window, name);

  return {
    surface,
    running: () => running,
    call: (name, ...args) => JSON.parse((running && callGo?.(name, ...args)) || "null"),
    stop() {
      halt();
      surface.release();
    },
  };
}
