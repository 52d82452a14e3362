// What the download carries besides the game: see web/internal/page.
import { unpack } from "#unpack";
import { PART_SIZE } from "../loader/parts.js";
import { downloadExtra, join } from "./extra-downloads.js";
import { downloadEveryLanguage } from "./languages.js";

/** @type {import("../loader/main.js").Loader} */
let loader;
/** @type {WebAssembly.Module} */
let module;
/** @type {Uint8Array[]} */
let packed;

/**
 * Waits for the download and compiles it. The rest of this file works from then on.
 * @param {import("../loader/main.js").Loader} from
 * @param {() => Promise<unknown>} downloadLanguage
 */
export async function openBundle(from, downloadLanguage) {
  loader = from;
  // The game cannot start without its language, so the loader retries the two together.
  const download = await loader.take(async (stream, size) => {
    const early = downloadLanguage().catch(() => {});
    const wasm = await unpack(stream, size);
    await early.then(downloadLanguage);
    return wasm;
  });
  packed = download.packed;
  module = await WebAssembly.compile(download.wasm);
  return module;
}

/** The download, as it came. */
export const packedBytes = () => join(packed);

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

/** Starts fetching the languages for the single file. If that fails, making the file tries again. */
export function prepareSingleFile() {
  Promise.allSettled(downloadEveryLanguage());
}

/** As the single file holds it. @param {import("./extra-downloads.js").Extra} extra */
const asTag = ({ name, packed }) => `<script type="text/plain" id="hanoi-${name}">${toBase64(packed)}</script>`;

/**
 * Returns the whole product as one HTML file, with settings built in.
 * @param {string} query such as "discs=5&lang=es"
 * @param {string[]} editors the downloads of code that it carries
 * @param {(notice: string) => void} warn is told what cannot be had, and the file is made without it
 */
export async function singleFile(query, editors, warn) {
  const [code, languages] = await Promise.all([
    Promise.all(editors.map((name) => downloadExtra(loader.build, name).catch(() => warn("share-no-editor")))),
    Promise.all(downloadEveryLanguage().map((language) => language.catch(() => warn("share-no-language")))),
  ]);
  const extras = [
    ...languages.map((language) => (language?.wordsScript ? `<script>${language.wordsScript}</script>` : "")),
    ...[...code, ...languages].map((extra) => (extra ? asTag(extra) : "")).sort(),
  ];
  const bytes = await packedBytes();
  const parts = [];
  for (let start = 0; start < bytes.length; start += PART_SIZE) {
    parts.push(`<script>hanoiPart(${parts.length},"${toBase64(bytes.subarray(start, start + PART_SIZE))}")</script>`);
  }
  return pageFile("single.html", {
    // Some setting is always built in, which is how the file knows that it keeps its progress at any path.
    settings: (query || "screen=play").replace(/[&"'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`),
    game: loader.script,
    parts: parts.join("\n"),
    extras: extras.join(""),
  });
}
