// The board that can be played while the game downloads. ../../engine/hand-over.js passes it on to the game.

import { hidesMenu, isWarmUp } from "./forecast.js";
import { listenToHand } from "./hand.js";
import { createPicture } from "./picture.js";
import { createTower } from "./tower.js";
import { announcement, movesWord, pegName, sentence } from "./words.js";

/** @typedef {ReturnType<typeof createFirstBoard>} FirstBoard */

/**
 * @param {HTMLElement} root its part of index.html
 * @param {() => string[]} link
 */
export function createFirstBoard(root, link) {
  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (root.querySelector(`.first-${name}`));
  /** A live region reads out whatever is written to it, changed or not. @param {string} name @param {string} text */
  const write = (name, text) => {
    if (part(name).textContent !== text) part(name).textContent = text;
  };
  root.hidden = false;
  const area = part("area");
  const pegs = [...area.querySelectorAll("button")];
  const tower = createTower();
  const picture = createPicture(area, tower);
  const stopping = new AbortController();

  function show() {
    picture.draw();
    for (const [i, peg] of pegs.entries()) {
      peg.setAttribute("aria-label", pegName(tower, i + 1));
      peg.setAttribute("aria-pressed", String(tower.lifted === i + 1));
    }
    write("count", String(tower.moves.length));
    write("moves", movesWord(tower));
    write("sentence", sentence(tower));
    write("announcement", announcement(tower));
    part("sentence").dataset.refusal = tower.refusal;
  }

  function onChange() {
    root.classList.add("touched");
    show();
  }

  const markWarmUp = () => root.classList.add("warm-up");
  function readLink() {
    if (isWarmUp(link())) markWarmUp();
    root.parentElement?.classList.toggle("no-menu", hidesMenu(link()));
  }

  const { atRest } = listenToHand(area, tower, picture, onChange, stopping.signal);
  window.addEventListener("hashchange", readLink, { signal: stopping.signal });
  readLink();
  show();
  const resizing = new ResizeObserver(() => picture.draw());
  resizing.observe(area);

  return {
    tower,
    show,
    atRest,
    markWarmUp,
    isWarmUp: () => root.classList.contains("warm-up"),
    isTouched: () => root.classList.contains("touched"),
    /** The peg that has the focus, or 0. */
    focusedPeg: () => (document.hasFocus() ? pegs.findIndex((peg) => peg.matches(":focus")) + 1 : 0),
    stop() {
      stopping.abort();
      resizing.disconnect();
    },
  };
}
