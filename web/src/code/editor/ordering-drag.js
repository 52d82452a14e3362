// Dragging one of the given lines, by mouse or by finger. The line shows where it would land, and a copy follows the pointer.
import { element } from "../../presenter/dom.js";

/** In pixels: a press that moves less is a tap, and a pointer that is nearer to an edge scrolls. */
const SLACK = 6;
const EDGE = 24;

/** @typedef {import("./ordering.js").Line} Line */

/**
 * @param {HTMLElement} sheet
 * @param {HTMLElement} unused the list under the program
 * @param {{lines: () => Line[], placed: () => Line[], put: (line: Line, index: number, depth: number) => void, commit: (line: Line) => void}} board
 */
export function watchDrags(sheet, unused, { lines, placed, put, commit }) {
  /** @type {{line: Line, press: PointerEvent, box: DOMRect, index: number, depth: number, copy?: HTMLElement} | undefined} */
  let held;

  sheet.onpointerdown = (press) => {
    const line = lines().find(({ button }) => button === press.target);
    if (!line || press.button !== 0 || held?.copy) return;
    held = { line, press, box: line.button.getBoundingClientRect(), index: placed().indexOf(line), depth: line.depth };
  };

  sheet.onpointermove = ({ pointerId, buttons, clientX, clientY }) => {
    if (held?.press.pointerId !== pointerId || !buttons) return;
    const { line, press, box } = held;
    const [right, down] = [clientX - press.clientX, clientY - press.clientY];
    if (!held.copy && Math.hypot(right, down) < SLACK) return;
    if (!held.copy) {
      sheet.setPointerCapture(pointerId); // the line itself would lose it on being moved
      held.copy = sheet.appendChild(element("div", { className: "ordering-copy" }, line.text));
      line.button.classList.add("ordering-held");
    }
    Object.assign(held.copy.style, { left: `${box.left + right}px`, top: `${box.top + down}px` });

    const { top, bottom, left } = sheet.getBoundingClientRect();
    sheet.scrollTop += Math.min(clientY - top - EDGE, 0) + Math.max(clientY - bottom + EDGE, 0);
    const above = placed().filter((other) => other !== line && middleOf(other.row) < clientY);
    const pixels = (/** @type {string} */ name) => Number.parseFloat(getComputedStyle(sheet).getPropertyValue(name));
    const depth = Math.round((box.left + right - left - pixels("--gutter")) / pixels("--indent"));
    put(line, clientY < unused.getBoundingClientRect().top ? above.length : -1, depth);
  };

  /** @param {PointerEvent} event */
  function release({ pointerId, type }) {
    if (held?.press.pointerId !== pointerId) return;
    const { line, copy, index, depth } = held;
    held = undefined;
    if (!copy) return;
    copy.remove();
    line.button.classList.remove("ordering-held");
    if (type === "pointercancel") put(line, index, depth);
    else commit(line);
  }
  sheet.onpointerup = release;
  sheet.onpointercancel = release;
}

/** @param {HTMLElement} part */
function middleOf(part) {
  const { top, height } = part.getBoundingClientRect();
  return top + height / 2;
}
