import { gzipSync, strToU8, zipSync } from "fflate";
import { resource } from "../engine/bundle.js";

/** A fixed date, so that the same settings give the same archive. */
const MADE = new Date(2000, 0, 1, 12);

/** Returns a text's CRC-32, which fflate gives only as the last but one word of a gzip file. @param {string} text */
function checksum(text) {
  const file = gzipSync(strToU8(text));
  return new DataView(file.buffer).getUint32(file.length - 8, true);
}

/**
 * Returns a package for a learning platform, as web/cmd/scorm makes one.
 * @param {string} title
 * @param {string} query
 * @param {string} page the single file
 */
export function scormPackage(title, query, page) {
  /** @type {Record<string, string>} */
  const blanks = {
    id: checksum(query).toString(16),
    // XML has no way to write the last two code points of the first plane.
    title: title.replace(/[\ufffe\uffff]/g, "").replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  };
  const manifest = resource("imsmanifest.xml").replace(/\{(id|title)\}/g, (_, name) => blanks[name]);
  const files = { "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page) };
  // The page is mostly base64, and the quickest deflate already wins that quarter back.
  return new Blob([zipSync(files, { level: 1, mtime: MADE })], { type: "application/zip" });
}
