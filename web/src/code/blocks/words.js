import { Msg } from "blockly/core";

/** They come with the language, which the game's script holds. @type {() => Record<string, string>} */
let words;

/** @param {typeof words} source */
export function takeWordsFrom(source) {
  words = source;
}

/** Returns one of the messages "blocks.NAME" in the page's language. @param {string} name */
export const say = (name) => words()[name];

/** Gives Blockly our words. It ships with none of its own, and finds its messages by their names in capitals. */
export const translateBlockly = () => Object.assign(Msg, words());
