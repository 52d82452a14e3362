// The little Markdown that the teachers' guide uses: headings, paragraphs, lists, tables, bold and code.
import { element } from "../presenter/dom.js";

/** @param {string} text */
const inline = (text) =>
  text
    .split(/(\*\*.+?\*\*|`.+?`)/)
    .map((part, i) =>
      i % 2 === 0
        ? part
        : part[0] === "`"
          ? element("code", {}, part.slice(1, -1))
          : element("strong", {}, part.slice(2, -2)),
    );

/** @param {string} line @param {"th" | "td"} tag */
const row = (line, tag) =>
  element(
    "tr",
    {},
    ...line
      .split("|")
      .slice(1, -1)
      .map((cell) => element(tag, {}, ...inline(cell.trim()))),
  );

/** @param {string} text */
function block(text) {
  const lines = text.split("\n");
  const bullet = /^(-|\d\.) /;
  if (text.startsWith("## ")) return element("h3", {}, text.slice(3));
  if (text[0] === "|")
    return element("table", {}, row(lines[0], "th"), ...lines.slice(2).map((line) => row(line, "td")));
  if (!bullet.test(text)) return element("p", {}, ...inline(text));
  const items = lines.map((line) => element("li", {}, ...inline(line.replace(bullet, ""))));
  return element(text[0] === "-" ? "ul" : "ol", {}, ...items);
}

/**
 * Returns a document without its title, which the dialog already shows.
 * @param {string} source
 */
export const markdown = (source) => source.replaceAll("\r", "").trim().split(/\n\n+/).slice(1).map(block);
