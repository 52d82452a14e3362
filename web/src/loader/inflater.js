// Inflates and restores the download as it comes, so that little is left to do when it ends.
import { createRestorer } from "./restore.js";
import { runScript } from "./script.js";

/**
 * @typedef {object} Inflater
 * @property {(chunk: Uint8Array) => void} add
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} finish reports any failure
 */

/** @param {Uint8Array} [start] */
export const isGzip = (start) => start?.[0] === 0x1f;

const leaveForFinish = () => {};

/** @typedef {ReturnType<typeof createOutput>} Output */

/** Gathers the inflated pieces into the wasm. @param {number} size */
function createOutput(size) {
  /** Made when it is first needed, since a host may inflate the file itself. @type {Uint8Array<ArrayBuffer>} */
  let bytes;
  /** @type {ReturnType<typeof createRestorer>} */
  let restore;
  let arrived = 0;
  return {
    /** Throws if there is more than was expected. @param {Uint8Array} piece */
    write(piece) {
      bytes ??= new Uint8Array(size);
      restore ??= createRestorer(bytes);
      bytes.set(piece, arrived);
      arrived += piece.length;
      restore(arrived);
    },
    written: () => bytes.subarray(0, arrived),
  };
}

/** @param {Output} output @returns {Inflater} */
function browsersInflater(output) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const inflated = readable.pipeTo(new WritableStream({ write: output.write }));
  inflated.catch(leaveForFinish);
  return {
    add: (chunk) => void writer.write(/** @type {BufferSource} */ (chunk)).catch(leaveForFinish),
    async finish() {
      writer.close().catch(leaveForFinish);
      await inflated;
      return output.written();
    },
  };
}

/**
 * @param {Promise<unknown>} loaded resolves when gunzip.js has run
 * @param {Output} output
 * @returns {Inflater}
 */
function scriptsInflater(loaded, output) {
  // Chunks wait their turn behind the script.
  let turn = loaded.then(() => hanoiGunzip(output.write));
  turn.catch(leaveForFinish);
  /** @param {Uint8Array} chunk @param {boolean} last */
  function push(chunk, last) {
    turn = turn.then((gunzip) => {
      gunzip.push(chunk, last);
      return gunzip;
    });
    turn.catch(leaveForFinish);
  }
  return {
    add: (chunk) => push(chunk, false),
    async finish() {
      push(new Uint8Array(), true);
      await turn;
      return output.written();
    },
  };
}

/**
 * @param {import("./download.js").Build} build
 * @param {Promise<unknown>} parsed resolves when the whole page has arrived
 */
export function createInflater({ folder, inflated }, parsed) {
  const output = createOutput(inflated);
  if (window.DecompressionStream) return browsersInflater(output);
  return scriptsInflater(folder ? runScript(`${folder}gunzip.js`) : parsed, output);
}
