import { element } from "./dom.js";

// The marks of game/internal/kit/locale/marks.go. Nothing else in a text is markup.
const BOLD = "\x01";
const POWER = "\x02";
const CHIP = "\x03";

let powerWords = "^";

/** @param {string} words how the page's language says "to the power of" */
export function setPowerWords(words) {
  powerWords = ` ${words} `;
}

/** @param {string} text @returns {(Node | string)[]} */
function chips(text) {
  return text.split(CHIP).map((label, i) => {
    if (i % 2 === 0) return label;
    const disc = Number(label) || label.charCodeAt(0) - 96;
    return element("b", { className: `chip disc-${((disc - 1) % 8) + 1} ${disc % 2 ? "odd" : "even"}` }, label);
  });
}

/**
 * Returns marked text as DOM nodes.
 * @param {string} [text]
 * @returns {(Node | string)[]}
 */
export function rich(text = "") {
  return text.split(BOLD).flatMap((stretch, i) => {
    const parts = stretch.split(POWER).flatMap(
      (run, j) =>
        /** @type {(Node | string)[]} */
        (j % 2 ? [element("span", { className: "unseen" }, powerWords), element("sup", {}, run)] : chips(run)),
    );
    return i % 2 ? [element("strong", {}, ...parts)] : parts;
  });
}

/**
 * Returns a label, in which powers are written 2^n, as it should be read aloud.
 * @param {string} [label]
 */
export function spoken(label = "") {
  return label.replace(/(\d)\^/g, `$1${powerWords}`);
}
