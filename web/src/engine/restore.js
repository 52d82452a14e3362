// The inverse of web/internal/squeeze, which explains these bytes.
const VERSION_AT = 4;
const SQUEEZED_VERSION = 0x81;
const BEFORE_RETURN_ADDRESS = 0x00200142;
const RETURN_ADDRESS_SIZE = 5;
const BEFORE_UNWIND_DEPTH = 0x0021010d;

/**
 * Turns the inflated download into the wasm, in place.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function restore(bytes) {
  if (bytes[VERSION_AT] !== SQUEEZED_VERSION) return bytes;
  bytes[VERSION_AT] = 1;
  const address = new Uint8Array(RETURN_ADDRESS_SIZE);
  const { length } = bytes;
  let depth = 0;
  let recent = 0;
  for (let i = 0; i < length; ) {
    recent = (recent << 8) | bytes[i++];
    if (recent === BEFORE_RETURN_ADDRESS) {
      for (let j = 0; j < RETURN_ADDRESS_SIZE; i++, j++) {
        address[j] += bytes[i];
        bytes[i] = address[j];
      }
    } else if (recent === BEFORE_UNWIND_DEPTH) {
      depth = (depth + bytes[i]) & 0xff;
      bytes[i++] = depth;
    }
  }
  return bytes;
}
