// Taps, drags and keys on the first board, with the meanings that the game gives them:
// see game/internal/host/driver/pointer.go.

/** How far a press may wander and still be a tap. */
const SLOP = 8;
/** How far outside the board a disc may be let go and still land. */
const DROP_MARGIN = 32;
/** A click this soon after a pointer was let go is that pointer's own. */
const CLICK_DELAY = 700;
/** A disc that is let go has landed after this long: see styles/shell.css. */
const LANDING_TIME = 250;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {HTMLElement} area
 * @param {import("./tower.js").Tower} tower
 * @param {import("./picture.js").Picture} picture
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function listenToHand(area, tower, picture, onChange, signal) {
  /** @type {{id: number, start: Point, peg: number, holds: boolean, hadLifted: boolean, wandered: boolean} | undefined} */
  let press;
  let releasedAt = -CLICK_DELAY;
  let onRelease = () => {};

  /** @param {PointerEvent} event @returns {Point} */
  function locate(event) {
    const { left, top } = area.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Point} a @param {Point} b */
  const areApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) > SLOP;

  /** @param {number} peg */
  function tap(peg) {
    tower.tap(peg);
    onChange();
  }

  /** @param {number} peg or 0 to put the disc back */
  function drop(peg) {
    tower.drop(peg);
    onChange();
  }

  /** @param {PointerEvent} [event] nothing if the press was cancelled */
  function release(event) {
    if (!press) return;
    const { start, peg, holds, hadLifted, wandered } = press;
    press = undefined;
    onRelease();
    if (!event) return holds ? drop(0) : undefined;
    releasedAt = event.timeStamp;
    const at = locate(event);
    // A quick flick may arrive with no move between its ends.
    if (holds && (wandered || areApart(start, at))) drop(picture.pegAt(at, DROP_MARGIN));
    else if ((!holds || hadLifted) && picture.pegAt(at, 0) === peg) tap(peg);
  }

  /** @type {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) => void} */
  const on = (type, listener) => area.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    // A second finger waits for the first, unless that one only rests on the board.
    if (event.button !== 0 || (press?.holds && !event.isPrimary)) return;
    release();
    const start = locate(event);
    const peg = picture.pegAt(start, DROP_MARGIN);
    const hadLifted = tower.lifted === peg;
    // A finger takes hold only on the discs, so the rest of the board still scrolls the page.
    const reaches = event.pointerType !== "touch" || picture.isOnDiscs(start, peg);
    const holds = (!tower.lifted || hadLifted) && tower.top(peg) !== 0 && reaches;
    press = { id: event.pointerId, start, peg, holds, hadLifted, wandered: false };
    if (holds && !hadLifted) tap(peg);
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (event.pointerId !== press?.id || !press.holds) return;
    const at = locate(event);
    press.wandered ||= areApart(press.start, at);
    if (press.wandered) picture.draw(at);
  });
  on("pointerup", (event) => event.pointerId === press?.id && release(event));
  on("pointercancel", (event) => event.pointerId === press?.id && release());
  window.addEventListener("blur", () => release(), { signal });
  on("touchmove", (event) => press?.holds && event.cancelable && event.preventDefault());
  on("contextmenu", (event) => (press?.holds ? event.preventDefault() : release()));
  // The click that follows a finger comes late enough to land on the game that has taken over.
  on("touchend", (event) => event.cancelable && event.preventDefault());

  // A keyboard or a screen reader presses a peg's button with no pointer at all.
  on("click", (event) => {
    const peg = /** @type {Element} */ (event.target).closest("button")?.value;
    if (peg && (event.detail === 0 || event.timeStamp - releasedAt > CLICK_DELAY)) tap(Number(peg));
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // A game that waits behind the warm-up must not hear its keys.
    event.stopPropagation();
    if (event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    const place = event.shiftKey ? undefined : /^Digit([1-3])$/.exec(event.code)?.[1]; // on AZERTY digits need Shift
    const digit = place ?? /^[1-3]$/.exec(event.key)?.[0];
    if (digit) tap(Number(digit));
    else if (event.key === "Escape" && tower.lifted) drop(0);
  }
  window.addEventListener("keydown", onKey, { signal, capture: true });

  return {
    /** Resolves when no pointer is down, and the disc that one let go has landed. */
    async atRest() {
      while (press) {
        await new Promise((resolve) => {
          onRelease = () => setTimeout(resolve, LANDING_TIME);
        });
      }
    },
  };
}
