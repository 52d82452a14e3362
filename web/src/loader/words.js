// The loader holds its words in English and Spanish. Only the readers of another language fetch its own.
import { runScript } from "./script.js";

/** How long the shell stays blank for them, rather than flash by in another language. */
const PATIENCE = 1000;

const words = WORDS;
export const LANGUAGES = Object.keys(words);

/** @param {string} tag */
const baseOf = (tag) => tag.split("-")[0];

/** Returns the language among some that a tag names, as locale.Named does. @param {string[]} codes @param {string} tag */
export function named(codes, tag) {
  const given = tag.toLowerCase().replace(/[_@]/g, "-");
  return codes.find((code) => code === given) ?? codes.find((code) => baseOf(code) === baseOf(given));
}

/** Returns the reader's best language among some, as locale.Match does. @param {string[]} codes */
export const preferredOf = (codes) =>
  navigator.languages.map((tag) => named(codes, tag) ?? (named(ALSO_READ_SPANISH, tag) && "es")).find((code) => code) ??
  "en";

/** The page's language if its words are at hand, and otherwise one that stands in. */
export function spoken() {
  const { lang } = document.documentElement;
  return words[lang] ? lang : preferredOf(LANGUAGES.filter((code) => words[code]));
}

/** @param {string} name */
export const word = (name, lang = spoken()) => words[lang]?.[name] ?? "";

/**
 * @param {string} folder of this version's files, or "" in the single file, which brings every language unasked
 * @param {() => void} onChange
 * @returns {() => boolean} asks for the page's words if need be, and reports whether they are still worth waiting for
 */
export function listenForWords(folder, onChange) {
  /** By language, once it has been asked for. @type {Record<string, boolean>} */
  const awaited = {};
  Object.assign(window, {
    /** @param {string} code @param {Record<string, string>} given */
    hanoiWords(code, given) {
      words[code] = given;
      onChange();
    },
  });
  return () => {
    const { lang } = document.documentElement;
    if (words[lang]) return false;
    if (!(lang in awaited)) {
      awaited[lang] = true;
      const giveUp = () => {
        awaited[lang] = false;
        onChange();
      };
      setTimeout(giveUp, PATIENCE);
      if (folder) runScript(`${folder}words-${lang}.js`).catch(giveUp);
    }
    return awaited[lang];
  };
}
