// How lines look: the one that is lit, and those too long for the box.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @typedef {{line: number, className: string}} Light line 0 is none */

/** @type {import("@codemirror/state").StateEffectType<Light>} */
const setLight = StateEffect.define();

/** @type {StateField<Light>} */
const light = StateField.define({
  create: () => ({ line: 0, className: "" }),
  update: (before, change) => change.effects.find((effect) => effect.is(setLight))?.value ?? before,
});

class LitNumber extends GutterMarker {
  /** @param {string} className */
  constructor(className) {
    super();
    this.elementClass = className;
  }
}

/**
 * @template {import("@codemirror/state").RangeValue} Mark
 * @param {(className: string) => Mark} mark
 * @returns {(state: import("@codemirror/state").EditorState) => RangeSet<Mark>}
 */
const atLitLine = (mark) => (state) => {
  const { line, className } = state.field(light);
  return line > 0 && line <= state.doc.lines
    ? RangeSet.of(mark(className).range(state.doc.line(line).from))
    : RangeSet.empty;
};

/** Scrolls only the editor: on a phone, scrolling the page would take the board out of sight. @param {EditorView} view */
function reveal(view) {
  view.requestMeasure({
    key: light,
    read() {
      const { line } = view.state.field(light);
      if (line < 1 || line > view.state.doc.lines) return;
      const { top, height } = view.lineBlockAt(view.state.doc.line(line).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const start = top + view.documentPadding.top;
      const isInSight = start >= scrollTop && start + height <= scrollTop + clientHeight;
      return isInSight ? undefined : start - (clientHeight - height) / 2;
    },
    write(top) {
      if (top !== undefined) view.scrollDOM.scrollTop = top;
    },
  });
}

/** @param {EditorView} view @param {number} line @param {boolean} faulty */
export function lightLine(view, line, faulty) {
  const className = faulty ? "lit-line faulty-line" : "lit-line";
  const before = view.state.field(light);
  if (before.line === line && (line === 0 || before.className === className)) return;
  view.dispatch({ effects: setLight.of({ line, className }) });
  reveal(view);
}

/** A long line goes on beneath itself, further in than it began, so that the shape of the program shows. */
const hangLongLines = EditorView.decorations.of((view) => {
  const marks = [];
  for (const { from } of view.viewportLineBlocks) {
    const { text } = view.state.doc.lineAt(from);
    // Tab stops would move with the margin.
    if (text.startsWith("\t")) continue;
    const depth = Math.min(text.search(/[^ ]|$/), 16);
    marks.push(Decoration.line({ attributes: { style: `--hang:${depth + 2}ch` } }).range(from));
  }
  return Decoration.set(marks);
});

export const lines = [
  light,
  EditorView.decorations.compute(
    [light, "doc"],
    atLitLine((name) => Decoration.line({ class: name })),
  ),
  gutterLineClass.compute(
    [light, "doc"],
    atLitLine((name) => /** @type {GutterMarker} */ (new LitNumber(name))),
  ),
  EditorView.lineWrapping,
  hangLongLines,
];
