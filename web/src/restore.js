/**
 * Turns the inflated download back into the wasm: see web/internal/squeeze.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function restore(bytes) {
  return bytes;
}
