// Takes pointer and key input from DOM events, in order, so that none is dropped.

// The phases of game/internal/host/driver/pointer.go.
const [DOWN, MOVE, UP, CANCEL] = ["0", "1", "2", "3"];

/** A click this soon after a pointer was let go is that pointer's own. */
const CLICK_DELAY = 700;

/**
 * @typedef {object} Receiver
 * @property {(phase: string, event: PointerEvent, urgent: boolean) => boolean} pointer
 * @property {(name: string) => boolean} key
 * @property {(id: string, value?: string) => void} send
 * @property {(file: File) => void} open
 */

/** @param {Event} event @param {string} selector */
const within = (event, selector) =>
  /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(selector) : null);

/**
 * @param {HTMLElement} host
 * @param {Receiver} game
 * @param {AbortSignal} signal
 */
export function listenToPointer(host, game, signal) {
  /** The press in progress. @type {PointerEvent | undefined} */
  let press;
  let grabbed = false;
  let releasedAt = -CLICK_DELAY;

  /** @param {string} phase @param {PointerEvent} event */
  function release(phase, event) {
    if (event.pointerId !== press?.pointerId) return;
    press = undefined;
    grabbed = false;
    releasedAt = phase === UP ? event.timeStamp : -CLICK_DELAY;
    game.pointer(phase, event, true);
  }

  /** @type {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) => void} */
  const on = (type, listener) => host.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    const area = within(event, ".area");
    if (!area || !event.isPrimary || event.button !== 0) return;
    // A number still being typed is sent first, since it may replace the tower.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    press = event;
    grabbed = game.pointer(DOWN, event, true);
    // With capture, a release outside the window still arrives.
    if (area.isConnected && event.isTrusted) area.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const area = within(event, ".area");
    if (press) {
      if (event.pointerId === press.pointerId) game.pointer(MOVE, event, false);
    } else if (area && area.id !== "board") {
      area.style.cursor = game.pointer(MOVE, event, false) ? "pointer" : "";
    }
  });
  on("pointerout", (event) => {
    if (!press && event.pointerType !== "touch" && within(event, ".area")) game.pointer(CANCEL, event, false);
  });
  on("pointerup", (event) => release(UP, event));
  on("pointercancel", (event) => release(CANCEL, event));
  on("lostpointercapture", (event) => event.target === within(event, ".area") && release(CANCEL, event));
  window.addEventListener("blur", () => press && release(CANCEL, press), { signal });

  // Only a finger that holds a disc stops the page from scrolling.
  on("touchmove", (event) => grabbed && event.cancelable && event.preventDefault());
  on("contextmenu", (event) => grabbed && event.preventDefault());

  // A keyboard or a screen reader presses a peg's button with no pointer at all.
  on("click", (event) => {
    const peg = within(event, "[data-peg]")?.dataset.peg;
    if (peg && (event.detail === 0 || event.timeStamp - releasedAt > CLICK_DELAY)) game.send(peg);
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {string} the key's name for the game, or "" if the focused control needs it
 */
function keyName(event) {
  const digit = /^Digit([1-6])$/.exec(event.code)?.[1]; // also on AZERTY, where digits need Shift
  if (event.altKey || within(event, "input:not([type=range]), textarea, dialog")) return "";
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
  if (/^[1-6]$/.test(event.key) || (digit && !event.shiftKey)) return event.repeat ? "" : (digit ?? event.key);
  if (event.key === "Escape") return event.key;
  if (within(event, "select, input, .scroll[tabindex]:focus")) return "";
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
      if (!area || event.ctrlKey) return;
      event.preventDefault();
      game.send(`wheel:${area.id}`, String(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 24)));
    },
    { signal, passive: false },
  );
  /** @param {DragEvent} event */
  const accept = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer.files[0]) game.open(event.dataTransfer.files[0]);
  };
  document.addEventListener("dragover", accept, { signal });
  document.addEventListener("drop", accept, { signal });
}
