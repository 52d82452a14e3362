// The blocks, each by the letter that stands for it: see docs/blocks.md. The game turns them into Python.
import { Blocks } from "blockly/core";
import { say } from "./words.js";

/**
 * @typedef {object} Kind
 * @property {"hat" | "statement" | "question"} shape
 * @property {"hat" | "move" | "own" | "loop" | "choice" | "question"} family gives its colour in blocks.css
 * @property {string} words its message
 * @property {string} [below] the message of its second row
 * @property {string[][]} [menus] the choices of each: digits, or the names of messages
 * @property {boolean} [asks] it has a gap for a question
 * @property {number} [bodies] how many stacks it holds
 */

const PEGS = ["1", "2", "3"];
const ROLES = ["source", "spare", "target"];

/** @type {Record<string, Kind>} */
export const KINDS = {
  S: { shape: "hat", family: "hat", words: "start" },
  D: { shape: "hat", family: "own", words: "define", below: "define-pegs" },
  T: { shape: "hat", family: "hat", words: "solve" },
  m: { shape: "statement", family: "move", words: "move", menus: [PEGS, PEGS] },
  w: { shape: "statement", family: "move", words: "move", menus: [ROLES, ROLES] },
  c: { shape: "statement", family: "own", words: "carry", menus: [PEGS, PEGS] },
  s: { shape: "statement", family: "move", words: "smallest", menus: [["right", "left"]] },
  o: { shape: "statement", family: "move", words: "other" },
  u: { shape: "statement", family: "loop", words: "until", asks: true, bodies: 1 },
  i: { shape: "statement", family: "choice", words: "if", asks: true, bodies: 1 },
  e: { shape: "statement", family: "choice", words: "if", below: "else", asks: true, bodies: 2 },
  n: { shape: "question", family: "question", words: "not", asks: true },
  f: { shape: "question", family: "question", words: "at-flag" },
  p: { shape: "question", family: "question", words: "parity", menus: [["even", "odd"]] },
};

/** The names of a block's gap, its menus and its bodies. */
export const GAP = "gap";
export const MENUS = ["first", "second"];
export const BODIES = ["then", "else"];

/** @param {import("blockly/core").Block} block @param {Kind} kind */
function build(block, { shape, family, words, below, menus = [], asks, bodies = 0 }) {
  // In the palette a block shows no gap or body, so that they all fit.
  const isFolded = block.workspace.isFlyout && asks;
  const fields = menus.map((choices, i) => ({
    type: "field_dropdown",
    name: MENUS[i],
    options: choices.map((choice, at) => [say(choice) ?? choice, String(at + 1)]),
  }));
  block.jsonInit({
    message0: isFolded ? say(words).replace("%1", below ? `… ${say(below)} …` : "…") : say(words),
    args0: asks && !isFolded ? [{ type: "input_value", name: GAP, check: "Boolean" }] : fields,
    inputsInline: shape !== "hat",
    classes: [`family-${family}`],
    colour: "#888",
  });
  for (const name of BODIES.slice(0, isFolded ? 0 : bodies)) {
    if (name === "else") block.appendDummyInput().appendField(say("else"));
    block.appendStatementInput(name);
  }
  if (shape === "hat" && below) block.appendDummyInput().appendField(say(below));
  block.setOutput(shape === "question", "Boolean");
  block.setPreviousStatement(shape === "statement");
  block.setNextStatement(shape !== "question");
  block.setMovable(shape !== "hat");
  block.setDeletable(shape !== "hat");
}

export function defineBlocks() {
  for (const [letter, kind] of Object.entries(KINDS)) {
    Blocks[letter] = {
      /** @this {import("blockly/core").Block} */
      init() {
        build(this, kind);
      },
    };
  }
}
