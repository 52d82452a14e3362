// Takes the place of src/engine/unpack.js, so that the empty app downloads no decoder: it is only gzipped.

/** @type {import("../../src/loader/download.js").Unpack} */
export async function unpack(packed, size) {
  const bytes = new Uint8Array(size);
  let written = 0;
  let toSkip = 1; // see gzipForBaseline in web/cmd/pack
  const gzip = new TransformStream({
    transform(chunk, controller) {
      controller.enqueue(chunk.subarray(toSkip));
      toSkip = 0;
    },
  });
  const output = new WritableStream({
    write(piece) {
      bytes.set(piece, written);
      written += piece.length;
    },
  });
  await packed.pipeThrough(gzip).pipeThrough(new DecompressionStream("gzip")).pipeTo(output);
  return bytes;
}
