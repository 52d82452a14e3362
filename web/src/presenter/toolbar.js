// A toolbar's buttons are one stop for the Tab key. The arrow keys go among them, and to other toolbars.

/** @param {Element} [toolbar] */
const buttonsOf = (toolbar) => [...(toolbar?.querySelectorAll("button") ?? [])];

/** @param {HTMLElement} toolbar @param {KeyboardEvent} event @returns {HTMLElement | undefined} where a key leads */
function destination(toolbar, { key, target }) {
  const buttons = buttonsOf(toolbar);
  const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (target));
  const across = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (across) {
    const toolbars = [...document.querySelectorAll(".toolbar")];
    const others = buttonsOf(toolbars[toolbars.indexOf(toolbar) + across]);
    return others[Math.min(place, others.length - 1)];
  }
  return buttons[{ ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: buttons.length - 1 }[key] ?? -1];
}

/** @param {HTMLElement} toolbar */
export function listenAsToolbar(toolbar) {
  toolbar.addEventListener("focusin", ({ target }) => {
    for (const button of buttonsOf(toolbar)) button.tabIndex = button === target ? 0 : -1;
  });
  toolbar.addEventListener("keydown", (event) => {
    const next = !event.altKey && !event.ctrlKey && !event.metaKey && destination(toolbar, event);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.closest(".tile")?.scrollIntoView({ block: "nearest" });
  });
}
