// Decides when the game is saved, and holds its last good state in memory.
// The game itself writes to local storage, and merges with what other tabs have written.
import { PREFIX } from "./items.js";

/** @typedef {{key: string, game: string, preferences: string, pupils: string}} Save */

/**
 * A learning platform's store, which takes the place of local storage. No method throws.
 * @typedef {object} PlatformStore
 * @property {(key: string) => {game: string, preferences: string}} read gives "" for what is missing
 * @property {(save: Save) => boolean} write reports whether the save was kept
 * @property {(key: string) => void} setAside moves an unreadable save out of the way
 */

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
 * @param {PlatformStore | null} platform
 * @param {import("../engine/engine.js").Engine["call"]} call gives null when no game is running
 * @param {() => void} onNews is called when keeping has changed the game
 */
export function createKeeper(platform, call, onNews) {
  /** The last good state. @type {Save | null} */
  let last = null;
  let failing = false;
  let timer = 0;

  /** @param {PlatformStore} store @param {Save} save */
  function writeToPlatform(store, save) {
    failing = !store.write(save);
    markUntouched(false);
    if (call("kept", failing ? "0" : "1")) onNews();
  }

  function flush() {
    clearTimeout(timer);
    timer = 0;
    // Frames side by side on a page each keep their own game; one in a tab left behind catches up.
    const catchUp = parent === window || document.hidden;
    /** @type {{save: Save, wrote: boolean, news: boolean} | null} */
    const kept = call("keep", catchUp ? "1" : "0");
    if (!kept) return;
    const changed = kept.save.game !== last?.game || kept.save.preferences !== last?.preferences;
    last = kept.save;
    if (platform && (changed || failing)) writeToPlatform(platform, last);
    if (kept.wrote) markUntouched(false);
    if (kept.news) onNews();
  }

  window.addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && flush());
  // A page that was frozen has missed those events.
  window.addEventListener("focus", flush);
  window.addEventListener("pageshow", flush);

  return {
    flush,
    /** Writes to a platform even if nothing has changed. */
    resend() {
      failing = true;
      flush();
    },
    last: () => last,
    /** Forgets the game in memory, when another link is about to open. */
    drop() {
      last = null;
      failing = false;
    },
    /**
     * Comes after the opening of a link. An earlier save stays until something changes;
     * without one, the seed that was drawn is kept at once.
     * @param {boolean} reloaded
     */
    opened(reloaded) {
      markUntouched(!reloaded);
      // A platform is written to once the game has what only its save holds.
      if (!platform) flush();
    },
    /** @param {boolean} byPerson as opposed to playback */
    changed(byPerson) {
      timer ||= setTimeout(flush, PLAYBACK_DELAY);
      if (byPerson && platform) flush();
      else if (byPerson && (last?.game.length ?? 0) < QUICK_SIZE) queueMicrotask(() => timer && flush());
    },
  };
}
