// Keeps the second half of a double tap, or a held key, off whatever the first has just put in its way,
// and an input method's keys off the game.
import { element } from "../presenter/dom.js";

/** Two taps this close in milliseconds are one gesture. */
const DOUBLE_TAP = 450;

/**
 * @param {HTMLElement} host
 * @param {() => string} subject names what the screen is about, which can change under the same controls
 * @param {AbortSignal} signal
 */
export function guardPresses(host, subject, signal) {
  const shield = element("div", { className: "shield" });
  let timer = 0;
  /** What the last press landed on. @type {ReturnType<typeof lookAt> | undefined} */
  let pressed;

  /** @param {MouseEvent} event */
  function lookAt({ clientX, clientY }) {
    const hit = document.elementFromPoint(clientX, clientY);
    const target = hit?.closest(".area") ?? hit?.closest("button, input, select, textarea, dialog") ?? null;
    // Every part of an area means something else once it has moved.
    const top = target?.matches(".area") ? Math.round(target.getBoundingClientRect().top) : 0;
    return { target, top, subject: subject() };
  }

  const lowerSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP);
  };

  /** @param {MouseEvent} event */
  function raiseIfChanged(event) {
    const before = pressed;
    if (!before?.target || shield.isConnected) return;
    const now = lookAt(event);
    const isSame = now.target === before.target && now.top === before.top && now.subject === before.subject;
    if (isSame && !before.target.matches(".once")) return;
    pressed = undefined;
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    // Nothing outside an open dialog takes a press, and one on its backdrop would close it.
    ([...document.querySelectorAll("dialog[open]")].pop() ?? host).append(shield);
    lowerSoon();
  }

  /** @type {<K extends keyof DocumentEventMap>(type: K, listener: (event: DocumentEventMap[K]) => void, capture?: boolean) => void} */
  const on = (type, listener, capture = false) => document.addEventListener(type, listener, { signal, capture });

  /** @param {PointerEvent} event */
  function onDown(event) {
    pressed = event.target === shield ? undefined : lookAt(event);
    // The shield outlasts a press on it, or the click would go through.
    if (event.target === shield) lowerSoon();
    else shield.remove();
  }
  on("pointerdown", onDown, true);
  on("mousedown", (event) => event.target === shield && event.preventDefault());
  // An area has acted by the time of the release, and a button by the end of the click.
  on("pointerup", (event) => pressed?.target?.matches(".area") && raiseIfChanged(event));
  on("click", (event) => event.detail > 0 && raiseIfChanged(event));

  /** @type {{target: EventTarget | null, subject: string} | undefined} */
  let keyed;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // These keys belong to an input method. Safari has ended the composition by then, and only the code tells.
    const composing = event.isComposing || event.keyCode === 229;
    if (composing && event.target instanceof HTMLInputElement) return event.stopPropagation();
    if (event.key !== "Enter") return;
    if (!event.repeat) keyed = { target: event.target, subject: subject() };
    if (event.target === keyed?.target && subject() === keyed.subject) return;
    event.preventDefault();
    event.stopPropagation();
  }
  on("keydown", onKey, true);
  signal.addEventListener("abort", () => shield.remove());
}
