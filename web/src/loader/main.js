// The first script: small, and written for any browser. It dresses the shell,
// starts the download and hands both to the game's script, ../main.js.
import { download } from "./download.js";
import { runKeptCopy } from "./kept-copy.js";
import { createShell } from "./shell.js";

/**
 * @typedef {object} Loader
 * @property {import("./download.js").Build} build
 * @property {import("./shell.js").Shell} shell
 * @property {() => string[]} link the built-in settings, the query and the fragment
 * @property {(unpack: import("./download.js").Unpack) => Promise<import("./download.js").Download>} take gives the download, once
 * @property {string} script the text of the game's script
 * @property {Record<string, unknown>} api window.hanoi
 */

/** @typedef {() => {run: (loader: Loader) => Promise<void>}} GameScript */

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name=hanoi-${name}]`)?.getAttribute("content") ?? "";
const link = () => [meta("settings"), location.search, location.hash];
const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");
const shell = createShell(link, folder);
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** Returns the shell's name for what stops the game from running here, if anything does. */
function obstacle() {
  if (typeof WebAssembly !== "object") return "no-wasm";
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch (error) {
    return /CSP|Content.Security|unsafe-eval/i.test(String(error)) ? "forbidden" : "no-wasm";
  }
  return window.HTMLDialogElement && "abort" in AbortSignal ? "" : "old";
}

/** @param {string} why @returns {Promise<never>} */
async function giveUp(why) {
  shell.say(why).then(() => location.reload());
  await parsed;
  throw new Error(shell.message());
}

async function load() {
  /** @type {Promise<GameScript | undefined>} */
  const arriving = new Promise((resolve) => {
    Object.assign(window, { hanoiGame: resolve, hanoiPart() {} });
    parsed.then(() => resolve(undefined));
  });
  const why = obstacle();
  if (why) return giveUp(why);
  const [version, size, unpacked] = meta("build").split(" ");
  const build = { version, size: Number(size), unpacked: Number(unpacked), folder };
  /** @type {(unpack: import("./download.js").Unpack) => void} */
  let unpackWith;
  const unpacker = new Promise((resolve) => (unpackWith = resolve));
  // Held in a list that is emptied, so that the unpacked bytes can be freed.
  const downloads = [download(build, shell, parsed, unpacker)];
  const script = await arriving;
  try {
    if (!script) await take(async () => new Uint8Array());
    else return await script().run({ build, shell, link, api, take, script: `hanoiGame(${script})` });
  } catch (error) {
    console.error(error);
  }
  runKeptCopy(build);
  return giveUp(script ? "not-started" : "failed");

  /** @type {Loader["take"]} */
  function take(unpack) {
    unpackWith(unpack);
    return downloads.splice(0)[0];
  }
}

/** @type {Record<string, unknown>} */
const api = {};
for (const name of ["state", "move", "seek", "load"]) {
  api[name] = () => {
    throw new Error(`hanoi.${name}: the game is not ready; wait for hanoi.ready`);
  };
}
const ready = load();
ready.catch(() => {}); // the shell has said why
Object.assign(window, { hanoi: Object.assign(api, { ready }) });
