// A text area with numbered lines, one of which may be marked as faulty.
import { attribute, element } from "./dom.js";

export function numberedLines() {
  const input = element("textarea", { wrap: "off" });
  const [above, marked, below] = [element("span"), element("mark"), element("span")];
  const numbers = element("div", { className: "numbers", ariaHidden: "true" }, above, marked, below);
  const body = element("div", { className: "numbered" }, input, numbers);
  let lines = 0;
  let line = 0;
  const scrollNumbers = () => {
    numbers.scrollTop = input.scrollTop;
  };
  input.addEventListener("scroll", scrollNumbers);

  /** @param {number} from @param {number} to */
  const count = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => `${from + i}\n`).join("");

  function showMarkedLine() {
    const start = input.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
    input.setSelectionRange(start, start);
    input.scrollTop = marked.offsetTop - input.clientHeight / 2;
    scrollNumbers();
  }

  return {
    input,
    body,
    /** @param {TreeNode} node */
    update(node) {
      attribute(input, "rows", node.visibleLines);
      const total = (node.value ?? "").split("\n").length;
      const faulty = Math.min(node.markedRow ?? 0, total);
      if (total === lines && faulty === line) return;
      // The text reaches the field after this update.
      if (faulty && faulty !== line) queueMicrotask(showMarkedLine);
      [lines, line] = [total, faulty];
      above.textContent = count(1, line - 1);
      marked.textContent = line ? count(line, line) : "";
      below.textContent = count(line + 1, lines);
      body.style.setProperty("--digits", String(Math.max(String(lines).length, 2)));
      body.style.setProperty("--marked", String(line));
      body.classList.toggle("marked", line > 0);
      scrollNumbers();
    },
  };
}
