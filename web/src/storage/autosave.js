// Decides when the game is saved, and holds its last good state for the next engine.
// The game itself reads, merges and writes: see game/internal/model/save.
import { PREFIX } from "./items.js";

/** Playback changes the game many times a second, and is saved this often. */
const PLAYBACK_DELAY = 500;
/** A save longer than this takes long enough to delay a move's first frame, and so waits. */
const QUICK_SIZE = 16_000;

/** Reports whether the reader has reloaded the page, as opposed to ../loader/kept-copy.js. */
export function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const { untouched, ...rest } = history.state ?? {};
  if (untouched) history.replaceState(rest, "");
  return /reload|back/.test(navigation?.type) && !untouched;
}

/**
 * @param {import("../engine/engine.js").Engine["call"]} call gives null when no game is running
 * @param {() => void} onSaved
 * @param {() => void} onNews is called when saving has changed the game
 */
export function createAutosave(call, onSaved, onNews) {
  /** See Handover in game/internal/shell/launch.go. @type {{Saved: string} | undefined} */
  let handover;
  let timer = 0;

  function flush() {
    clearTimeout(timer);
    timer = 0;
    // Frames side by side on a page each keep their own game; one in a tab left behind catches up.
    const catchUp = parent === window || document.hidden;
    /** @type {{handover: {Saved: string}, news: boolean} | null} */
    const kept = call("keep", catchUp ? "1" : "0");
    if (!kept) return;
    handover = kept.handover;
    onSaved();
    if (kept.news) onNews();
  }

  window.addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && flush());
  // A page that was frozen has missed those events.
  window.addEventListener("focus", flush);
  window.addEventListener("pageshow", flush);

  return {
    flush,
    /** @param {boolean} sameGame whether the next engine carries on with the game on show */
    handover: (sameGame) => (sameGame ? handover : { ...handover, Saved: "" }),
    /** @param {boolean} byPerson as opposed to playback */
    changed(byPerson) {
      timer ||= setTimeout(flush, PLAYBACK_DELAY);
      if (byPerson && (handover?.Saved.length ?? 0) < QUICK_SIZE) queueMicrotask(() => timer && flush());
    },
  };
}
