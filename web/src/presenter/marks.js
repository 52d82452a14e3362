// A table of marks, and the cells of its key: see game/internal/kit/ui/marks.go.
import { arrange, attribute, element, icon } from "./dom.js";

/**
 * @template {HTMLElement} Box
 * @param {Box} box
 * @param {Cell} cell
 */
function fill(box, { text = "", icon: path, label, style = "", tag }) {
  const shown = element("span", { className: `cell ${style}` }, path ? icon(path) : element("span", {}, text));
  if (tag) shown.append(element("span", { className: "tag" }, ` ${tag}`));
  attribute(shown, "role", Boolean(label) && "img");
  attribute(shown, "aria-label", label);
  attribute(shown, "title", label);
  box.replaceChildren(shown);
  return box;
}

/** @param {Cell[]} cells @param {boolean} isHeadings */
function rowOf(cells, isHeadings) {
  const boxes = cells.map((cell, column) => {
    const heads = Boolean(cell.text) && (isHeadings ? "col" : column === 0 && "row");
    const box = fill(element(heads ? "th" : "td"), cell);
    attribute(box, "scope", heads);
    return box;
  });
  return element("tr", {}, ...boxes);
}

/** @type {import("./blocks.js").Maker} */
export function marks(first, link) {
  const [head, body, foot] = [element("thead"), element("tbody"), element("tfoot")];
  const root = element("table", {}, head, body, foot);
  root.onclick = ({ target }) => {
    const box = /** @type {Element} */ (target).closest("td, th");
    if (box instanceof HTMLTableCellElement) link.send(first.id, `${box.closest("tr")?.rowIndex} ${box.cellIndex}`);
  };
  /** A row is made again only if it has changed. @type {{written: string, row: HTMLTableRowElement}[]} */
  let made = [];
  return {
    root,
    update({ cells = [], label, value, markedRow = -1 }) {
      const chosen = made.findIndex(({ row }) => row.classList.contains("chosen"));
      made = cells.map((row, i) => {
        const written = JSON.stringify(row);
        return made[i]?.written === written ? made[i] : { written, row: rowOf(row, i === 0) };
      });
      const rows = made.map(({ row }) => row);
      for (const [i, row] of rows.entries()) row.classList.toggle("chosen", i === markedRow);
      for (const row of [rows[0], rows[rows.length - 1]]) {
        for (const box of row.cells) box.classList.toggle("chosen", String(box.cellIndex) === value);
      }
      attribute(root, "aria-label", label);
      arrange(head, rows.slice(0, 1));
      arrange(body, rows.slice(1, -1));
      arrange(foot, rows.slice(-1));
      if (chosen > 0 && chosen !== markedRow) rows[markedRow]?.cells[0].scrollIntoView({ block: "nearest" });
    },
  };
}

/** @type {import("./blocks.js").Maker} */
export function mark() {
  const root = element("span", { ariaHidden: "true" });
  return { root, update: ({ cells = [[{}]] }) => fill(root, cells[0][0]) };
}
