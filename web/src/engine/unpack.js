// Undoes the packer's Zstandard, which browsers cannot yet be relied on to do.
import { gunzipSync } from "fflate";
import { ZSTDDecoder } from "zstddec/stream";
import { fromBase64 } from "../loader/parts.js";

const decoder = new ZSTDDecoder();

/**
 * The library fetches its own wasm from a data: address, which a Content Security Policy would forbid.
 * The packer has also gzipped that wasm: see web/internal/page/decoder.go.
 */
function startDecoder() {
  const { fetch } = window;
  window.fetch = async (address) => new Response(gunzipSync(fromBase64(String(address).split(",")[1])));
  const started = decoder.init();
  window.fetch = fetch;
  return started;
}

/** @type {import("../loader/download.js").Unpack} */
export async function unpack(packed, size) {
  await startDecoder();
  const reader = packed.getReader();
  const bytes = new Uint8Array(size);
  let written = 0;
  /** The decoder cannot wait, so the chunk that it will want next is always at hand. @type {Uint8Array | undefined} */
  let next;
  /** Steps since the decoder last took or gave anything. On damaged input it would go on so for ever. */
  let idleSteps = 0;
  function* chunks() {
    while (next) {
      const chunk = next;
      next = undefined;
      idleSteps = 0;
      yield chunk;
    }
  }

  next = (await reader.read()).value;
  for (const piece of decoder.decodeStreaming(chunks())) {
    bytes.set(piece, written);
    written += piece.length;
    idleSteps = piece.length > 0 ? 0 : idleSteps + 1;
    if (idleSteps > 2) break;
    next ??= (await reader.read()).value;
  }
  if (written !== size) throw new Error("The download is damaged or cut short");
  return bytes;
}
