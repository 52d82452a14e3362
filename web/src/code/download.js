// Opens the downloads that hold Python and the two editors: see web/internal/page/editor.go.
import { downloadExtra } from "../engine/extra-downloads.js";

export const CODE_DOWNLOADS = Object.keys(SCRIPT_SIZES);

/**
 * @typedef {object} CodeDownload
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} packed as it came
 * @property {string} script an editor's, or that of Python's Worker
 * @property {Uint8Array<ArrayBuffer>} wasm MicroPython, in Python's
 */

/** @param {import("../loader/download.js").Build} build @param {string} name @returns {Promise<CodeDownload>} */
export async function downloadCode(build, name) {
  const { packed, bytes } = await downloadExtra(build, name);
  const size = SCRIPT_SIZES[name];
  return { name, packed, script: new TextDecoder().decode(bytes.subarray(0, size)), wasm: bytes.slice(size) };
}
