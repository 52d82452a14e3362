// Indentation that helps a pupil who relies on it, and gives way to one who types every space.
//
// Enter indents the new line. A space typed there at once replaces that indentation, and for as
// long as the pupil goes on indenting by hand, Enter adds none. So a program that is copied key by
// key comes out exactly as it was written. Tab, or moving the caret, brings the help back.
import { indentLess, indentMore } from "@codemirror/commands";
import { indentUnit, syntaxTree } from "@codemirror/language";
import { countColumn, EditorState, StateEffect, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const WIDTH = 4;

/** @typedef {"automatic" | "offered" | "by hand"} Mode "offered" lasts from Enter until the next key */

/** @type {import("@codemirror/state").StateEffectType<Mode>} */
const setMode = StateEffect.define();

/** @type {StateField<Mode>} */
const mode = StateField.define({
  create: () => /** @type {Mode} */ ("automatic"),
  update(before, change) {
    for (const effect of change.effects) if (effect.is(setMode)) return effect.value;
    const moved = !change.docChanged && !change.newSelection.eq(change.startState.selection);
    return moved || (change.docChanged && before === "offered") ? "automatic" : before;
  },
});

/** @param {string} line */
const indentationOf = (line) => line.slice(0, line.search(/[^ \t]|$/));

/** Python refuses a mixture, so a program that came with tabs goes on with them. @param {EditorState} state */
function unitOf(state) {
  for (const line of state.doc.iterLines()) {
    if (/^[ \t]+\S/.test(line)) return line[0] === "\t" ? "\t" : " ".repeat(WIDTH);
  }
  return " ".repeat(WIDTH);
}

/** Returns the line up to a place, without its comment. @param {EditorState} state @param {number} at */
function codeBefore(state, at) {
  const last = syntaxTree(state).resolveInner(at, -1);
  return state.sliceDoc(state.doc.lineAt(at).from, last.name === "Comment" ? last.from : at);
}

/** @param {EditorState} state @param {number} at where the line is broken */
function nextIndentation(state, at) {
  const unit = state.facet(indentUnit);
  const code = codeBefore(state, at);
  const present = indentationOf(code);
  if (/:\s*$/.test(code)) return present + unit;
  const isUnfinished = code.split(/[([{]/).length > code.split(/[)\]}]/).length || code.endsWith("\\");
  const endsBlock = /^\s*(return|break|continue)\b/.test(code) && !isUnfinished && at === state.doc.lineAt(at).to;
  return endsBlock ? present.slice(0, -unit.length) : present;
}

/** @type {import("@codemirror/view").Command} */
export function newLine(view) {
  const { state } = view;
  const { from, to } = state.selection.main;
  const byHand = state.field(mode) === "by hand" && state.doc.lineAt(from).text.search(/^[ \t]/) === 0;
  const indentation = byHand ? "" : nextIndentation(state, from);
  // In the middle of a line, the space after the caret would leave the rest out of step.
  const isInCode = /\S/.test(state.sliceDoc(state.doc.lineAt(from).from, from));
  const skipped = isInCode ? indentationOf(state.sliceDoc(to, state.doc.lineAt(to).to)).length : 0;
  view.dispatch({
    changes: { from, to: to + skipped, insert: `\n${indentation}` },
    selection: { anchor: from + 1 + indentation.length },
    effects: setMode.of("offered"),
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

/** @param {import("@codemirror/view").Command} command @returns {import("@codemirror/view").Command} */
const helping = (command) => (view) => {
  view.dispatch({ effects: setMode.of("automatic") });
  return command(view);
};

export const indent = helping(indentMore);
export const dedent = helping(indentLess);

const takeOverByHand = EditorView.inputHandler.of((view, from, to, text) => {
  const { state } = view;
  if (state.field(mode) !== "offered" || from !== to || !/^[ \t]+$/.test(text)) return false;
  // The browser cannot say which of several spaces is the new one, but the caret can.
  const caret = state.selection.main.head;
  const start = state.doc.lineAt(caret).from;
  view.dispatch({
    changes: { from: start, to: caret, insert: text },
    selection: { anchor: start + text.length },
    effects: setMode.of("by hand"),
    userEvent: "input.type",
  });
  return true;
});

/** Returns the indentation of the statement that an else on some line belongs to. @param {import("@codemirror/state").Text} doc @param {number} number */
function indentationForElse(doc, number) {
  const own = indentationOf(doc.line(number).text).length;
  for (let above = number - 1, deepest = own; above > 0; above--) {
    const { text } = doc.line(above);
    const found = indentationOf(text);
    if (/^\s*(#|$)/.test(text) || found.length > deepest) continue;
    if (/^\s*(el)?if\b/.test(text)) return found;
    // A loop or a try has an else of its own, but only where the pupil has put it.
    if (/^\s*def\b/.test(text) || (found.length === own && /^\s*(for|while|except)\b/.test(text))) break;
    deepest = found.length - 1;
  }
  return undefined;
}

/** The colon of an else or an elif lines it up with its if. */
const alignElse = EditorState.transactionFilter.of((change) => {
  if (!change.isUserEvent("input.type") || change.startState.field(mode) === "by hand") return change;
  const caret = change.newSelection.main.head;
  const line = change.newDoc.lineAt(caret);
  if (caret !== line.to || !/^\s+(else\s*|elif\b.*):$/.test(line.text)) return change;
  const insert = indentationForElse(change.newDoc, line.number);
  if (insert === undefined) return change;
  return [
    change,
    { changes: { from: line.from, to: line.from + indentationOf(line.text).length, insert }, sequential: true },
  ];
});

/** Pasted lines take this program's kind of indentation. A document may have made it of no-break spaces. */
const matchPastedIndentation = EditorView.clipboardInputFilter.of((text, state) =>
  text.replace(/^[ \t\u00a0]+/gm, (found) => {
    const spaces = " ".repeat(countColumn(found, WIDTH));
    return spaces.replaceAll(" ".repeat(WIDTH), state.facet(indentUnit));
  }),
);

/** @param {boolean} byHand whether the pupil has been typing every space so far */
export const indentation = (byHand) => [
  mode.init(() => (byHand ? "by hand" : "automatic")),
  EditorState.tabSize.of(WIDTH),
  indentUnit.compute(["doc"], unitOf),
  takeOverByHand,
  alignElse,
  matchPastedIndentation,
];
