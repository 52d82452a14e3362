// Tab indents, yet must not trap anyone who has only a keyboard.
import { EditorView } from "@codemirror/view";
import { dedent, indent } from "./indentation.js";

/** Whether Tab moves the focus: after Escape, or when it was Tab that brought the focus here. */
let passing = false;

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

export const tabKey = EditorView.domEventHandlers({
  keydown(event, view) {
    // The hint may lie over a line, so it makes way for typing and comes back with Tab.
    view.dom.dataset.hint = ["Tab", "Escape"].includes(event.key) ? "wanted" : "unwanted";
    if (event.key !== "Tab" || passing || event.ctrlKey || event.altKey || event.metaKey) return false;
    return event.shiftKey ? dedent(view) : indent(view);
  },
  blur(_event, view) {
    delete view.dom.dataset.hint;
  },
  beforeinput() {
    passing = false;
  },
});

export function watchTab() {
  /** @param {KeyboardEvent} event */
  function onKey({ key, target }) {
    const isInside = target instanceof Element && target.matches(".cm-content");
    if (key === "Tab") passing ||= !isInside;
    else if (!MODIFIERS.includes(key)) passing = isInside && key === "Escape";
  }
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("pointerdown", () => (passing = false), true);
}
