// The teachers' guide: in its dialog, and on paper.
import { arrived } from "../engine/languages.js";
import { element } from "../presenter/dom.js";

/** Which button was last pressed. The guide reopens there. */
let lastStep = -1;

/**
 * Returns the teachers' guide, in English if the language has none of its own.
 * @param {string} value the language, and then "share" if its links may lead to Share
 * @param {(query: string) => void} share
 */
export function guide(value, share) {
  const [wanted, mayShare] = value.split(" ");
  const { guide: html, guideLang } = arrived[wanted];
  // The packer made this HTML from docs/; nothing in it comes from a link, a file or a pupil.
  const { content } = element("template", { innerHTML: html });
  for (const block of content.children) block.setAttribute("lang", guideLang);
  for (const [step, button] of content.querySelectorAll("button").entries()) {
    if (!mayShare) {
      button.remove();
      continue;
    }
    // A screen reader's list of buttons would otherwise be one word, many times over.
    button.setAttribute("aria-label", `${button.textContent}: ${button.parentElement?.firstElementChild?.textContent}`);
    button.addEventListener("click", () => {
      lastStep = step;
      share(button.value);
    });
    if (step === lastStep) queueMicrotask(() => button.focus());
  }
  return [...content.children];
}

/** Returns the guide that is open, whole: its dialog would print only what is in sight. @param {HTMLElement} shown */
export function guidePaper(shown) {
  const title = element("h2", {}, shown.closest("dialog")?.querySelector("h2")?.textContent ?? "");
  const paper = element("div", { className: "guide-paper" }, title);
  for (const block of shown.children) paper.append(block.cloneNode(true));
  for (const button of paper.querySelectorAll("button")) button.remove();
  return paper;
}
