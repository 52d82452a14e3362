import { hasWebGL2 } from "./ebiten.js";
import { startEngine } from "./engine.js";
import { runGame } from "./game.js";

async function boot() {
  const response = await fetch("hanoi.wasm.gz");
  const bytes = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const engine = await startEngine(await WebAssembly.compile(bytes), { onPanic() {}, onContextLost() {} });
  const launch = { queries: [location.search, location.hash], languages: navigator.languages, seed: seed() };
  engine.call("start", JSON.stringify(launch));
  const host = /** @type {HTMLElement} */ (document.getElementById("game"));
  const game = runGame(engine, host, hasWebGL2(), { onTree() {}, onEffect() {}, embed() {} });
  /** @param {string} name @param {string[]} args */
  const act = (name, ...args) => {
    const refusal = engine.call(name, ...args);
    game.refresh();
    if (refusal) throw new Error(refusal);
  };
  Object.assign(api, {
    state: () => engine.call("state"),
    move: (/** @type {number} */ from, /** @type {number} */ to) => act("move", String(from), String(to)),
    seek: (/** @type {number | string} */ n) => act("seek", String(n)),
    load: (/** @type {string} */ query) => act("load", query, seed()),
  });
  await game.shown;
}

const seed = () => Math.random().toString(36).slice(2, 8);
const api = { ready: boot() };
Object.assign(window, { hanoi: api });
