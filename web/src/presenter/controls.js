// The nodes of the control tree that take input.
import { styled } from "./blocks.js";
import { arrange, attribute, element, icon } from "./dom.js";
import { numberedLines } from "./numbered.js";
import { rich, spoken } from "./text.js";

/** @typedef {import("./blocks.js").Maker} Maker */

/**
 * Returns a button that stays focusable while disabled, so that the keyboard
 * keeps its place when Undo runs out.
 * @param {() => void} onPress
 * @param {string} [className]
 */
function pressable(onPress, className = "") {
  const made = element("button", { type: "button", className });
  made.addEventListener("click", () => made.hasAttribute("aria-disabled") || onPress());
  return made;
}

/** @param {HTMLElement} target @param {TreeNode} node */
function dress(target, node) {
  target.replaceChildren(...(node.icon ? [icon(node.icon)] : []));
  if (node.text) target.append(element("span", {}, ...rich(node.text)));
  attribute(target, "aria-label", spoken(node.label));
  attribute(target, "title", !node.text && node.label);
  attribute(target, "aria-disabled", node.disabled && "true");
  attribute(target, "tabindex", styled(node, "skipped") && target !== document.activeElement && "-1");
  attribute(target, "aria-expanded", styled(node, "expands") && String(Boolean(node.on)));
  attribute(target, "aria-pressed", node.kind === "toggle" && String(Boolean(node.on)));
}

/** @type {Maker} */
function button(first, link) {
  const root = pressable(() => link.send(first.id));
  return {
    root,
    update(node) {
      dress(root, node);
      if (!styled(node, "step")) return;
      root.dataset.number = node.value;
      attribute(root, "aria-current", node.on && "step");
    },
  };
}

/** @type {Maker} */
function file(first, link) {
  const picker = element("input", { type: "file", webkitdirectory: first.value === "folder" });
  picker.onchange = () => {
    link.open([...(picker.files ?? [])]);
    picker.value = "";
  };
  const root = pressable(() => {
    picker.multiple = link.takesManyFiles();
    picker.click();
  });
  return { root, update: (node) => dress(root, node) };
}

/** @type {Maker} */
function peg(first) {
  // browser/pointer.js handles its clicks, together with the pointer.
  const root = element("button", { type: "button" });
  root.dataset.peg = first.id;
  return {
    root,
    update(node) {
      attribute(root, "aria-label", node.label);
      attribute(root, "aria-pressed", String(Boolean(node.on)));
    },
  };
}

/**
 * Wraps an input with its caption, which the node's Text gives.
 * @param {string} id
 * @param {HTMLElement} input
 * @param {HTMLElement} [body] holds the input, if it has company
 */
function captioned(id, input, body = input) {
  input.id = `${id}-input`;
  const caption = element("label", { className: "caption", htmlFor: input.id });
  return {
    root: element("div", {}, caption, body),
    focus: input,
    /** @param {TreeNode} node */
    name(node) {
      caption.replaceChildren(...rich(node.text));
      caption.hidden = !node.text;
      attribute(input, "aria-label", spoken(node.label));
      attribute(input, "disabled", node.disabled && "true");
    },
  };
}

/** @type {Maker} */
function choice(first, link) {
  const select = element("select");
  const { root, focus, name } = captioned(first.id, select);
  select.onchange = () => link.send(first.id, select.value);
  let value = "";
  let listed = "";
  return {
    root,
    focus,
    update(node) {
      name(node);
      value = node.value ?? "";
      // Rebuilding the options would close an open list.
      if (listed === JSON.stringify(node.options)) return;
      listed = JSON.stringify(node.options);
      select.replaceChildren(
        ...(node.options ?? []).map((option) => {
          const item = new Option(option.text, option.value);
          attribute(item, "lang", option.lang);
          return item;
        }),
      );
    },
    sync() {
      if (select.value !== value) select.value = value;
    },
  };
}

/** @type {Maker} */
function tabs(first, link) {
  const root = element("div");
  attribute(root, "role", "group");
  /** @type {Record<string, HTMLButtonElement>} */
  const buttons = {};
  return {
    root,
    update(node) {
      attribute(root, "aria-label", node.label);
      const shown = (node.options ?? []).map(({ value, text }) => {
        buttons[value] ??= pressable(() => link.send(first.id, value), "tab");
        buttons[value].textContent = text;
        attribute(buttons[value], "aria-current", value === node.value && "true");
        return buttons[value];
      });
      arrange(root, shown);
    },
  };
}

/**
 * Returns a captioned input that sends what is typed, and shows the game's value
 * whenever nothing unsent is in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {TreeNode} first
 * @param {import("./blocks.js").Link} link
 * @param {(node: TreeNode) => void} updateRest updates what only this kind of control has
 * @param {HTMLElement} [body] holds the input, if it has company
 * @returns {import("./blocks.js").Widget}
 */
function typing(input, first, link, updateRest, body) {
  const { root, focus, name } = captioned(first.id, input, body);
  const eager = styled(first, "eager") || styled(first, "lines");
  let value = "";
  let unsent = false;
  const send = () => {
    unsent = false;
    link.send(first.id, input.value);
  };
  Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  input.oninput = () => {
    unsent = true;
    if (eager) send();
  };
  input.addEventListener("blur", () => unsent && send());
  input.addEventListener("focus", () => !eager && input.select());
  input.onkeydown = (event) => {
    if (event.key === "Enter" && input instanceof HTMLInputElement) {
      event.preventDefault();
      if (!eager) {
        send();
        input.select(); // what is typed next replaces the number
      }
      link.enter(first.id);
    } else if (event.key === "Escape" && unsent) {
      unsent = false;
      input.value = value;
    }
  };
  return {
    root,
    focus,
    update(node) {
      name(node);
      value = node.value ?? "";
      updateRest(node);
    },
    sync() {
      if (unsent || input.value === value) return;
      input.value = value;
      // Playback changes the number; what is typed next must still replace it.
      if (!eager && document.activeElement === input) input.select();
    },
  };
}

/** A tap selects all of it, for where the game may not copy. @type {Maker} */
function readOnly(first) {
  const input = element("textarea", { readOnly: true, spellcheck: false });
  const { root, focus, name } = captioned(first.id, input);
  for (const type of ["focus", "click"]) input.addEventListener(type, () => input.select());
  return {
    root,
    focus,
    update(node) {
      name(node);
      input.rows = node.visibleLines ?? 1;
      if (input.value !== node.value) input.value = node.value ?? "";
    },
  };
}

/** @type {Maker} */
function field(first, link) {
  if (styled(first, "read-only")) return readOnly(first, link);
  if (styled(first, "prose")) {
    const box = element("textarea", { rows: first.visibleLines });
    const widget = typing(box, first, link, () => {});
    box.autocapitalize = "sentences"; // spelling stays unchecked, since a browser may send the text away for that
    return widget;
  }
  if (styled(first, "lines")) {
    const { input, body, update } = numberedLines();
    return typing(input, first, link, update, body);
  }
  const input = element("input");
  if (styled(first, "numeric")) input.inputMode = "numeric";
  return typing(input, first, link, () => {});
}

/** @type {Maker} */
function editor(first, link) {
  return link.editor(first, link);
}

/** @type {Maker} */
function stepper(first, link) {
  const input = element("input", { inputMode: "numeric" });
  let value = 0;
  const [fewer, more] = [-1, 1].map((step) => {
    const made = pressable(() => link.send(first.id, String(value + step)), "button iconic");
    made.append(icon(step < 0 ? "M6 12L18 12" : "M12 6L12 18M6 12L18 12"));
    return made;
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: fewer, ArrowUp: more }[event.key];
    if (!step) return;
    event.preventDefault();
    step.click();
  });
  /** @param {TreeNode} node */
  const updateSteps = (node) => {
    value = Number(node.value);
    [fewer, more].forEach((step, i) => {
      attribute(step, "aria-label", node.options?.[i].text);
      attribute(step, "aria-disabled", value === ((i ? node.max : node.min) ?? 0) && "true");
    });
  };
  const widget = typing(input, first, link, updateSteps, element("div", { className: "steps" }, fewer, input, more));
  // A quiet stepper's caption is its unit, as in "4 discs".
  if (styled(first, "quiet")) input.after(widget.root.firstChild ?? "");
  return widget;
}

/** @type {Maker} */
function slider(first, link) {
  const root = element("input", { type: "range" });
  root.oninput = () => link.send(first.id, root.value);
  let value = "0";
  return {
    root,
    update(node) {
      value = node.value ?? "0";
      root.max = String(node.max ?? 0);
      root.style.setProperty("--filled", `${(100 * Number(value)) / (node.max ?? 1)}%`);
      attribute(root, "aria-label", node.label);
      attribute(root, "aria-valuetext", node.text);
    },
    sync() {
      if (root.value !== value) root.value = value;
    },
  };
}

/** @type {Record<string, Maker>} */
export const controls = { button, toggle: button, file, peg, choice, tabs, field, editor, stepper, slider };
