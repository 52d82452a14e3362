// Gets the second download, which holds the editor and Python: see web/internal/page/editor.go.
import { createInflater, isGzip } from "../loader/inflater.js";
import { fromBase64, join } from "../loader/parts.js";
import { runScript } from "../loader/script.js";

/** After this long without a byte, the download has failed. */
const PATIENCE = 15_000;
/** A script shows no progress until it has all arrived. */
const PATIENCE_FOR_A_SCRIPT = 60_000;

/**
 * @typedef {object} EditorDownload
 * @property {Uint8Array<ArrayBuffer>} arrived as it came: gzipped, unless the browser inflated it on the way
 * @property {string} editor the script of editor/main.js
 * @property {string} worker the script of python/worker.js
 * @property {Uint8Array<ArrayBuffer>} wasm MicroPython
 */

/** @param {string} address @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} nothing if the host gives no such file */
async function fetchWhole(address) {
  if (location.protocol === "file:" || window.origin === "null") return;
  const attempt = new AbortController();
  let timer = setTimeout(() => attempt.abort(), PATIENCE);
  // The browser's cache may hold the file from when it was half uploaded.
  const response = await fetch(address, { cache: "no-cache", signal: attempt.signal }).catch(() => {});
  if (attempt.signal.aborted) throw new Error("The host does not answer");
  if (!response?.ok || !response.body) return;
  const reader = response.body.getReader();
  const chunks = [];
  for (let next = await reader.read(); next.value; next = await reader.read()) {
    chunks.push(next.value);
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(), PATIENCE);
  }
  // A filter or a catch-all route answers with a page of its own.
  return /^\s*</.test(new TextDecoder().decode(chunks[0]?.subarray(0, 64))) ? undefined : join(chunks);
}

/** @param {string} address @returns {Promise<Uint8Array<ArrayBuffer>>} */
const fetchByScript = (address) =>
  new Promise((resolve, reject) => {
    Object.assign(window, { hanoiEditorPart: (/** @type {string} */ base64) => resolve(fromBase64(base64)) });
    // A script that ends without having made the call was cut short.
    runScript(address).then(reject, reject);
    setTimeout(reject, PATIENCE_FOR_A_SCRIPT);
  });

/** @param {import("../loader/download.js").Build} build @returns {Promise<EditorDownload>} */
async function fetchAndOpen(build) {
  const { folder } = build;
  const arrived = folder
    ? ((await fetchWhole(`${folder}editor.gz`)) ?? (await fetchByScript(`${folder}editor-part.js`)))
    : fromBase64(document.getElementById("hanoi-editor")?.textContent ?? "");
  const { editor, worker, wasm } = EDITOR_SIZES;
  const inflated = editor + worker + wasm;
  let bytes = arrived;
  if (isGzip(arrived)) {
    const inflater = createInflater({ ...build, inflated }, Promise.resolve());
    inflater.add(arrived);
    bytes = await inflater.finish();
  }
  if (bytes.length !== inflated) throw new Error("The editor's download is not whole");
  const decoder = new TextDecoder();
  return {
    arrived,
    editor: decoder.decode(bytes.subarray(0, editor)),
    worker: decoder.decode(bytes.subarray(editor, editor + worker)),
    wasm: bytes.slice(editor + worker),
  };
}

/** @type {Promise<EditorDownload> | undefined} */
let downloading;

/**
 * Downloads once, for the editor, Share and the offline copy alike. After a failure it tries again.
 * @param {import("../loader/download.js").Build} build
 */
export function downloadEditor(build) {
  downloading ??= fetchAndOpen(build).catch((error) => {
    downloading = undefined;
    throw error;
  });
  return downloading;
}
