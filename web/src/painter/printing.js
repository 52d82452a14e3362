// The one canvas lies over the screen's layout, which is not the paper's. So while the
// page is printed it is laid out for paper, and each area holds a picture of its own.
import { element } from "../presenter/dom.js";

/** A4 and Letter both have this much room inside their margins, in CSS pixels. styles/print.css has the width too. */
const PAPER = "672 930";
/** Nearly 400 dots to the inch. Chromium rounds any scale but a power of two. */
const DENSITY = 4;

/** A table or a program may run over several sheets, and so must what holds it. Older browsers have no :has(). */
function markHolders() {
  for (const kind of ["marks", "editor"]) {
    for (const long of document.querySelectorAll(`#root .${kind}`)) {
      for (let holder = long.parentElement; holder; holder = holder.parentElement) holder.dataset.holds = kind;
    }
  }
}

/**
 * @param {object} game
 * @param {(fact: string, value: string) => void} game.report tells the game about the device
 * @param {() => {element: HTMLElement, box: import("./paint.js").Box}[]} game.areas
 * @param {ReturnType<typeof import("./paint.js").createPainter>} game.paint
 * @param {() => void} game.measure reports the window's size again
 * @param {AbortSignal} signal
 */
export function listenToPrinting({ report, areas, paint, measure }, signal) {
  const page = document.documentElement;
  /** @type {HTMLCanvasElement[]} */
  let pictures = [];
  /** Where the screen was scrolled to, while it is laid out for paper. @type {ScrollToOptions | undefined} */
  let scrolled;

  function prepare() {
    // A worksheet or a summary is printed instead of the page.
    if (scrolled || document.getElementById("printout")) return;
    scrolled = { left: scrollX, top: scrollY };
    // A frame keeps its size on its host's paper.
    if (parent === window) {
      page.classList.add("on-paper");
      report("size", PAPER);
    }
    report("printing", "1");
    markHolders();
    pictures = areas().map(({ element: area, box }) => {
      const [width, height] = [box.w, box.h].map((length) => Math.max(1, Math.round(length * DENSITY)));
      const picture = element("canvas", { className: "printed", width, height });
      paint(picture, DENSITY, box);
      return area.appendChild(picture);
    });
  }

  function restore() {
    if (!scrolled) return;
    for (const picture of pictures.splice(0)) picture.remove();
    for (const holder of document.querySelectorAll("[data-holds]")) holder.removeAttribute("data-holds");
    page.classList.remove("on-paper");
    report("printing", "0");
    measure();
    scrollTo(scrolled);
    scrolled = undefined;
  }

  window.addEventListener("beforeprint", prepare, { signal });
  window.addEventListener("afterprint", restore, { signal });
  signal.addEventListener("abort", () => page.classList.remove("on-paper"));
}
