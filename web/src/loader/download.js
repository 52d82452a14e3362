// Gets the download from hosts that may refuse it, mislabel it or cut it short.
import { runKeptCopy } from "./kept-copy.js";
import { fromBase64, PART_SIZE, receive } from "./parts.js";
import { runScript } from "./script.js";

/** After this long without a byte, the reader is offered a retry. */
const PATIENCE = 15_000;
/** A script shows no progress until it has all arrived, which on a crowded line takes a good while. */
const PATIENCE_FOR_A_PART = 45_000;

/**
 * @typedef {object} Build
 * @property {string} version
 * @property {number} size of the download
 * @property {number} unpacked its size once unpacked
 * @property {string} folder the address of this version's files, or "" in the single file
 */

/**
 * @typedef {object} Download
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {Uint8Array[]} packed as it came
 */

/**
 * Unpacks a download while it arrives, and rejects unless that gives the size expected.
 * @typedef {(packed: ReadableStream<Uint8Array>, size: number) => Promise<Uint8Array<ArrayBuffer>>} Unpack
 */

/** @param {Promise<Unpack>} unpacker @param {number} size */
function startUnpacking(unpacker, size) {
  /** @type {Uint8Array[]} */
  const packed = [];
  /** @type {ReadableStreamDefaultController<Uint8Array> | undefined} */
  let input;
  const stream = new ReadableStream({ start: (controller) => (input = controller) });
  const unpacking = unpacker.then((unpack) => unpack(stream, size));
  unpacking.catch(() => {}); // end reports it
  return {
    /** @param {Uint8Array} chunk */
    add(chunk) {
      packed.push(chunk);
      input?.enqueue(chunk);
    },
    /** @returns {Promise<Download>} */
    async end() {
      input?.close();
      input = undefined;
      return { wasm: await unpacking, packed };
    },
  };
}

/**
 * Tries until it has the whole download.
 * @param {Build} build
 * @param {import("./shell.js").Shell} shell
 * @param {Promise<unknown>} parsed resolves when the whole page has arrived
 * @param {Promise<Unpack>} unpacker comes with the game's script, to keep this one small
 * @returns {Promise<Download>}
 */
export function download(build, shell, parsed, unpacker) {
  const { size, folder } = build;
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
  let onPart = () => {};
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

  /** @param {RequestInit} options @param {(chunk: Uint8Array) => void} add */
  async function fetchWhole(options, add) {
    if (location.protocol === "file:") return false;
    const response = await fetch(`${folder}game.bin`, options).catch(() => {});
    outdated = response?.status === 404;
    let received = 0;
    return receive(response, (chunk) => {
      add(chunk);
      received += chunk.length;
      advance(received / size);
    });
  }

  /** @param {AbortSignal} signal @param {(chunk: Uint8Array) => void} add */
  async function fetchParts(signal, add) {
    if (signal.aborted) throw new Error();
    streaming = false;
    let added = 0;
    onPart = () => {
      while (parts[added]) add(parts[added++]);
      advance(Object.keys(parts).length / count);
    };
    onPart();
    // Two at a time fill the line, and still finish in order, so that the bar moves.
    const lane = async (/** @type {number} */ first) => {
      for (let i = first; i < count && !signal.aborted; i += 2) if (!parts[i]) await runScript(`${folder}part-${i}.js`);
    };
    const lanes = await Promise.allSettled(folder ? [lane(0), lane(1)] : [parsed]);
    if (lanes.some(({ status }) => status === "rejected") || added < count) throw new Error();
    parts = [];
    onPart = () => {};
  }

  /** @param {RequestCache} cache */
  async function begin(cache) {
    const { signal } = attempt;
    streaming = Boolean(folder) && parts.length === 0;
    advance(Object.keys(parts).length / count);
    const unpacking = startUnpacking(unpacker, build.unpacked);
    try {
      const isWhole = streaming && (await fetchWhole({ cache, signal }, unpacking.add));
      if (!isWhole) await fetchParts(signal, unpacking.add);
      const unpacked = await unpacking.end();
      advance(1);
      clearTimeout(timer);
      done = true;
      finish(unpacked);
    } catch {
      unpacking.end().catch(() => {}); // which frees what it holds
      if (!signal.aborted && !done) offerRetry("failed");
    }
  }

  Object.assign(window, {
    /** @param {number} index @param {string} base64 */
    hanoiPart(index, base64) {
      parts[index] = fromBase64(base64);
      onPart();
    },
  });
  return new Promise((resolve) => {
    finish = resolve;
    begin("default");
  });
}
