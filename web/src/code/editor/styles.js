import { StyleModule } from "style-mod";
import { createSheet } from "../sheet.js";
import ownRules from "./editor.css";
import orderingRules from "./ordering.css";

export function takeOverStyles() {
  const add = createSheet();
  const mounted = new Set();
  StyleModule.mount = (_root, modules) => {
    for (const module of [modules].flat()) {
      if (!mounted.has(module)) add(module.getRules());
      mounted.add(module);
    }
  };
  add(ownRules + orderingRules);
}
