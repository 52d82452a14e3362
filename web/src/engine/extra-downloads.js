// Gets the downloads that only some readers need, each language and the editor: see web/internal/page/extras.go.
import { unpack } from "#unpack";
import { fromBase64, receive } from "../loader/parts.js";
import { runScript } from "../loader/script.js";

/** After this long without a byte, the download has failed. */
const PATIENCE = 15_000;
/** A script shows no progress until it has all arrived. */
const PATIENCE_FOR_A_SCRIPT = 60_000;

/**
 * @typedef {object} Extra
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} packed as it came
 * @property {Uint8Array<ArrayBuffer>} bytes
 */

/** Unlike a Blob, a stream needs no help from the browser's storage. @param {Uint8Array[]} chunks */
const streamOf = (chunks) =>
  new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });

/** @param {Uint8Array[]} chunks */
export const join = async (chunks) => new Uint8Array(await new Response(streamOf(chunks)).arrayBuffer());

/** @param {string} address @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} nothing if the host gives no such file */
async function fetchWhole(address) {
  if (location.protocol === "file:" || window.origin === "null") return;
  const attempt = new AbortController();
  let timer = setTimeout(() => attempt.abort(), PATIENCE);
  // The browser's cache may hold the file from when it was half uploaded.
  const response = await fetch(address, { cache: "no-cache", signal: attempt.signal }).catch(() => {});
  /** @type {Uint8Array[]} */
  const chunks = [];
  const isGiven = await receive(response, (chunk) => {
    chunks.push(chunk);
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(), PATIENCE);
  });
  if (attempt.signal.aborted) throw new Error("The host does not answer");
  return isGiven ? join(chunks) : undefined;
}

/** Who waits for each script. @type {Record<string, (base64: string) => void>} */
const awaited = {};

/** @param {string} folder @param {string} name @returns {Promise<Uint8Array<ArrayBuffer>>} */
const fetchByScript = (folder, name) =>
  new Promise((resolve, reject) => {
    awaited[name] = (base64) => resolve(fromBase64(base64));
    Object.assign(window, { hanoiExtra: (/** @type {string[]} */ ...call) => awaited[call[0]](call[1]) });
    // A script that ends without having made the call was cut short.
    runScript(`${folder}${name}-part.js`).then(reject, reject);
    setTimeout(reject, PATIENCE_FOR_A_SCRIPT);
  });

/** @param {string} folder @param {string} name @returns {Promise<Extra>} */
async function fetchAndUnpack(folder, name) {
  const packed = folder
    ? ((await fetchWhole(`${folder}${name}.bin`)) ?? (await fetchByScript(folder, name)))
    : fromBase64(document.getElementById(`hanoi-${name}`)?.textContent ?? "");
  return { name, packed, bytes: await unpack(streamOf(packed.length ? [packed] : []), EXTRA_SIZES[name]) };
}

/**
 * A file that Share made without a connection holds only what was at hand.
 * @param {import("../loader/download.js").Build} build
 * @param {string} name
 */
export const isOnOffer = ({ folder }, name) => Boolean(folder || document.getElementById(`hanoi-${name}`));

/** @type {Map<string, Promise<Extra>>} */
const downloads = new Map();

/**
 * Downloads once, for the game, Share and the offline copy alike. After a failure it tries again.
 * @param {import("../loader/download.js").Build} build
 * @param {string} name
 */
export function downloadExtra({ folder }, name) {
  const download = downloads.get(name) ?? fetchAndUnpack(folder, name);
  downloads.set(name, download);
  download.catch(() => downloads.delete(name));
  return download;
}
