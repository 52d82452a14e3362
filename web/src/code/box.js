// The element of an editor node: a plain text area until the real editor arrives, or if it cannot.
// Blocks and given lines cannot be typed, so theirs is hidden, and only holds their text.
import { attribute, element } from "../presenter/dom.js";
import { blockWords, word } from "./words.js";

/**
 * How far loading has got.
 * @typedef {object} Progress
 * @property {string} news the name of a message, or ""
 * @property {import("./load.js").EditorScript} [script]
 */

/**
 * What the text area and the real editor both do.
 * @typedef {object} Pad
 * @property {HTMLElement} root
 * @property {HTMLElement} input
 * @property {(text: string) => void} replace
 * @property {(node: TreeNode) => void} light
 * @property {() => void} translate
 */

/** @typedef {{edit: (text: string) => void, run: () => void, word: typeof word, blockWords: typeof blockWords}} PadHooks */
/** @typedef {ReturnType<typeof createEditorBox>} EditorBox */

/** @param {PadHooks} hooks */
function createPlainPad({ edit, run }) {
  const input = element("textarea", { wrap: "off", autocomplete: "off", autocapitalize: "off", spellcheck: false });
  attribute(input, "autocorrect", "off");
  input.oninput = () => edit(input.value);
  input.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run());
  return {
    root: input,
    input,
    /** @param {string} text */
    replace(text) {
      input.value = text;
    },
    light() {},
    translate() {},
  };
}

/**
 * @param {string} id
 * @param {boolean} isBlocks
 * @param {() => void} retry
 */
export function createEditorBox(id, isBlocks, retry) {
  /** @type {import("../presenter/blocks.js").Link} */
  let link;
  /** @type {TreeNode} */
  let node = { kind: "editor", id };
  /** @type {Progress} */
  let progress = { news: "" };
  /** The text that was last sent or received. The game answers an edit before the next can be made. */
  let agreed = "";
  let composing = false;

  /** @type {PadHooks} */
  const hooks = {
    word,
    blockWords,
    run: () => link.enter(id),
    edit(text) {
      agreed = text;
      link.send(id, text);
    },
  };
  const plain = createPlainPad(hooks);
  const hasLines = () => !isBlocks && Boolean(node.items);
  /** @type {Pad} */
  let pad = plain;
  const message = element("p", { className: "text" });
  attribute(message, "role", "status");
  const button = element("button", { type: "button" });
  button.onclick = () => {
    if (progress.news === "outdated") return location.reload();
    pad.input.focus();
    retry();
  };
  const news = element("div", {}, message, button);
  const root = element("div", {}, pad.root, news);

  function dress() {
    pad.input.id = `${id}-input`;
    attribute(pad.input, "aria-label", node.label);
    pad.translate();
    plain.input.hidden = isBlocks || hasLines();
    const kind = isBlocks ? "blocks-" : hasLines() ? "lines-" : "";
    const said = progress.news && (word(kind + progress.news) ?? word(progress.news));
    // Writing the same words again would have them read aloud again.
    if (message.textContent !== said) message.textContent = said;
    news.hidden = !said;
    news.className = progress.news === "loading" ? "row small muted" : "row small note warn";
    button.hidden = !["failed", "outdated"].includes(progress.news);
    button.textContent = word(progress.news === "outdated" ? "reload" : "retry");
  }

  const light = () => pad.light(node);

  function upgrade() {
    // A word that a keyboard is still composing would be cut in two.
    if (!progress.script || pad !== plain || composing) return;
    pad = progress.script[hasLines() ? "replaceWithLines" : "replaceTextArea"](plain.input, hooks);
    dress();
    light();
  }

  plain.input.addEventListener("compositionstart", () => {
    composing = true;
  });
  plain.input.addEventListener("compositionend", () => {
    composing = false;
    setTimeout(upgrade);
  });

  return {
    /** @param {Progress} next */
    show(next) {
      progress = next;
      dress();
      // A new box first gets its text, so that Undo cannot empty it.
      queueMicrotask(upgrade);
    },
    /** @param {typeof link} to @returns {import("../presenter/blocks.js").Widget} */
    widget(to) {
      link = to;
      return {
        root,
        get focus() {
          return pad.input;
        },
        update(next) {
          node = next;
          dress();
        },
        sync() {
          const value = node.value ?? "";
          if (value !== agreed) pad.replace(value);
          agreed = value;
          light();
        },
      };
    },
  };
}
