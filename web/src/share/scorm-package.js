import { strToU8, zipSync } from "fflate";
import { resource } from "../engine/bundle.js";

/** A fixed date, so that the same settings give the same archive. */
const MADE = new Date(2000, 0, 1, 12);

/**
 * Returns a package for a learning platform, as web/cmd/scorm makes one.
 * @param {string} title
 * @param {string} id names the work, so that a platform keeps one attempt for each
 * @param {string} page the single file
 */
export function scormPackage(title, id, page) {
  /** @type {Record<string, string>} */
  const blanks = {
    id,
    // XML has no way to write the last two code points of the first plane.
    title: title.replace(/[\ufffe\uffff]/g, "").replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  };
  const manifest = resource("imsmanifest.xml").replace(/\{(id|title)\}/g, (_, name) => blanks[name]);
  const files = { "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page) };
  // The page is mostly base64, and the quickest deflate already wins that quarter back.
  return new Blob([zipSync(files, { level: 1, mtime: MADE })], { type: "application/zip" });
}
