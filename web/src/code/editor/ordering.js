// In place of the editor: given lines, to put in order and indent under a program's first line.
// A line is dragged, or moved with the arrow keys, or chosen and then moved with buttons.
import { styled } from "../../presenter/blocks.js";
import { arrange, attribute, element, icon } from "../../presenter/dom.js";
import { watchDrags } from "./ordering-drag.js";

const INDENT = "    ";
/** The function's body is one level in, and that of an `if` two. */
const DEEPEST = 2;

/** @typedef {{text: string, depth: number, button: HTMLButtonElement, row: HTMLLIElement}} Line */

/** What each button does to the chosen line: its key, the change of place and of depth, and its icon. */
const COMMANDS = {
  earlier: { key: "ArrowUp", down: -1, right: 0, path: "M12 20L12 4M6 10L12 4L18 10" },
  later: { key: "ArrowDown", down: 1, right: 0, path: "M12 4L12 20M6 14L12 20L18 14" },
  dedent: { key: "ArrowLeft", down: 0, right: -1, path: "M4 5L4 19M21 12L9 12M14 7L9 12L14 17" },
  indent: { key: "ArrowRight", down: 0, right: 1, path: "M20 5L20 19M3 12L15 12M10 7L15 12L10 17" },
  remove: { key: "Delete", down: 0, right: 0, path: "M6 6L18 18M18 6L6 18" },
};

/**
 * @param {HTMLTextAreaElement} area
 * @param {import("../box.js").PadHooks} hooks
 * @returns {import("../box.js").Pad}
 */
export function replaceWithLines(area, { edit, run, word }) {
  let code = area.value;
  /** All that are on offer. @type {Line[]} */
  let lines = [];
  /** Those that are in the program. @type {Line[]} */
  let placed = [];
  /** @type {Line | undefined} */
  let chosen;

  const head = element("li", { className: "ordering-head" });
  const program = element("ol", { className: "ordering-program" });
  const invitation = element("p", { className: "ordering-invitation" });
  const unused = element("ul", { className: "ordering-unused" });
  const caption = element("span");
  const hint = element("p", { className: "editor-hint", id: `${area.id}-hint` });
  const status = element("p", { className: "unseen" });
  attribute(status, "role", "status");
  const tools = Object.entries(COMMANDS).map(([name, command]) => {
    const button = element("button", { type: "button", tabIndex: -1, value: name }, icon(command.path));
    button.onclick = () => chosen && obey(command, chosen);
    return button;
  });
  const bar = element("div", { className: "ordering-bar" }, caption, ...tools);
  const sheet = element("div", { className: "ordering", tabIndex: -1 }, program, invitation, bar, unused);
  attribute(sheet, "role", "group");
  const root = element("div", { className: "editor-pad" }, sheet, hint, status);
  area.replaceWith(root);

  /** @param {Line} line */
  function describe(line) {
    const number = placed.indexOf(line) + 2;
    const place = `${word("line")} ${number}, ${word("level")} ${line.depth}`;
    return `${number > 1 ? place : word("unused")}: ${line.text}`;
  }

  function show() {
    const focused = lines.find((line) => line.button === document.activeElement);
    head.textContent = code.split("\n")[0];
    const rows = (/** @type {Line[]} */ some) => some.map((line) => line.row);
    arrange(program, [head, ...rows(placed)]);
    arrange(unused, rows(lines.filter((line) => !placed.includes(line))));
    for (const line of lines) {
      line.row.style.setProperty("--depth", String(line.depth));
      attribute(line.button, "aria-label", describe(line));
      attribute(line.button, "aria-current", line === chosen && "true");
    }
    for (const tool of tools) attribute(tool, "aria-disabled", !chosen && "true");
    invitation.hidden = placed.length > 0;
    focused?.button.focus({ preventScroll: true });
  }

  /** Shows a line at an index of the program, or at -1 out of it. @param {Line} line @param {number} index @param {number} depth */
  function put(line, index, depth) {
    placed = placed.filter((other) => other !== line);
    if (index >= 0) placed.splice(index, 0, line);
    line.depth = Math.min(Math.max(depth, 1), DEEPEST);
    chosen = index >= 0 ? line : undefined;
    show();
  }

  /** Tells the game, and a screen reader, where a line has gone. @param {Line} line */
  function commit(line) {
    code = [head.textContent, ...placed.map(({ depth, text }) => INDENT.repeat(depth) + text), ""].join("\n");
    status.textContent = describe(line);
    line.row.scrollIntoView({ block: "nearest" });
    edit(code);
  }

  /** @param {typeof COMMANDS.remove} command @param {Line} line */
  function obey(command, line) {
    const index = command === COMMANDS.remove ? -1 : Math.max(placed.indexOf(line) + command.down, 0);
    put(line, index, line.depth + command.right);
    commit(line);
  }

  /** @param {string} text @returns {Line} */
  function createLine(text) {
    const button = element("button", { type: "button" }, text);
    const line = { text, depth: 1, button, row: element("li", {}, button) };
    attribute(button, "aria-describedby", hint.id);
    button.onclick = () => {
      if (placed.includes(line)) return put(line, placed.indexOf(line), line.depth);
      put(line, placed.length, 1);
      commit(line);
    };
    button.onkeydown = (event) => {
      const key = event.key === "Backspace" ? "Delete" : event.key;
      const command = Object.values(COMMANDS).find((each) => each.key === key);
      if (key === "Enter" && (event.ctrlKey || event.metaKey)) run();
      else if (!command || event.altKey) return;
      else if (placed.includes(line)) obey(command, line);
      else if (command === COMMANDS.earlier) button.click();
      event.preventDefault();
      event.stopPropagation(); // the arrows also work the replay
    };
    return line;
  }

  /** @param {string} text */
  function read(text) {
    code = text;
    placed = [];
    for (const written of text.split("\n").slice(1)) {
      const line = lines.find((each) => each.text === written.trim() && !placed.includes(each));
      if (!line) continue;
      line.depth = Math.min(Math.max(Math.round(written.search(/\S/) / INDENT.length), 1), DEEPEST);
      placed.push(line);
    }
    chosen = undefined;
    show();
  }

  watchDrags(sheet, unused, { lines: () => lines, placed: () => placed, put, commit });

  return {
    root,
    input: sheet,
    replace: read,
    light(node) {
      const items = node.items ?? [];
      if (items.join() !== lines.map((line) => line.text).join()) {
        lines = items.map(createLine);
        read(code);
      }
      for (const row of [head, ...lines.map((line) => line.row)]) {
        const isLit = row === program.children[(node.markedRow ?? 0) - 1];
        if (isLit && !row.matches(".lit-line") && styled(node, "bad"))
          sheet.scrollTop = row.offsetTop - sheet.clientHeight / 2;
        row.classList.toggle("lit-line", isLit);
        row.classList.toggle("faulty-line", isLit && styled(node, "bad"));
      }
    },
    translate() {
      if (hint.textContent === word("ordering-keys")) return;
      hint.textContent = word("ordering-keys");
      invitation.textContent = word("invitation");
      caption.textContent = word("unused");
      for (const tool of tools) attribute(tool, "aria-label", word(tool.value));
      for (const tool of tools) tool.title = word(tool.value);
      show();
    },
  };
}
