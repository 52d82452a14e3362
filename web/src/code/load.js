// Starts an editor's script and Python's Worker, in whichever way this host allows.
//
// Each is in its download as text. A Content Security Policy forbids running text, so under one they
// are asked for by address: from the offline copy if there is one, and otherwise from the host, uncompressed.
import { runScript } from "../loader/script.js";
import { element } from "../presenter/dom.js";
import { downloadCode } from "./download.js";
import { createRunner } from "./python/runner.js";

/** How long a question to the host may take. */
const PATIENCE = 5000;

/** @typedef {typeof import("./editor/main.js")} EditorScript */

/** @typedef {import("../loader/download.js").Build} Build */
/** @typedef {(download: import("./download.js").CodeDownload) => Promise<boolean>} Keep reports whether the offline copy now serves its script */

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

/** @param {Build} build @param {Keep} keep @param {string} name */
async function take(build, keep, name) {
  const download = await downloadCode(build, name);
  const served = await keep(download);
  return { ...download, byAddress: Boolean(build.folder) && (served || (await hasPolicy())) };
}

/** @param {Build} build @param {Keep} keep @param {string} name @returns {Promise<EditorScript>} */
export async function loadEditor(build, keep, name) {
  const started = () => Reflect.get(window, "hanoiEditors")?.[name];
  if (started()) return started();
  const { script, byAddress } = await take(build, keep, name);
  if (!byAddress) document.head.appendChild(element("script", { text: script })).remove();
  if (!started() && build.folder) await runScript(`${build.folder}${name}.js`);
  if (!started()) throw new Error("The editor's script did not run");
  return started();
}

/** Returns nothing where Workers are forbidden. @param {Build} build @param {Keep} keep */
export async function loadPython(build, keep) {
  const { script, wasm, byAddress } = await take(build, keep, "python");
  let address = "";
  if (!byAddress && (await allowsWorkerFromText())) address = addressOf(script);
  else if (build.folder && window.origin !== "null") address = `${build.folder}python.js`;
  return address ? createRunner(() => new Worker(address), wasm) : undefined;
}

/**
 * Returns the name of the message that says why loading has failed.
 * @param {Build} build
 */
export async function causeOfFailure({ folder }) {
  if (!folder) return "absent";
  // Each version has a folder of its own, which goes when the site is updated.
  return (await askAbout(`${folder}game.js`))?.status === 404 ? "outdated" : "failed";
}
