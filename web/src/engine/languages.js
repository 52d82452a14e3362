// Each language is a download of its own, fetched when the game first asks for its messages.
import { downloadExtra, isOnOffer } from "./extra-downloads.js";

const PREFIX = "language-";
export const CODES = LANGUAGE_NAMES.map(([code]) => code);

/**
 * As web/internal/page/language.go writes it.
 * @typedef {object} Language
 * @property {string} messages
 * @property {string} letters the outlines that the game's font lacks for them, in base 64
 * @property {Record<string, string>} editor the messages "editor.NAME", by name
 * @property {Record<string, string>} blocks those of the block editor
 * @property {string} guide the teachers' guide, as HTML
 * @property {string} guideLang its fallback's, where the language has no guide of its own
 * @property {string} wordsScript gives the loader its words, or is "" if it holds them
 */

/** Those that have arrived, by code. @type {Record<string, Language>} */
export const arrived = {};

/** @type {import("../loader/download.js").Build} */
let build;
/** @type {(whole: boolean) => void} */
let tellGame;
/** Those that the game is waiting for. @type {Map<string, Promise<void>>} */
const awaited = new Map();

/** Tells of each language that arrives. */
export const arrivals = new EventTarget();

/** @param {string} code */
export async function downloadLanguage(code) {
  const extra = await downloadExtra(build, PREFIX + code);
  if (!arrived[code]) {
    arrived[code] = JSON.parse(new TextDecoder().decode(extra.bytes));
    arrivals.dispatchEvent(new Event("language"));
  }
  return { ...extra, wordsScript: arrived[code].wordsScript };
}

/** @param {string} code */
async function downloadForGame(code) {
  await downloadLanguage(code).catch(() => {});
  // What the game asks for while it says that this has failed must not start another attempt.
  tellGame(code in arrived);
  awaited.delete(code);
}

/** What game/internal/host/page takes its messages from. */
export const languages = {
  /** The language that came with the game. */
  first: "",
  list: LANGUAGE_NAMES,
  /** Returns nothing until the language has arrived. @param {string} code */
  get(code) {
    if (!arrived[code] && !awaited.has(code)) awaited.set(code, downloadForGame(code));
    return arrived[code];
  },
};

/**
 * Takes the page's language, which the loader has chosen as the game will, for the first.
 * @param {import("../loader/main.js").Loader} loader
 * @param {(whole: boolean) => void} onEnd is called when the download of any other ends
 * @returns {() => Promise<unknown>} downloads it, unless that is done or under way
 */
export function chooseFirstLanguage(loader, onEnd) {
  build = loader.build;
  tellGame = onEnd;
  const { lang } = document.documentElement;
  languages.first = [lang, ...CODES].find((code) => isOnOffer(build, PREFIX + code)) ?? lang;
  return () =>
    downloadLanguage(languages.first).catch((error) => {
      if (FALLBACK_LANGUAGES.includes(languages.first)) throw error;
      // The offline copy may lack it. The game will ask for it again, and say so if that fails too.
      languages.first = loader.shell.preferredOf(FALLBACK_LANGUAGES);
      return downloadLanguage(languages.first);
    });
}

/** Resolves when the game is waiting for no language. */
export const languagesSettled = () => Promise.all(awaited.values());

/** For the single file, which holds them all. */
export const downloadEveryLanguage = () => CODES.map(downloadLanguage);
