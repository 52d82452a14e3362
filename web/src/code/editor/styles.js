// CodeMirror writes its styles into a <style> tag, which a strict Content Security Policy refuses.
// Rules that a script inserts into a sheet are allowed, so this takes over.
import { StyleModule } from "style-mod";
import ownRules from "./editor.css";

function writableSheet() {
  if (document.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return sheet;
  }
  // Safari before 16.4. A tag that the policy has refused has no sheet.
  return document.head.appendChild(document.createElement("style")).sheet ?? document.styleSheets[0];
}

export function takeOverStyles() {
  const sheet = writableSheet();
  /** As one group, in which a browser skips the rules that it does not know. @param {string} rules */
  const add = (rules) => sheet.insertRule(`@media all{${rules}}`, sheet.cssRules.length);
  const mounted = new Set();
  StyleModule.mount = (_root, modules) => {
    for (const module of [modules].flat()) {
      if (!mounted.has(module)) add(module.getRules());
      mounted.add(module);
    }
  };
  add(ownRules);
}
