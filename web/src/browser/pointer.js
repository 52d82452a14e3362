// Takes the mouse, pens and fingers from DOM events, in order. The game follows one at a time.
import { within } from "./input.js";

// The phases of game/internal/host/driver/pointer.go.
const [DOWN, MOVE, UP, CANCEL] = ["0", "1", "2", "3"];

/** A click this soon after a pointer was let go is that pointer's own. */
const CLICK_DELAY = 700;
/** A finger that stays within this many pixels is resting or tapping. */
const SLOP = 8;
/** A finger that stays down for longer than this was resting. */
const TAP_TIME = 500;

/** @param {PointerEvent} from @param {PointerEvent} to */
const hasMoved = (from, to) => Math.hypot(to.pageX - from.pageX, to.pageY - from.pageY) > SLOP;

/**
 * @param {HTMLElement} host
 * @param {import("./input.js").Receiver} game
 * @param {AbortSignal} signal
 */
export function listenToPointer(host, game, signal) {
  /** The press that the game follows. @type {PointerEvent | undefined} */
  let press;
  /**
   * The presses that came while it was down. On a whiteboard any of them may be a resting
   * hand, so one takes over only when it moves or taps.
   * @type {Map<number, PointerEvent>}
   */
  const waiting = new Map();
  let grabbed = false;
  let dragging = false;
  let releasedAt = -CLICK_DELAY;

  /** @param {string} phase @param {PointerEvent} event */
  function release(phase, event) {
    waiting.delete(event.pointerId);
    if (event.pointerId !== press?.pointerId) return;
    press = undefined;
    grabbed = false;
    dragging = false;
    releasedAt = phase === UP ? event.timeStamp : -CLICK_DELAY;
    game.pointer(phase, event, true);
  }

  /** @param {PointerEvent} down */
  function begin(down) {
    if (press) release(CANCEL, press);
    waiting.delete(down.pointerId);
    // A number still being typed is sent first, since it may replace the tower.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    press = down;
    grabbed = game.pointer(DOWN, down, true);
  }

  /** @type {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) => void} */
  const on = (type, listener) => host.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    const area = within(event, ".area");
    if (!area || event.button !== 0) return;
    // A primary pointer is the only one of its kind, so an earlier press of that kind has lost its release.
    const isAlone = !press || (event.isPrimary && event.pointerType === press.pointerType);
    if (isAlone) begin(event);
    else waiting.set(event.pointerId, event);
    // With capture, a release outside the window still arrives.
    if (area.isConnected && event.isTrusted) area.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const down = waiting.get(event.pointerId);
    if (down && !dragging && hasMoved(down, event)) begin(down);
    const area = within(event, ".area");
    if (event.pointerId === press?.pointerId) {
      dragging ||= grabbed && hasMoved(press, event);
      game.pointer(MOVE, event, false);
    } else if (!press && event.pointerType !== "touch" && area) {
      area.style.cursor = game.pointer(MOVE, event, false) ? "pointer" : "";
    }
  });
  on("pointerout", (event) => {
    if (!press && event.pointerType !== "touch" && within(event, ".area")) game.pointer(CANCEL, event, false);
  });
  on("pointerup", (event) => {
    const down = waiting.get(event.pointerId);
    if (down && !dragging && event.timeStamp - down.timeStamp < TAP_TIME) begin(down);
    release(UP, event);
  });
  on("pointercancel", (event) => release(CANCEL, event));
  on("lostpointercapture", (event) => event.target === within(event, ".area") && release(CANCEL, event));
  window.addEventListener("blur", () => press && release(CANCEL, press), { signal });

  // Only a finger that holds a disc stops the page from scrolling.
  on("touchmove", (event) => grabbed && event.cancelable && event.preventDefault());
  on("contextmenu", (event) => grabbed && event.preventDefault());

  // A keyboard or a screen reader presses a peg's button with no pointer at all.
  on("click", (event) => {
    const peg = within(event, "[data-peg]")?.dataset.peg;
    if (peg && (event.detail === 0 || event.timeStamp - releasedAt > CLICK_DELAY)) game.tell("control", peg);
  });
}
