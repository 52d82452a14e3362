// A row of the keys that a phone's keyboard buries. editor.css shows it only where a finger is the pointer.
import { redo, undo } from "@codemirror/commands";
import { attribute, element, icon } from "../../presenter/dom.js";
import { dedent, indent } from "./indentation.js";

/** The most needed come first, since a narrow row scrolls. */
const KEYS = 'dedent indent undo : ( ) , - = + * < > [ ] " _ % / # redo'.split(" ");

/** The keys that do not type themselves. @type {Record<string, [import("@codemirror/view").Command, string]>} */
const COMMANDS = {
  dedent: [dedent, "M4 5L4 19M21 12L9 12M14 7L9 12L14 17"],
  indent: [indent, "M20 5L20 19M3 12L15 12M10 7L15 12L10 17"],
  undo: [undo, "M9 4L4 9L9 14M4 9L14 9Q20 9 20 14Q20 19 14 19L10 19"],
  redo: [redo, "M15 4L20 9L15 14M20 9L10 9Q4 9 4 14Q4 19 10 19L14 19"],
};

/**
 * @param {import("@codemirror/view").EditorView} view
 * @param {(name: string) => string} word
 */
export function createKeys(view, word) {
  const buttons = KEYS.map((key) => {
    const [command, path] = COMMANDS[key] ?? [];
    const button = element("button", { type: "button", tabIndex: -1, value: key }, path ? icon(path) : key);
    button.onclick = () => {
      if (command) command(view);
      else view.dispatch(view.state.replaceSelection(key), { scrollIntoView: true, userEvent: "input.type" });
      view.focus();
    };
    return button;
  });
  const root = element("div", { className: "editor-keys" }, ...buttons);
  attribute(root, "role", "group");
  // Taking the focus would close the keyboard.
  root.onmousedown = (event) => event.preventDefault();

  /** How far the row has risen from its place under the text. */
  let risen = 0;
  /** A phone's keyboard covers the page without making it shorter, so the row rides on top of it. */
  function ride() {
    const { top, bottom } = root.getBoundingClientRect();
    const covered = bottom + risen - (visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight);
    const room = top + risen - view.dom.getBoundingClientRect().top;
    risen = view.hasFocus ? Math.max(0, Math.min(covered, room)) : 0;
    root.style.transform = `translateY(${-risen}px)`;
  }
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, ride);
  window.addEventListener("scroll", ride, { capture: true, passive: true });
  for (const type of ["focus", "blur"]) view.contentDOM.addEventListener(type, ride);
  new ResizeObserver(ride).observe(view.dom);

  return {
    root,
    translate() {
      attribute(root, "aria-label", word("keys"));
      for (const button of buttons) attribute(button, "aria-label", button.value in COMMANDS && word(button.value));
    },
  };
}
