// Writes a zip archive whose files are stored as they are: the page inside is already compressed.

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  const table = Int32Array.from({ length: 256 }, (_, n) => {
    for (let bit = 0; bit < 8; bit++) n = (n >>> 1) ^ (n & 1 ? 0xedb88320 : 0);
    return n;
  });
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ table[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}

/** @param {number} n */
const short = (n) => [n & 255, (n >>> 8) & 255];
/** @param {number} n */
const long = (n) => [...short(n), ...short(n >>> 16)];

const VERSION = short(10);
/** Noon on 1 January 2000, so that the same settings give the same archive. */
const STAMP = [...short(12 << 11), ...short((20 << 9) | (1 << 5) | 1)];

/** @param {Record<string, Uint8Array<ArrayBuffer>>} files by ASCII name */
export function zip(files) {
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const [name, bytes] of Object.entries(files)) {
    const spelt = new TextEncoder().encode(name);
    const size = long(bytes.length);
    // No flags and no compression; then the checksum, both sizes, and no extra field.
    const facts = [...VERSION, ...long(0), ...STAMP, ...long(crc32(bytes)), ...size, ...size, ...long(spelt.length)];
    const header = Uint8Array.of(...long(0x04034b50), ...facts, ...spelt);
    directory.push(...long(0x02014b50), ...VERSION, ...facts, ...Array(10).fill(0), ...long(offset), ...spelt);
    parts.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const count = short(parts.length / 2);
  const end = [...long(0x06054b50), ...long(0), ...count, ...count, ...long(directory.length), ...long(offset), 0, 0];
  return new Blob([...parts, Uint8Array.from([...directory, ...end])], { type: "application/zip" });
}
