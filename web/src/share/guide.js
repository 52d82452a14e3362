import { hasResource, resource } from "../engine/bundle.js";
import { element } from "../presenter/dom.js";

/**
 * Returns the teachers' guide, in English if the language has none of its own.
 * @param {string} wanted
 */
export function guide(wanted) {
  const lang = hasResource(`guide.${wanted}`) ? wanted : "en";
  // The packer made this HTML from docs/; nothing in it comes from a link, a file or a pupil.
  const blocks = [...element("template", { innerHTML: resource(`guide.${lang}`) }).content.children];
  for (const block of blocks) block.setAttribute("lang", lang);
  return blocks;
}
