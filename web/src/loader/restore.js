// The inverse of web/internal/squeeze, which explains these bytes.
const VERSION_AT = 4;
const SQUEEZED_VERSION = 0x81;
const BEFORE_RETURN_ADDRESS = 0x00200142;
const RETURN_ADDRESS_SIZE = 5;
const BEFORE_UNWIND_DEPTH = 0x0021010d;

/**
 * Returns a function that turns the inflated download into the wasm, in place, as far as it has
 * arrived. It leaves alone a download that is a wasm already.
 * @param {Uint8Array} bytes
 * @returns {(arrived: number) => void}
 */
export function createRestorer(bytes) {
  const address = new Uint8Array(RETURN_ADDRESS_SIZE);
  const paused = { at: 0, recent: 0, depth: 0 };
  return (arrived) => {
    if (paused.at === 0 && bytes[VERSION_AT] !== SQUEEZED_VERSION) return;
    // An operand must not be read before it has all arrived.
    const end = arrived < bytes.length ? arrived - RETURN_ADDRESS_SIZE : bytes.length;
    if (end <= VERSION_AT) return;
    bytes[VERSION_AT] = 1;
    let { at, recent, depth } = paused;
    while (at < end) {
      recent = (recent << 8) | bytes[at++];
      if (recent === BEFORE_RETURN_ADDRESS) {
        for (let j = 0; j < RETURN_ADDRESS_SIZE; at++, j++) {
          address[j] += bytes[at];
          bytes[at] = address[j];
        }
      } else if (recent === BEFORE_UNWIND_DEPTH) {
        depth = (depth + bytes[at]) & 0xff;
        bytes[at++] = depth;
      }
    }
    Object.assign(paused, { at, recent, depth });
  };
}
