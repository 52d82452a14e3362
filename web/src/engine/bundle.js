// What the download carries besides the game: see web/internal/page.
import { gzipSync } from "fflate";
import { downloadEditor } from "../code/download.js";
import { isGzip } from "../loader/inflater.js";
import { join, PART_SIZE } from "../loader/parts.js";
import { createRestorer } from "../loader/restore.js";

/** @type {import("../loader/main.js").Loader} */
let loader;
/** @type {WebAssembly.Module} */
let module;
/** @type {Promise<Uint8Array<ArrayBuffer>>} */
let packed;

/** Copies or uses up the bytes at once, since they are about to change. @param {Uint8Array} bytes */
const gzip = (bytes) =>
  window.CompressionStream ? join([bytes.slice()], new CompressionStream("gzip")) : gzipSync(bytes);

/**
 * Waits for the download and compiles it. The rest of this file works from then on.
 * @param {import("../loader/main.js").Loader} from
 */
export async function openBundle(from) {
  loader = from;
  const download = await loader.take();
  // A host that says "Content-Encoding: gzip" has the browser inflate the file.
  packed = Promise.resolve(download.packed ?? gzip(download.bytes));
  if (!download.packed) createRestorer(download.bytes)(download.bytes.length);
  module = await WebAssembly.compile(download.bytes);
  return module;
}

/** The download, gzipped. */
export const packedBytes = () => packed;

/** @param {string} name */
export const hasResource = (name) => WebAssembly.Module.customSections(module, name).length > 0;

/**
 * Returns a text that came in the download. web/internal/page/sources.go names them.
 * @param {string} name
 */
export function resource(name) {
  const [section] = WebAssembly.Module.customSections(module, name);
  if (!section) throw new Error(`The download has no resource called ${name}`);
  return new TextDecoder().decode(section);
}

/**
 * Returns one of the page's own files, with its blanks filled.
 * @param {string} name
 * @param {Record<string, string | number>} [more]
 */
export function pageFile(name, more) {
  /** @type {Record<string, string | number>} */
  const values = { ...loader.build, settings: "", ...more };
  return resource(`page/${name}`).replace(/\{\{(\w+)\}\}/g, (blank, key) => String(values[key] ?? blank));
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let text = "";
  for (let i = 0; i < bytes.length; i += 8192) text += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(text);
}

/** Starts fetching what the single file lacks. If that fails, making the file tries again. */
export const prepareSingleFile = () => void downloadEditor(loader.build).catch(() => {});

/** Returns the editor's download as the single file holds it, fetching it if need be. */
async function editorAsText() {
  const { arrived } = await downloadEditor(loader.build);
  return toBase64(isGzip(arrived) ? arrived : await gzip(arrived));
}

/**
 * Returns the whole product as one HTML file, with settings built in.
 * @param {string} query such as "discs=5&lang=es"
 * @param {() => void} onNoEditor is called if the editor cannot be had, and the file is made without it
 */
export async function singleFile(query, onNoEditor) {
  const editor = await editorAsText().catch(onNoEditor);
  const bytes = await packed;
  const parts = [];
  for (let start = 0; start < bytes.length; start += PART_SIZE) {
    parts.push(`<script>hanoiPart(${parts.length},"${toBase64(bytes.subarray(start, start + PART_SIZE))}")</script>`);
  }
  return pageFile("single.html", {
    // Some setting is always built in, which is how the file knows that it keeps its progress at any path.
    settings: (query || "screen=play").replace(/[&"'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
    size: bytes.length,
    game: loader.script,
    gunzip: resource("page/gunzip.js"),
    parts: parts.join("\n"),
    editor: editor ?? "",
  });
}
