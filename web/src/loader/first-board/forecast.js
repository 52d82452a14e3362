// Foresees how the game will open. Unless that is on the first board's tower, the tower is only a warm-up.
// The game has the last word, when it is offered the moves: see ../../engine/hand-over.js.
import { items, pupilPrefix, scopes } from "../../storage/items.js";

/** The settings that leave the tower and its place alone, whatever their value. */
const HARMLESS = ["lang", "theme", "sound", "speed", "seed", "hide", "id", "title"];
/** Those that do at one value. @type {Record<string, string>} */
const USUAL = { discs: "4", pegs: "3", from: "1", to: "3", rule: "classic", screen: "play", reveal: "0", present: "0" };
/** Those of the harmless that give a link a save of its own, in the order of its key. */
const IN_SAVE_KEY = ["hide", "id", "seed"];

/** @param {string} name @param {string} value */
const changesTheOpening = (name, value) => !HARMLESS.includes(name) && USUAL[name] !== value;

/** @param {string[]} queries a later one beats an earlier */
function readSettings(queries) {
  /** @type {Map<string, string>} */
  const settings = new Map();
  for (const query of queries) {
    for (const [written, value] of new URLSearchParams(query.toLowerCase().replace(/^#/, ""))) {
      // A link pasted from HTML has "&amp;".
      const name = written.replace(/.*;/, "").trim();
      if (SETTING_NAMES.includes(name)) settings.set(name, value.trim());
    }
  }
  return settings;
}

/** Whether a save has been played, or was left on another screen or layout: see docs/saves.md. @param {string} save */
function opensElsewhere(save) {
  try {
    const { game, choices = {} } = JSON.parse(save).parts;
    return game.steps.length > 1 || Object.keys(choices).some((name) => changesTheOpening(name, choices[name][1]));
  } catch {
    return false; // there is none, or the game will set it aside
  }
}

/** @param {string[]} queries the built-in settings, the query and the fragment */
export function isWarmUp(queries) {
  const settings = readSettings(queries);
  if ([...settings].some(([name, value]) => changesTheOpening(name, value))) return true;
  const key = IN_SAVE_KEY.filter((name) => settings.get(name))
    .map((name) => `${name}=${settings.get(name)}`)
    .join("&");
  return scopes(queries[0]).some((scope) => opensElsewhere(items.get(`${pupilPrefix()}link:${scope}?${key}`) ?? ""));
}

/** @param {string[]} queries */
export const hidesMenu = (queries) => /\bmenu\b/.test(readSettings(queries).get("hide") ?? "");
