// Opens the download that holds the editor and Python: see web/internal/page/editor.go.
import { downloadExtra } from "../engine/extra-downloads.js";

/**
 * @typedef {object} EditorDownload
 * @property {Uint8Array<ArrayBuffer>} packed as it came
 * @property {string} editor the script of editor/main.js
 * @property {string} worker the script of python/worker.js
 * @property {Uint8Array<ArrayBuffer>} wasm MicroPython
 */

/** @param {import("../loader/download.js").Build} build @returns {Promise<EditorDownload>} */
export async function downloadEditor(build) {
  const { packed, bytes } = await downloadExtra(build, "editor");
  const { editor, worker } = EDITOR_SIZES;
  const decoder = new TextDecoder();
  return {
    packed,
    editor: decoder.decode(bytes.subarray(0, editor)),
    worker: decoder.decode(bytes.subarray(editor, editor + worker)),
    wasm: bytes.slice(editor + worker),
  };
}
