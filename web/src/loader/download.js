// Gets the download from hosts that may refuse it, mislabel it, inflate it or cut it short.
import { createInflater, isGzip } from "./inflater.js";
import { runKeptCopy } from "./kept-copy.js";
import { fromBase64, join, PART_SIZE } from "./parts.js";
import { runScript } from "./script.js";

/** After this long without a byte, the reader is offered a retry. */
const PATIENCE = 15_000;
/** A script shows no progress until it has all arrived, which on a crowded line takes a good while. */
const PATIENCE_FOR_A_PART = 45_000;

/**
 * @typedef {object} Build
 * @property {string} version
 * @property {number} size of the download
 * @property {number} inflated its size once inflated
 * @property {string} folder the address of this version's files, or "" in the single file
 */

/**
 * @typedef {object} Download
 * @property {Uint8Array<ArrayBuffer>} bytes the wasm, which has yet to be restored if there is no packed
 * @property {Uint8Array<ArrayBuffer>} [packed] as built, unless the browser inflated it on the way
 */

/**
 * Tries until it has the whole download.
 * @param {Build} build
 * @param {import("./shell.js").Shell} shell
 * @param {Promise<unknown>} parsed resolves when the whole page has arrived
 * @returns {Promise<Download>}
 */
export function download(build, shell, parsed) {
  const { size, inflated, folder } = build;
  /** The parts that scripts have brought, which a retry need not ask for again. @type {Uint8Array[]} */
  let parts = [];
  const count = Math.ceil(size / PART_SIZE);
  let attempt = new AbortController();
  /** Whether the page itself must be fetched again: it is cut short, or its version is gone. */
  let outdated = !folder;
  let done = false;
  /** Whether the bytes are being counted as they come, so that a silence is known to be one. */
  let streaming = false;
  let timer = 0;
  /** @type {(download: Download) => void} */
  let finish;

  /** @param {number} fraction */
  function advance(fraction) {
    if (done) return;
    shell.progress(Math.min(fraction, 1));
    clearTimeout(timer);
    timer = streaming
      ? setTimeout(offerRetry, PATIENCE, "stalled")
      : setTimeout(offerRetry, PATIENCE_FOR_A_PART, "slow");
  }

  /** @param {string} why */
  async function offerRetry(why) {
    clearTimeout(timer);
    const pressed = shell.say(why);
    if (why !== "slow") runKeptCopy(build);
    await pressed;
    if (outdated) return location.reload();
    attempt.abort();
    attempt = new AbortController();
    begin("reload");
  }

  /**
   * @param {RequestInit} options
   * @param {(chunk: Uint8Array) => void} onChunk
   * @returns {Promise<Uint8Array[] | undefined>} nothing if the host gives no such file
   */
  async function fetchWhole(options, onChunk) {
    if (location.protocol === "file:") return;
    const response = await fetch(`${folder}game.wasm.gz`, options).catch(() => {});
    outdated = response?.status === 404;
    if (!response?.ok || !response.body) return;
    const reader = response.body.getReader();
    const chunks = [];
    for (let received = 0; ; ) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      if (isGzip(chunks[0])) onChunk(value);
      received += value.length;
      advance(received / (isGzip(chunks[0]) ? size : inflated));
    }
    // A filter or a catch-all route answers with a page of its own.
    return /^\s*</.test(new TextDecoder().decode(chunks[0]?.subarray(0, 64))) ? undefined : chunks;
  }

  /** @param {AbortSignal} signal */
  async function fetchParts(signal) {
    if (signal.aborted) throw new Error();
    streaming = false;
    advance(Object.keys(parts).length / count);
    // Two at a time fill the line, and still finish in order, so that the bar moves.
    const lane = async (/** @type {number} */ first) => {
      for (let i = first; i < count && !signal.aborted; i += 2) if (!parts[i]) await runScript(`${folder}part-${i}.js`);
    };
    const lanes = await Promise.allSettled(folder ? [lane(0), lane(1)] : [parsed]);
    if (lanes.some(({ status }) => status === "rejected") || Object.keys(parts).length < count) throw new Error();
    return parts.splice(0);
  }

  /** @param {RequestCache} cache */
  async function begin(cache) {
    const { signal } = attempt;
    streaming = Boolean(folder) && parts.length === 0;
    advance(Object.keys(parts).length / count);
    try {
      const inflater = createInflater(build, parsed);
      const whole = streaming && (await fetchWhole({ cache, signal }, inflater.add));
      const arrived = await join(whole || (await fetchParts(signal)));
      const packed = isGzip(arrived) ? arrived : undefined;
      if (!whole) inflater.add(arrived);
      const bytes = packed ? await inflater.finish() : arrived;
      if (bytes.length !== inflated) throw new Error();
      advance(1);
      clearTimeout(timer);
      done = true;
      parts = [];
      finish({ bytes, packed });
    } catch {
      if (!signal.aborted && !done) offerRetry("failed");
    }
  }

  Object.assign(window, {
    /** @param {number} index @param {string} base64 */
    hanoiPart(index, base64) {
      parts[index] = fromBase64(base64);
      advance(Object.keys(parts).length / count);
    },
  });
  return new Promise((resolve) => {
    finish = resolve;
    begin("default");
  });
}
