// Inflates the download as it comes, so that little is left to do when it ends.
import { join } from "./parts.js";
import { runScript } from "./script.js";

/**
 * @typedef {object} Inflater
 * @property {(chunk: Uint8Array) => void} add
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} finish reports any failure
 */

const leaveForFinish = () => {};

/** @returns {Inflater} */
function browsersInflater() {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  const inflated = new Response(readable).arrayBuffer();
  inflated.catch(leaveForFinish);
  return {
    add: (chunk) => void writer.write(/** @type {BufferSource} */ (chunk)).catch(leaveForFinish),
    async finish() {
      writer.close().catch(leaveForFinish);
      return new Uint8Array(await inflated);
    },
  };
}

/**
 * @param {Promise<unknown>} loaded resolves when gunzip.js has run
 * @returns {Inflater}
 */
function scriptsInflater(loaded) {
  /** @type {Uint8Array[]} */
  const pieces = [];
  // Chunks wait their turn behind the script.
  let turn = loaded.then(() => hanoiGunzip((piece) => pieces.push(piece)));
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
      return join(pieces.splice(0));
    },
  };
}

/**
 * @param {string} folder the address of this version's files, or "" in the single file
 * @param {Promise<unknown>} parsed resolves when the whole page has arrived
 */
export function createInflater(folder, parsed) {
  if (window.DecompressionStream) return browsersInflater();
  return scriptsInflater(folder ? runScript(`${folder}gunzip.js`) : parsed);
}
