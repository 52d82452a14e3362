/** How many bytes of the download go in one script. web/internal/page has the same. */
export const PART_SIZE = 300_000;

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {Uint8Array[]} pieces
 * @param {GenericTransformStream} [transform]
 */
export async function join(pieces, transform) {
  // Unlike a Blob, a stream needs no help from the browser's storage.
  const stream = new ReadableStream({
    start(controller) {
      for (const piece of pieces) controller.enqueue(piece);
      controller.close();
    },
  });
  return new Uint8Array(await new Response(transform ? stream.pipeThrough(transform) : stream).arrayBuffer());
}
