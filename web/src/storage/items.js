// Local storage for game/internal/host/page. An exception would pass straight through Go, and even
// naming localStorage throws in a sandbox, so each function gives null instead.

/** @param {() => string | null | void} action */
function attempt(action) {
  try {
    return action() ?? "";
  } catch {
    return null;
  }
}

export const items = {
  /** @param {string} name */
  get: (name) => attempt(() => localStorage.getItem(name)),
  /** @param {string} name @param {string} value */
  set: (name, value) => attempt(() => localStorage.setItem(name, value)),
  /** @param {string} name */
  remove: (name) => attempt(() => localStorage.removeItem(name)),
  names: () => attempt(() => Object.keys(localStorage).join("\n")),
};

/** As in game/internal/model/storage/browser.go. */
export const PREFIX = "torres-de-hanoi:";

export const storedPreferences = () => items.get(`${PREFIX}preferences`) ?? "";

/** Returns how the names of the open pupil's items begin: see docs/saves.md. */
export function pupilPrefix() {
  try {
    const { open } = JSON.parse(items.get(`${PREFIX}pupils`) ?? "");
    return open ? `${PREFIX}pupil:${open}:` : PREFIX;
  } catch {
    return PREFIX; // there is no list, or the game will set it aside
  }
}

/**
 * Returns what keeps this page's saves apart from other pages' on the site, the one to write under first.
 * A file made by Share is known by its settings, since a platform gives it a new path at every edit.
 * @param {string} builtIn the file's settings
 */
export function scopes(builtIn) {
  const path = location.pathname.replace(/\/index\.html$/, "/");
  return builtIn ? ["shared-file", path] : [path];
}
