// A table of marks, and the cells of its key: see game/internal/kit/ui/marks.go.
import { attribute, element, icon } from "./dom.js";

/**
 * @template {HTMLElement} Box
 * @param {Box} box
 * @param {Cell} cell
 */
function fill(box, { text = "", icon: path, label, style = "" }) {
  const shown = element("span", { className: `cell ${style}` }, element("span", {}, text), path ? icon(path) : "");
  attribute(shown, "aria-hidden", Boolean(label) && "true");
  attribute(shown, "title", label);
  box.replaceChildren(shown, label ? element("span", { className: "unseen" }, label) : "");
  return box;
}

/** @type {import("./blocks.js").Maker} */
export function marks(first, link) {
  const root = element("table");
  root.onclick = ({ target }) => {
    const box = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-column]"));
    if (box) link.send(first.id, box.dataset.column);
  };
  return {
    root,
    update({ cells = [], level: headings = 1, label, value }) {
      const rows = cells.map((row, i) => {
        const boxes = row.map((cell, column) => {
          const heads = i < headings ? (cell.span ? "colgroup" : "col") : column === 0 && "row";
          const box = fill(element(heads && cell.text ? "th" : "td"), cell);
          attribute(box, "scope", Boolean(cell.text) && heads);
          attribute(box, "colspan", cell.span);
          attribute(box, "data-column", Boolean(value) && column > 0 && column);
          box.classList.toggle("chosen", String(column) === value);
          return box;
        });
        return element("tr", {}, ...boxes);
      });
      attribute(root, "aria-label", label);
      root.replaceChildren(
        element("thead", {}, ...rows.slice(0, headings)),
        element("tbody", {}, ...rows.slice(headings, -1)),
        element("tfoot", {}, ...rows.slice(-1)),
      );
    },
  };
}

/** @type {import("./blocks.js").Maker} */
export function mark() {
  const root = element("span", { ariaHidden: "true" });
  return { root, update: ({ cells = [[{}]] }) => fill(root, cells[0][0]) };
}
