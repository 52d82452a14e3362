/** How many bytes of the download go in one script. web/internal/page has the same. */
export const PART_SIZE = 300_000;

const ZSTANDARD_START = 0x28;

/** @param {string} base64 */
export function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Hands over each chunk of a download as it comes. Rejects if it is cut off.
 * @param {Response | void} response
 * @param {(chunk: Uint8Array) => void} onChunk
 * @returns {Promise<boolean>} false if the host gives no such file, so that it must come as scripts
 */
export async function receive(response, onChunk) {
  const reader = response?.ok ? response.body?.getReader() : undefined;
  let chunk = (await reader?.read().catch(() => {}))?.value;
  // A filter may answer with a page of its own, and a host may have the browser decode the file, or try to.
  if (!reader || chunk?.[0] !== ZSTANDARD_START) {
    reader?.cancel().catch(() => {});
    return false;
  }
  for (; chunk; chunk = (await reader.read()).value) if (chunk.length > 0) onChunk(chunk);
  return true;
}
