// The nodes of the control tree that hold or say something, as opposed to taking input.
import { attribute, element, icon } from "./dom.js";
import { mark, marks } from "./marks.js";
import { rich, spoken } from "./text.js";
import { listenAsToolbar } from "./toolbar.js";

/**
 * What a node's element may ask of the game.
 * @typedef {object} Link
 * @property {(id: string, value?: string) => void} send
 * @property {(id: string) => void} enter
 * @property {(files: File[]) => void} open
 * @property {() => boolean} takesManyFiles
 * @property {(id: string, host: HTMLElement, value: string) => void} embed
 * @property {Maker} editor
 * @property {() => void} forgetEditors drops their undo histories
 */

/**
 * A node's element.
 * @typedef {object} Widget
 * @property {HTMLElement} root
 * @property {(node: TreeNode) => void} update is called when the node differs from last time
 * @property {() => void} [sync] is called for every tree, to undo input that the game refused
 * @property {HTMLElement} [inside] holds the children
 * @property {HTMLElement} [focus] takes the focus, if the root does not
 */

/** @typedef {(node: TreeNode, link: Link) => Widget} Maker */

/** @param {TreeNode} node @param {string} style */
export const styled = (node, style) => ` ${node.style} `.includes(` ${style} `);

const LANDMARKS = /** @type {const} */ (["main", "header", "nav"]);

/** @type {Maker} */
function group(first) {
  const root = element(LANDMARKS.find((landmark) => styled(first, landmark)) ?? "div");
  const isToolbar = styled(first, "toolbar");
  if (isToolbar) listenAsToolbar(root);
  return {
    root,
    inside: root,
    update(node) {
      const named = node.id !== "root" && node.label;
      const role = styled(node, "region") ? "region" : isToolbar ? "toolbar" : "group";
      attribute(root, "role", named && !styled(node, "nav") && role);
      attribute(root, "aria-label", named);
      // What scrolls must be reachable by keyboard, even if it holds only text.
      attribute(root, "tabindex", styled(node, "scroll") && node.id !== "side" && node.id !== "ladder" && "0");
    },
  };
}

/** @type {Maker} */
function dialog(first, link) {
  const title = element("h2", { id: `${first.id}-title` });
  const close = element("button", { type: "button", className: "button iconic" }, icon("M6 6L18 18M18 6L6 18"));
  const inside = element("div", { className: "column dialog-body", tabIndex: 0 });
  const root = element("dialog", {}, element("div", { className: "dialog-head" }, title, close), inside);
  attribute(root, "aria-labelledby", title.id);
  close.onclick = () => link.send(first.id);
  root.oncancel = (event) => {
    if (event.target !== root) return; // a file picker's cancel bubbles
    event.preventDefault();
    link.send(first.id);
  };
  // A press on the backdrop lands on the dialog itself.
  root.addEventListener("pointerdown", (event) => event.target === root && link.send(first.id));
  return {
    root,
    inside,
    update(node) {
      title.replaceChildren(...rich(node.text));
      attribute(close, "aria-label", node.label);
      root.style.width = `${node.size}px`;
    },
  };
}

/** @param {HTMLElement} root @returns {Widget} */
const saying = (root) => ({
  root,
  update(node) {
    root.replaceChildren(...rich(node.text));
    if (node.visibleLines) root.style.setProperty("--lines", String(node.visibleLines));
  },
});

/** @type {Maker} */
function text(first) {
  const root = element("p");
  attribute(root, "role", styled(first, "alert") && "alert");
  if (!styled(first, "live")) return saying(root);
  attribute(root, "role", "status");
  // A fresh element makes a screen reader repeat a sentence that has not changed.
  return { root, update: (node) => root.replaceChildren(element("span", {}, ...rich(node.text))) };
}

/** @type {Maker} */
function table() {
  const root = element("table");
  return {
    root,
    update({ rows = [], label, markedRow }) {
      const [head, ...body] = rows.map((cells, i) => {
        const row = element("tr");
        for (const cell of cells) {
          row.append(i ? element("td", {}, ...rich(cell)) : element("th", { scope: "col" }, ...rich(cell)));
        }
        attribute(row, "aria-current", i > 0 && i === markedRow && "true");
        return row;
      });
      attribute(root, "aria-label", label);
      root.replaceChildren(element("thead", {}, head ?? ""), element("tbody", {}, ...body));
    },
  };
}

/** @type {Maker} */
function area() {
  const root = element("div");
  return {
    root,
    inside: root,
    update(node) {
      attribute(root, "role", node.children ? "group" : "img");
      attribute(root, "aria-label", spoken(node.label));
    },
  };
}

/** @type {Maker} */
function picture() {
  const root = element("div", {}, element("canvas"));
  return {
    root,
    update({ label }) {
      attribute(root, "role", label && "img");
      attribute(root, "aria-label", label);
      attribute(root, "aria-hidden", !label && "true");
    },
  };
}

/** @type {Record<string, Maker>} */
export const blocks = {
  row: group,
  column: group,
  dialog,
  text,
  table,
  marks,
  mark,
  area,
  picture,
  heading: (node) => saying(element(node.level === 1 ? "h1" : node.level === 2 ? "h2" : "h3")),
  list() {
    const root = element("ul");
    return {
      root,
      update: ({ items = [] }) => root.replaceChildren(...items.map((item) => element("li", {}, ...rich(item)))),
    };
  },
  progress() {
    const root = element("progress");
    return {
      root,
      update(node) {
        Object.assign(root, { max: node.max, value: Number(node.value) });
        attribute(root, "aria-label", node.label);
      },
    };
  },
  embed(first, link) {
    const root = element("div");
    return { root, update: (node) => link.embed(first.id, root, node.value ?? "") };
  },
};
