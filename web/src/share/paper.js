// What goes on paper: the worksheet, its key, the sheet for a department and a lesson's summary.
import { element } from "../presenter/dom.js";
import { rich } from "../presenter/text.js";
import { diagram } from "./pictures.js";

/**
 * See game/internal/screen/share/worksheet/sheet.go.
 * @typedef {{heading: string, text: string, answer: string, weak: string, boards?: string[][], table?: string[][], room: number}} Block
 * @typedef {{lang: string, title: string, intro: string[], pages: Block[][]}} Sheet
 */

/** More ruled lines than any answer gets room for. Those that do not fit are hidden. */
const MOST_LINES = 20;

/** @param {string} text @param {string} [className] */
const paragraph = (text, className = "") => element("p", { className }, ...rich(text));

/** @param {string[]} cells */
const row = (cells) => element("tr", {}, ...cells.map((cell, i) => element(i ? "td" : "th", {}, ...rich(cell))));

/** @param {Block} block @param {number} number */
function question({ heading, text, answer, weak, boards, table, room }, number) {
  // Browsers print borders, but not backgrounds.
  const lines = element("div", { className: "rules" }, ...Array.from({ length: MOST_LINES }, () => element("div")));
  const answers = [answer && paragraph(answer, "answer"), weak && paragraph(weak, "weak")];
  const writing = element("div", { className: "writing" }, ...answers, lines);
  const diagrams = (boards ?? []).map(([written, label]) => diagram(written, label));
  const item = element(
    "li",
    {},
    heading && element("h3", {}, heading),
    element("p", {}, element("span", { className: "number" }, `${number}. `), ...rich(text)),
    table ? element("table", {}, ...table.map(row)) : "",
    diagrams.length > 1 ? element("div", { className: "boards" }, ...diagrams.splice(0)) : "",
    element("div", { className: "work" }, ...diagrams, writing),
  );
  item.style.setProperty("--room", String(room));
  return item;
}

/** @param {Sheet} sheet */
export function worksheet({ lang, title, intro, pages }) {
  let number = 0;
  const head = [element("h2", {}, title), ...intro.map((text) => paragraph(text))];
  const sheets = pages.map((blocks, i) =>
    element(
      "div",
      { className: "sheet" },
      ...(i ? [] : head),
      element("ol", {}, ...blocks.map((block) => question(block, ++number))),
    ),
  );
  return element("div", { className: "paper", lang }, ...sheets);
}

/** @param {string} line */
const plainLine = (line) => element("p", { className: line.startsWith(" ") ? "indented" : "" }, line);

/** @param {string} title @param {string} text */
export const plainPaper = (title, text) =>
  element("div", { className: "paper plain" }, element("h2", {}, title), ...text.split("\n").map(plainLine));

/** Returns a copy of part of the page, whole: a dialog would print only what is in sight. @param {Element} shown */
export function copiedPaper(shown) {
  const paper = /** @type {HTMLElement} */ (shown.cloneNode(true));
  for (const named of paper.querySelectorAll("[id]")) named.removeAttribute("id");
  paper.className = "department";
  return paper;
}

/**
 * Has a paper printed instead of the page. Phones print after print() has returned,
 * so the paper stays, unseen, until the page is next used.
 * @param {HTMLElement} paper
 */
export function layPaper(paper) {
  document.getElementById("printout")?.remove();
  paper.id = "printout";
  document.body.prepend(paper);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => paper.remove(), { once: true });
}
