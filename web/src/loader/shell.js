// The static part of index.html: it shows the first board, progress, and whatever stops the game.
import { createFirstBoard } from "./first-board/first-board.js";
import { LANGUAGES, listenForWords, named, preferredOf, spoken, word } from "./words.js";

/** @typedef {ReturnType<typeof createShell>} Shell */

/**
 * Returns what the last of the queries gives for a setting, if it is a valid value.
 * @param {string[]} queries
 * @param {string} name
 * @param {string} values
 */
function setting(queries, name, values) {
  const pattern = new RegExp(`.*(?:^|[?#&;])(?:\\s|%20)*${name}(?:\\s|%20)*=(?:[\\s+]|%20)*(${values})`);
  return pattern.exec(queries.join("&").toLowerCase())?.[1];
}

/**
 * @param {() => string[]} link
 * @param {string} folder of this version's files
 */
export function createShell(link, folder) {
  const page = document.documentElement;
  /** @type {HTMLElement | null} */
  let root = null;
  /** Until the game has taken its place. @type {import("./first-board/first-board.js").FirstBoard | undefined} */
  let firstBoard;
  let state = "";
  let fraction = 0;
  /** @type {(button: string) => void} */
  let choose = () => {};
  const awaitWords = listenForWords(folder, translate);

  /** Picks the language and theme as the game will. */
  function dress(preferences = "") {
    const queries = [preferences, ...link()];
    const theme = setting(queries, "theme", "auto|light|dark|projector") ?? "auto";
    const automatic = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const asked = queries.map((query) => named(LANGUAGES, setting([query], "lang", "[a-z_@-]+") ?? ""));
    page.lang = asked.filter((code) => code).pop() ?? preferredOf(LANGUAGES);
    page.dataset.theme = theme === "auto" ? automatic : theme;
    document.title = word("title");
    translate();
  }

  function translate() {
    const waiting = awaitWords();
    if (!root) return;
    // Once the game has taken over, the title is its own.
    if (firstBoard) document.title = word("title");
    root.classList.toggle("awaiting-words", waiting);
    root.lang = spoken();
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-say]"))) {
      const text = word(String(part.dataset.say));
      // Writing the same words again would have them read aloud again.
      if (part.textContent !== text) part.textContent = text;
    }
    firstBoard?.show();
  }

  function update() {
    if (!root) return;
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-when]"))) {
      part.hidden = !part.dataset.when?.split(" ").includes(state);
    }
    /** @type {HTMLProgressElement} */ (root.querySelector("progress")).value = fraction;
  }

  // This script runs first, so that the shell is never painted in the wrong language.
  dress();
  const parsing = new MutationObserver(() => {
    if (!document.getElementById("game")) return;
    parsing.disconnect();
    root = /** @type {HTMLElement} */ (document.getElementById("shell"));
    root.onclick = (event) => {
      const button = /** @type {Element} */ (event.target).closest("button[data-when]");
      if (button instanceof HTMLButtonElement) choose(button.value);
    };
    translate();
    update();
    // This comes last, since it may throw in a browser that is too old.
    firstBoard = createFirstBoard(/** @type {HTMLElement} */ (root.querySelector("#first-board")), link);
  });
  parsing.observe(page, { childList: true, subtree: true });

  function stopFirstBoard() {
    firstBoard?.stop();
    firstBoard = undefined;
  }

  /** The shell can come back with a message, but the first board does not. */
  function remove() {
    stopFirstBoard();
    root?.querySelector("#first-board")?.remove();
    root?.classList.remove("leaving");
    root?.remove();
  }

  return {
    dress,
    preferredOf,
    remove,
    firstBoard: () => firstBoard,
    /**
     * Leaves only the first board's picture, over the game, so that no frame is without one.
     * @param {Promise<void>} drawn resolves when the game has its own
     */
    giveWay(drawn) {
      stopFirstBoard();
      root?.classList.add("leaving");
      drawn.then(() => root?.classList.contains("leaving") && remove());
    },
    /** @param {number} done from 0 to 1 */
    progress(done) {
      const next = done < 1 ? "loading" : "starting";
      // A download comes in thousands of chunks, and painting the bar for each would hold up unpacking them.
      if (next === state && Math.abs(done - fraction) < 0.02) return;
      fraction = done;
      state = next;
      update();
    },
    /**
     * Shows a message, bringing the shell back if need be.
     * @param {string} name a data-when of index.html
     * @returns {Promise<string>} the value of the button that is pressed
     */
    say(name) {
      state = name;
      if (root?.classList.contains("leaving")) remove();
      translate();
      update();
      if (root && !root.isConnected) {
        document.body.prepend(root);
        const button = /** @type {HTMLElement | null} */ (root.querySelector("button[data-when]:not([hidden])"));
        if (document.hasFocus()) button?.focus({ preventScroll: true });
      }
      return new Promise((resolve) => {
        choose = resolve;
      });
    },
    /** The words on show, for a script that waits on the game. */
    message: () => word(`loader.${state}`, "en") || state,
  };
}
