// Presents the control tree as HTML, patching by id so that focus survives.
import { blocks } from "./blocks.js";
import { controls } from "./controls.js";
import { arrange, attribute } from "./dom.js";
import { setPowerWords } from "./text.js";

const makers = { ...blocks, ...controls };

/** @typedef {{widget: import("./blocks.js").Widget, kind: string, written: string}} Shown */

/**
 * @param {HTMLElement} host
 * @param {import("./blocks.js").Link} link
 */
export function createPresenter(host, link) {
  /** @type {Map<string, Shown>} */
  let shown = new Map();
  /** @type {{id: string, element: HTMLElement}[]} */
  let areas = [];
  /** @type {typeof areas} */
  let pictures = [];

  /**
   * @param {TreeNode} node
   * @param {Map<string, Shown>} before
   * @param {string} lang
   * @returns {HTMLElement}
   */
  function present(node, before, lang) {
    const kind = node.kind + (node.level ?? "");
    let entry = before.get(node.id);
    if (entry?.kind !== kind) entry = { widget: makers[node.kind](node, link), kind, written: "" };
    shown.set(node.id, entry);
    const { root, inside, update, sync } = entry.widget;

    const written = lang + JSON.stringify({ ...node, children: Boolean(node.children) });
    if (written !== entry.written) {
      entry.written = written;
      root.id = node.id;
      root.className = [node.kind, node.style, node.icon && !node.text && "iconic"].filter(Boolean).join(" ");
      attribute(root, "lang", node.lang);
      attribute(root, "data-limit", node.limit);
      attribute(root, "data-capacity", node.capacity);
      attribute(root, "data-length", node.grow ? "grow" : node.size ? "fixed" : "");
      root.style.flex = node.grow ? `${node.grow} 1 0px` : node.size ? `0 0 calc(${node.size}px * var(--scale))` : "";
      root.style.minHeight = node.leastHeight ? `calc(${node.leastHeight}px * var(--scale))` : "";
      update(node);
    }
    sync?.();
    if (node.kind === "area") areas.push({ id: node.id, element: root });
    if (node.kind === "picture") pictures.push({ id: node.id, element: root });
    if (inside) {
      const children = (node.children ?? []).map((child) => present(child, before, lang));
      arrange(inside, children);
    }
    return root;
  }

  /** @param {string} id @param {FocusOptions} [options] */
  function focus(id, options) {
    const widget = shown.get(id)?.widget;
    const target = widget?.focus ?? widget?.root;
    if (!target) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus(options);
  }

  /** The nodes that hold the focus, innermost first. */
  function focusTrail() {
    const trail = [];
    for (let at = document.hasFocus() ? document.activeElement : null; at && at !== host; at = at.parentElement) {
      if (shown.has(at.id)) trail.push(at.id);
    }
    return trail;
  }

  /** Where the focus was when a dialog opened. @type {string[]} */
  let opener = [];
  let turn = 0;

  /** The next pupil must not undo their way to the last one's program. */
  function dropEditors() {
    link.forgetEditors();
    for (const [id, { kind }] of shown) if (kind === "editor") shown.delete(id);
  }

  return {
    focus,
    areas: () => areas,
    pictures: () => pictures,
    /** @param {TreeNode} tree */
    show(tree) {
      const focused = document.activeElement;
      let trail = focusTrail();
      if (turn !== (tree.document?.turn ?? 0)) dropEditors();
      turn = tree.document?.turn ?? 0;
      const before = shown;
      const hadDialog = host.querySelector("dialog");
      shown = new Map();
      areas = [];
      pictures = [];
      setPowerWords(tree.document?.powerWords ?? "");
      attribute(document.documentElement, "lang", tree.lang);
      attribute(document.documentElement, "data-theme", tree.document?.theme);
      attribute(document.documentElement, "data-first-pair", tree.document?.firstPair);
      host.style.setProperty("--scale", String(tree.document?.scale ?? 1));
      const title = tree.document?.title ?? "";
      if (document.title !== title) document.title = title;
      arrange(host, [present(tree, before, tree.lang ?? "")]);

      const dialog = host.querySelector("dialog");
      if (dialog && !dialog.open) {
        if (!hadDialog) opener = trail;
        return dialog.showModal();
      }
      if (hadDialog && !dialog) trail = opener;
      if (document.activeElement !== document.body) return;
      // The focused control has moved or gone: go back to it, or to what held it.
      const nearest = trail.find((id) => shown.has(id));
      if (nearest && focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
      else if (nearest) focus(nearest, { preventScroll: true });
    },
  };
}
