// Saves in localStorage, which the school's whole site shares: only keys with our prefix are touched.

/** @typedef {{key: string, game: string, preferences: string}} Save */

/**
 * Where progress is kept. No method throws.
 * @typedef {object} Store
 * @property {(key: string) => {game: string, preferences: string}} read gives "" for what is missing
 * @property {(save: Save, newPreferences: boolean) => boolean | void} write gives false if the save could not be kept
 * @property {(key: string) => boolean | void} setAside moves an unreadable save out of the way; after
 *   false, nothing is written under that key
 * @property {() => void} forget erases everything
 */

const PREFIX = "torres-de-hanoi:";
const PREFERENCES = `${PREFIX}preferences`;
/** The names of the saves, one a line, oldest first. */
const ORDER = `${PREFIX}order`;
const MAX_SAVES = 100;
/** About a fifth of what a browser gives a site. */
const MAX_CHARACTERS = 1_000_000;

/**
 * Reports whether an action ran without throwing. Even naming localStorage throws in a sandbox.
 * @param {() => unknown} action
 */
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
function get(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

const ownNames = () => Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));

/** Records that a save is the newest, and drops the oldest that do not fit. @param {string} newest */
function trim(newest) {
  const order = get(ORDER).split("\n");
  const older = ownNames().filter((name) => ![newest, ORDER, PREFERENCES].includes(name));
  const kept = [newest];
  let size = get(newest).length;
  for (const name of older.sort((a, b) => order.indexOf(b) - order.indexOf(a))) {
    size += 2 * name.length + get(name).length;
    if (kept.length < MAX_SAVES && size <= MAX_CHARACTERS) kept.unshift(name);
    else localStorage.removeItem(name);
  }
  localStorage.setItem(ORDER, kept.join("\n"));
}

/** Something that is not a save at all counts as the newest. @param {string} game */
function versionOf(game) {
  try {
    return Number(JSON.parse(game).version) || Infinity;
  } catch {
    return Infinity;
  }
}

/** @returns {Store} */
export function createLocalStore() {
  const path = location.pathname.replace(/\/index\.html$/, "/");
  /** @param {string} key */
  const nameOf = (key) => `${PREFIX}game:${path}?${key}`;
  let written = { name: "", game: "" };

  /** @param {string} key */
  function setAside(key) {
    const [name, game] = [nameOf(key), get(nameOf(key))];
    const aside = `${PREFIX}aside:${Date.now()}:${path}?${key}`;
    return attempt(() => {
      if (!game) return;
      localStorage.setItem(aside, game);
      localStorage.removeItem(name);
      attempt(() => trim(aside));
    });
  }

  return {
    setAside,
    read: (key) => ({ game: get(nameOf(key)), preferences: get(PREFERENCES) }),
    write({ key, game, preferences }, newPreferences) {
      const name = nameOf(key);
      // A save that the game never read, after load() or from another tab, may be corrupt or newer too.
      const old = get(name);
      const familiar = name === written.name && old === written.game;
      if (old && !familiar && versionOf(old) > versionOf(game) && !setAside(key)) return false;
      return attempt(() => {
        // Old preferences must not undo what was chosen in another tab.
        if (newPreferences) localStorage.setItem(PREFERENCES, preferences);
        localStorage.setItem(name, game);
        attempt(() => trim(name));
        written = { name, game };
      });
    },
    forget() {
      attempt(() => {
        for (const name of ownNames()) localStorage.removeItem(name);
      });
    },
  };
}
