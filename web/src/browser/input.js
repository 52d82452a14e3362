// Takes keys, the wheel and dropped files from DOM events, in order, so that none is dropped.
import { dropped } from "./files.js";

/**
 * @typedef {object} Receiver
 * @property {(phase: string, event: PointerEvent, urgent: boolean) => boolean} pointer
 * @property {(name: string) => boolean} key
 * @property {(call: string, ...args: string[]) => unknown} tell makes a call, shows its effect and returns its answer
 * @property {(given: import("./files.js").Given[]) => void} open
 */

/** @param {Event} event @param {string} selector */
export const within = (event, selector) =>
  /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);

/**
 * @param {KeyboardEvent} event
 * @returns {string} the key's name for the game, or "" if the focused control needs it
 */
function keyName(event) {
  const digit = /^Digit([1-6])$/.exec(event.code)?.[1]; // also on AZERTY, where digits need Shift
  if (event.altKey || within(event, "input:not([type=range]), textarea, [contenteditable], dialog")) return "";
  if (within(event, ".blocks-pad, .blocklyDropDownDiv, .blocklyWidgetDiv")) return "";
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
  if (/^[1-6]$/.test(event.key) || (digit && !event.shiftKey)) return event.repeat ? "" : (digit ?? event.key);
  if (event.key === "Escape") return event.key;
  if (within(event, "select, input")) return "";
  // A group that was reached with Tab scrolls with these. One that merely inherited the focus does not.
  if (/^(Arrow|Home|End| )/.test(event.key) && within(event, '.scroll[tabindex="0"]:focus')) return "";
  if (event.key === " " && within(event, "button, a")) return "";
  // On a page that scrolls, these keys keep their usual meaning.
  if ([" ", "Home", "End"].includes(event.key) && !document.querySelector("#root.fixed")) return "";
  return event.key.length === 1 ? event.key.toLowerCase() : event.key;
}

/**
 * @param {Receiver} game
 * @param {AbortSignal} signal
 */
export function listenToKeys(game, signal) {
  document.addEventListener(
    "keydown",
    (event) => {
      const name = keyName(event);
      if (name && game.key(name)) event.preventDefault();
    },
    { signal },
  );
}

/**
 * @param {HTMLElement} host
 * @param {Receiver} game
 * @param {AbortSignal} signal
 */
export function listenToWheelAndDrops(host, game, signal) {
  host.addEventListener(
    "wheel",
    (event) => {
      const area = within(event, ".area.wheel");
      // A turn of the wheel that is already scrolling the page cannot be cancelled, and stays the page's.
      if (!area || event.ctrlKey || !event.cancelable) return;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 24);
      if (game.tell("scroll", area.id, String(pixels))) event.preventDefault();
    },
    { signal, passive: false },
  );
  /** @param {DragEvent} event */
  const accept = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") game.open(dropped(event.dataTransfer));
  };
  document.addEventListener("dragover", accept, { signal });
  document.addEventListener("drop", accept, { signal });
}
