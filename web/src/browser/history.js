// Gives each screen, lesson and dialog an entry in the browser's history, so that Back stays in the game.
// The address never changes, and a framed game keeps out of its host's history altogether.

/**
 * What history.state holds for this file.
 * @typedef {object} Entry
 * @property {Place} [place]
 * @property {Place} [before] the place of the entry before, if that one is ours
 */

/** @param {Place} [a] @param {Place} [b] */
const isSame = (a, b) => Boolean(a && b && a.screen === b.screen && a.page === b.page && a.covered === b.covered);

/**
 * A dialog that is closed leaves its entry as a twin of the one before. Removing it would take a
 * history.back(), which could cancel a navigation that the reader has just begun; it is reused instead.
 * @param {Entry} entry
 */
const isSpare = ({ place, before }) => isSame(place, before);

/** @param {(place: Place) => void} goTo shows a place, and calls record with where the game then is */
export function createHistory(goTo) {
  const isOwn = parent === window;
  /** The entry that the reader is at. @type {Entry} */
  let current = {};
  let address = location.href;
  let replacing = true;

  /** Is called with every tree's place. @param {Place} place */
  function record(place) {
    // A link that opens in Present has no entry of ours behind it, for Back to uncover.
    if (isOwn && place.covered && !current.place && !history.state?.place) record({ ...place, covered: false });
    const replace = replacing || current.place?.covered || isSpare(current);
    const isKnown = !replacing && isSame(place, current.place);
    replacing = false;
    if (!isOwn || isKnown) return;
    current = { place, before: replace ? history.state?.before : current.place };
    address = location.href;
    try {
      // The rest of the state is storage/autosave.js's.
      history[replace ? "replaceState" : "pushState"]({ ...history.state, ...current }, "");
    } catch {
      // Safari refuses after a hundred changes in quick succession; the game goes on.
    }
  }

  window.addEventListener("popstate", () => {
    const left = current;
    const isOtherLink = location.href !== address;
    address = location.href;
    replacing = true;
    /** @type {Entry} */
    const { place } = history.state ?? {};
    // Another fragment is an anchor, or a link that main.js is about to open.
    if (!isOwn || !place || isOtherLink) return;
    for (const dialog of document.querySelectorAll("dialog")) if (dialog.parentNode === document.body) dialog.close();
    goTo(place);
    // Nothing has changed on the screen, so the reader wanted to go further back.
    if (isSpare(left) && isSame(left.place, place)) history.back();
  });

  return {
    record,
    /** The next place is not the reader's doing, as when a link opens, and takes no new entry. */
    replaceNext() {
      replacing = true;
    },
  };
}
