// Decides when the game is saved, and holds its last good state in memory.

/** @typedef {import("./store.js").Save} Save */

/** Playback changes the game many times a second, and is saved this often. */
const PLAYBACK_DELAY = 500;
/** A save longer than this takes long enough to delay a move's first frame, and so waits. */
const QUICK_SIZE = 16_000;

/**
 * A reload resumes a link with a move only if this tab has played since it
 * opened: until then, the save is some earlier visit's.
 * @param {boolean} untouched
 */
function markUntouched(untouched) {
  try {
    if (Boolean(history.state?.untouched) !== untouched) history.replaceState({ ...history.state, untouched }, "");
  } catch {
    // A sandbox may have no history to write to.
  }
}

export function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return /reload|back/.test(navigation?.type) && !history.state?.untouched;
}

/**
 * @param {import("./store.js").Store} store
 * @param {boolean} atOnce whether a person's change is written before anything else runs
 * @param {() => Save | null} current gives null when no game is running
 * @param {() => void} onNotKept
 */
export function createKeeper(store, atOnce, current, onNotKept) {
  /** The last good state. @type {Save | null} */
  let last = null;
  /** The keys of unreadable saves that could not be moved. @type {Set<string>} */
  const barred = new Set();
  let failing = false;
  let newPreferences = false;
  let timer = 0;

  /** @param {Save} save */
  function write(save) {
    const warned = failing;
    failing = barred.has(save.key) || store.write(save, newPreferences) === false;
    newPreferences &&= failing;
    markUntouched(false);
    if (failing && !warned) onNotKept();
  }

  function flush() {
    clearTimeout(timer);
    timer = 0;
    const save = current();
    if (!save) return;
    newPreferences ||= save.preferences !== last?.preferences;
    const changed = newPreferences || save.game !== last?.game;
    last = save;
    if (changed || failing) write(save);
  }

  /** Takes the game as it stands for the starting point, which is not worth a write. */
  function rest() {
    last = current() ?? last;
  }

  return {
    flush,
    rest,
    last: () => last,
    /** Forgets the game in memory, when another link is about to open. */
    drop() {
      last = null;
      failing = false;
    },
    /**
     * Follows the opening of a link. An earlier save stays until something changes;
     * without one, the seed that was drawn is kept at once.
     * @param {boolean} reloaded
     */
    opened(reloaded) {
      rest();
      if (!last) return;
      if (barred.has(last.key) || !store.read(last.key).game) write(last);
      else markUntouched(!reloaded);
    },
    /** @param {boolean} byPerson as opposed to playback */
    changed(byPerson) {
      timer ||= setTimeout(flush, PLAYBACK_DELAY);
      if (byPerson && atOnce) flush();
      else if (byPerson && (last?.game.length ?? 0) < QUICK_SIZE) queueMicrotask(() => timer && flush());
    },
    /** @param {string} key */
    setAside(key) {
      if (store.setAside(key) === false) barred.add(key);
    },
    forget() {
      store.forget();
      barred.clear();
      rest();
    },
  };
}
