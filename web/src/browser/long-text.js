// Keeps a long paste, drop or insertion out of every field, since the browser would freeze while laying it out.
import { within } from "./input.js";

/**
 * Text beyond a field's limit is refused. Beyond its capacity, it goes to the game as a file.
 * @param {HTMLElement} host
 * @param {import("./input.js").Receiver} game
 * @param {AbortSignal} signal
 */
export function listenToLongText(host, game, signal) {
  /** @param {Event} event @param {string | null | undefined} text */
  function intercept(event, text) {
    const field = within(event, "[data-limit]");
    if (!field || !text) return;
    // The editor keeps its text to itself, so the game checks its total afterwards.
    const input = /** @type {Partial<HTMLInputElement>} */ (event.target);
    const held = input.value ?? "";
    const parts = [held.slice(0, input.selectionStart ?? 0), text, held.slice(input.selectionEnd ?? 0)];
    const length = parts[0].length + text.length + parts[2].length;
    const tooLong = length > Math.max(Number(field.dataset.limit), held.length);
    if (!tooLong && length <= Number(field.dataset.capacity ?? length)) return;
    event.preventDefault();
    event.stopPropagation();
    if (tooLong) game.tell("too-long", field.id);
    else game.open([new File(parts, "")]);
  }
  const first = { signal, capture: true };
  host.addEventListener("paste", (event) => intercept(event, event.clipboardData?.getData("text/plain")), first);
  host.addEventListener("drop", (event) => intercept(event, event.dataTransfer?.getData("text/plain")), first);
  host.addEventListener("beforeinput", (event) => intercept(event, event.data), first);
}
