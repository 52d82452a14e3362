/** How many bytes of the download go in one script. web/internal/page has the same. */
export const PART_SIZE = 300_000;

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
