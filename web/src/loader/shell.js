// The static part of index.html: it shows progress, and whatever stops the game.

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

/** @param {() => string[]} link */
export function createShell(link) {
  const page = document.documentElement;
  /** @type {HTMLElement | null} */
  let root = null;
  let state = "";
  let fraction = 0;
  /** @type {(button: string) => void} */
  let choose = () => {};

  /** Picks the language and theme as the game will. */
  function dress(preferences = "") {
    const queries = [preferences, ...link()];
    const languages = Object.keys(TITLES);
    const spoken = navigator.languages
      .map((tag) => tag.toLowerCase().split("-")[0])
      .find((tag) => languages.includes(tag));
    const theme = setting(queries, "theme", "auto|light|dark|projector") ?? "auto";
    const automatic = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    page.lang = setting(queries, "lang", `(?:${languages.join("|")})(?![a-z])`) ?? spoken ?? "en";
    page.dataset.theme = theme === "auto" ? automatic : theme;
    document.title = TITLES[page.lang];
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
      const button = /** @type {Element} */ (event.target).closest("button");
      if (button) choose(button.value);
    };
    update();
  });
  parsing.observe(page, { childList: true, subtree: true });

  return {
    dress,
    /** @param {number} done from 0 to 1 */
    progress(done) {
      fraction = done;
      state = done < 1 ? "loading" : "starting";
      update();
    },
    /**
     * Shows a message, bringing the shell back if need be.
     * @param {string} name a data-when of index.html
     * @returns {Promise<string>} the value of the button that is pressed
     */
    say(name) {
      state = name;
      update();
      if (root && !root.isConnected) {
        document.body.prepend(root);
        const button = /** @type {HTMLElement | null} */ (root.querySelector("button:not([hidden])"));
        if (document.hasFocus()) button?.focus({ preventScroll: true });
      }
      return new Promise((resolve) => {
        choose = resolve;
      });
    },
    /** The words on show, for a script that waits on the game. */
    message: () => root?.querySelector(".note:not([hidden]) [lang=en]")?.textContent ?? state,
    remove: () => root?.remove(),
  };
}
