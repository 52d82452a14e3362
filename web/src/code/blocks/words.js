import { Msg } from "blockly/core";

const words = () => BLOCK_WORDS[document.documentElement.lang];

/** Returns one of the messages "blocks.NAME" in the page's language. @param {string} name */
export const say = (name) => words()[name];

/** Gives Blockly our words. It ships with none of its own, and finds its messages by their names in capitals. */
export const translateBlockly = () => Object.assign(Msg, words());
