// The browser's storage, for game/internal/host/page. An exception would pass straight through Go, and
// even naming localStorage throws in a sandbox, so each function gives null instead.

/** @param {() => string | null | void} action */
function attempt(action) {
  try {
    return action() ?? "";
  } catch {
    return null;
  }
}

/** @param {() => Storage} storage */
export const itemsIn = (storage) => ({
  /** @param {string} name */
  get: (name) => attempt(() => storage().getItem(name)),
  /** @param {string} name @param {string} value removes the item if it is empty */
  set: (name, value) => attempt(() => (value ? storage().setItem(name, value) : storage().removeItem(name))),
  names: () => attempt(() => Object.keys(storage()).join("\n")),
});

export const items = itemsIn(() => localStorage);

/** As in game/internal/model/save/browser.go. */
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
