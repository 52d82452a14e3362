import { arrived } from "../engine/languages.js";

/** Returns one of the messages "editor.NAME" in the page's language. @param {string} name */
export const word = (name) => arrived[document.documentElement.lang].editor[name];

/** Returns the block editor's words in the page's language. */
export const blockWords = () => arrived[document.documentElement.lang].blocks;
