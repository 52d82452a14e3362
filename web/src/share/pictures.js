// Board diagrams and QR codes, as SVG so that they print and enlarge sharply.
import { correction, generate } from "lean-qr/nano";
import { attribute } from "../presenter/dom.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) attribute(made, name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} written "PEGS POSITION GOAL"; the position is empty on a board to draw on
 * @param {string} [label] without one, the diagram only repeats the words beside it
 */
export function diagram(written, label = "") {
  const [pegs, position, goal] = written.split(" ");
  const discs = position.length;
  const [column, ground, width] = [100, 92, 100 * Number(pegs)];
  const thickness = Math.min(15, 78 / discs);
  const naming = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const svg = shape("svg", { class: "diagram", viewBox: `0 0 ${width} 116`, .../** @type {{}} */ (naming) });
  for (let peg = 1; peg <= Number(pegs); peg++) {
    const x = (peg - 0.5) * column;
    svg.append(shape("path", { d: `M${x} 5V${ground}m-${column / 2 - 3} 1.5h${column - 6}` }));
    svg.append(shape("text", { x, y: 112 }, String(peg)));
    if (String(peg) === goal) svg.append(shape("path", { class: "flag", d: `M${x + 11} 114v-14l10 4l-10 4` }));
    let y = ground;
    for (let disc = discs; disc >= 1; disc--) {
      if (position[discs - disc] !== String(peg)) continue;
      const length = 22 + (68 * disc) / discs;
      y -= thickness;
      const fill = `var(--disc-${((disc - 1) % 8) + 1})`;
      const box = shape("rect", { x: x - length / 2, y, width: length, height: thickness, rx: thickness / 2.5 });
      box.style.setProperty("--fill", fill);
      svg.append(box, shape("text", { class: "letter", x, y: y + 11.5 }, String.fromCharCode(96 + disc)));
    }
  }
  return svg;
}

/** @param {string} link @param {string} label */
export function qrCode(link, label) {
  const quietZone = 4;
  const code = generate(link, { minCorrectionLevel: correction.M });
  let d = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) d += `M${x + quietZone} ${y + quietZone}h1v1h-1z`;
  }
  const side = code.size + 2 * quietZone;
  return shape(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    shape("path", { d }),
  );
}
