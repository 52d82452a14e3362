// The editor itself. Nothing in it completes words or closes brackets: what is typed is what appears.
import { history, historyKeymap, isolateHistory, redo, standardKeymap, toggleComment } from "@codemirror/commands";
import { Annotation } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { styled } from "../../presenter/blocks.js";
import { element } from "../../presenter/dom.js";
import { indentation, newLine } from "./indentation.js";
import { createKeys } from "./keys.js";
import { lightLine, lines } from "./lines.js";
import { python } from "./python.js";
import { takeOverStyles } from "./styles.js";
import { tabKey, watchTab } from "./tab.js";

/** Room under the caret for the row of keys or the hint, in pixels. */
const MARGIN = 56;

/** Marks a change that came from the game, which need not be told of it. */
const fromGame = Annotation.define();

takeOverStyles();
watchTab();

/** Returns the smallest change from one text to another, so that a caret outside it stays. @param {string} old @param {string} text */
function difference(old, text) {
  const most = Math.min(old.length, text.length);
  let start = 0;
  while (start < most && old[start] === text[start]) start++;
  let end = 0;
  while (start + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/**
 * Left to itself, Chromium gives what is typed over a selection that selection's colour, in
 * an attribute that a strict Content Security Policy reports.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOverSelection(event, view) {
  // Chromium leaves the event's own ranges empty here, and the editor's selection can lag behind the page's.
  const selected = getSelection();
  const range = selected?.rangeCount ? selected.getRangeAt(0) : undefined;
  if (event.inputType !== "insertText" || !event.data || !event.cancelable || !range || range.collapsed) return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const insert = view.state.toText(event.data);
  const selection = { anchor: from + insert.length };
  view.dispatch({ changes: { from, to, insert }, selection, scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/**
 * Takes a text area's place, with its text, its selection and the focus if it has it.
 * @param {HTMLTextAreaElement} area
 * @param {import("../box.js").PadHooks} hooks
 * @returns {import("../box.js").Pad}
 */
export function replaceTextArea(area, { edit, run, word }) {
  const focused = document.activeElement === area;
  const hint = element("p", { className: "editor-hint", id: `${area.id}-hint` });
  const runProgram = () => {
    run();
    return true;
  };
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      lineNumbers(),
      history(),
      // A character that cannot be seen is a fault that cannot be found.
      highlightSpecialChars(),
      python,
      indentation(focused),
      lines,
      tabKey,
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      // The game opens a dropped file, which CodeMirror would also insert.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      keymap.of([
        { key: "Ctrl-Enter", run: runProgram },
        { key: "Meta-Enter", run: runProgram },
        { key: "Enter", run: newLine, shift: newLine },
        { key: "Mod-/", run: toggleComment },
        { key: "Mod-Shift-z", run: redo, preventDefault: true },
        ...historyKeymap,
        ...standardKeymap,
      ]),
      // CodeMirror itself turns off spelling, corrections and capitals, and with them an iPhone's curly quotes.
      EditorView.contentAttributes.of({ "aria-describedby": hint.id, tabindex: "0" }),
      EditorView.scrollMargins.of(() => ({ bottom: Math.min(MARGIN, view.scrollDOM.clientHeight / 3) })),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(fromGame)))
          edit(state.doc.toString());
      }),
    ],
  });
  const keys = createKeys(view, word);
  const root = element("div", { className: "editor-pad" }, view.dom, hint, keys.root);
  area.replaceWith(root);
  if (focused) view.focus();

  return {
    root,
    input: view.contentDOM,
    replace(text) {
      view.dispatch({
        changes: difference(view.state.doc.toString(), view.state.toText(text).toString()),
        annotations: [fromGame.of(true), isolateHistory.of("full")],
      });
    },
    light: (node) => lightLine(view, node.markedRow ?? 0, styled(node, "bad")),
    translate() {
      if (hint.textContent === word("hint")) return;
      hint.textContent = word("hint");
      keys.translate();
    },
  };
}
