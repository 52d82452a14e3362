// What goes on paper: the worksheet, its key and a lesson's summary.
import { element } from "../presenter/dom.js";
import { rich } from "../presenter/text.js";
import { diagram } from "./pictures.js";

/**
 * See game/internal/screen/share/worksheet/sheet.go.
 * @typedef {{text: string, answer: string, boards?: string[][], table?: string[][]}} Block
 * @typedef {{lang: string, title: string, intro: string[], blocks: Block[]}} Sheet
 */

/** @param {string} text @param {string} [className] */
const paragraph = (text, className = "") => element("p", { className }, ...rich(text));

/** @param {Block} block */
function question({ text, answer, boards, table }) {
  const row = (/** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((cell, i) => element(i ? "td" : "th", {}, cell)));
  return element(
    "li",
    {},
    paragraph(text),
    table ? element("table", {}, ...table.map(row)) : "",
    element(
      "div",
      { className: "work" },
      ...(boards ?? []).map(([written, label]) => diagram(written, label)),
      paragraph(answer, answer ? "answer" : "rules"),
    ),
  );
}

/** @param {Sheet} sheet */
export const worksheet = ({ lang, title, intro, blocks }) =>
  element(
    "div",
    { className: "paper", lang },
    element("h2", {}, title),
    ...intro.map((text) => paragraph(text)),
    element("ol", {}, ...blocks.map(question)),
  );

/** @param {string} title @param {string} text */
export const plainPaper = (title, text) =>
  element("div", { className: "paper" }, element("h2", {}, title), element("p", { className: "text" }, text));

/**
 * Prints a paper instead of the page. Phones print after print() has returned,
 * so the paper stays, unseen, until the page is next used.
 * @param {HTMLElement} paper
 */
export function printPaper(paper) {
  document.getElementById("printout")?.remove();
  paper.id = "printout";
  document.body.prepend(paper);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => paper.remove(), { once: true });
  window.print();
}
