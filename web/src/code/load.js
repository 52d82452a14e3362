// Starts the editor's script and Python's Worker, in whichever way this host allows.
//
// Both are in the download as text. A Content Security Policy forbids running text, so under one they
// are asked for by address: from the offline copy if there is one, and otherwise from the host, uncompressed.
import { runScript } from "../loader/script.js";
import { element } from "../presenter/dom.js";
import { downloadEditor } from "./download.js";

/** How long a question to the host may take. */
const PATIENCE = 5000;

/** @typedef {typeof import("./editor/main.js")} EditorScript */

/**
 * @typedef {object} Loaded
 * @property {EditorScript} script
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {(() => Worker) | undefined} startWorker nothing where Workers are forbidden
 */

/** @param {string} address @returns {Promise<Response | undefined>} */
const askAbout = (address) =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE);
    // A frame with no origin may not read any answer.
    if (!location.protocol.startsWith("http") || window.origin === "null") return resolve(undefined);
    fetch(address, { method: "HEAD" }).then(resolve, () => resolve(undefined));
  });

/** Asks rather than tries, since a browser reports each refusal to the site's owner. */
async function hasPolicy() {
  if (document.querySelector('meta[http-equiv="Content-Security-Policy" i]')) return true;
  const headers = (await askAbout(location.href))?.headers;
  const policies = ["", "-Report-Only"].map((ending) => headers?.get(`Content-Security-Policy${ending}`));
  return /(default|script|worker|child)-src/i.test(policies.join());
}

/** Reports whether a Worker can be made from text. @returns {Promise<boolean>} */
const allowsWorkerFromText = () =>
  new Promise((resolve) => {
    const worker = new Worker(addressOf("postMessage(0);close()"));
    worker.onmessage = () => resolve(true);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
  }).catch(() => false);

/** @param {string} script */
const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** @returns {EditorScript | undefined} */
const startedScript = () => Reflect.get(window, "hanoiEditor");

/**
 * @param {import("../loader/download.js").Build} build
 * @param {(download: import("./download.js").EditorDownload) => Promise<boolean>} keep reports whether the offline copy now serves the scripts
 * @returns {Promise<Loaded>}
 */
export async function loadEditor(build, keep) {
  const { folder } = build;
  const download = await downloadEditor(build);
  const served = await keep(download);
  const byAddress = Boolean(folder) && (served || (await hasPolicy()));
  if (!byAddress) document.head.appendChild(element("script", { text: download.editor })).remove();
  if (!startedScript() && folder) await runScript(`${folder}editor.js`);
  const script = startedScript();
  if (!script) throw new Error("The editor's script did not run");

  let address = "";
  if (!byAddress && (await allowsWorkerFromText())) address = addressOf(download.worker);
  else if (folder && window.origin !== "null") address = `${folder}python.js`;
  return { script, wasm: download.wasm, startWorker: address ? () => new Worker(address) : undefined };
}

/**
 * Returns the name of the message that says why loading has failed.
 * @param {import("../loader/download.js").Build} build
 */
export async function causeOfFailure({ folder }) {
  if (!folder) return "absent";
  // Each version has a folder of its own, which goes when the site is updated.
  return (await askAbout(`${folder}game.js`))?.status === 404 ? "outdated" : "failed";
}
