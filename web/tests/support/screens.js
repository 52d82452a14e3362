import { classCodes, pasteCodes } from "./class.js";

const everyView = "views=rhythm,binary,recursion,map,colours,list";

let codes;
async function readClass(game) {
  codes ??= classCodes(12, "pattern", "challenges");
  // The table outlives a change of link.
  if (!(await game.node("class-table").count())) await pasteCodes(game, codes);
}

// Each screen worth checking: its link, and the nodes to press or the steps to take to get there.
export const screens = [
  ["discs=5&move=12"],
  ["discs=64&move=123456789012345678"],
  ["discs=8&pegs=6&move=21"],
  ["discs=99&pegs=x&hide=z&theme=pink"],
  [`${everyView}&move=5&method=iterative`],
  ["views=map&move=5"],
  ["views=list&move=5"],
  ["screen=challenges"],
  ["challenge=four", "challenge:four-7", "hint"],
  ["screen=lessons"],
  ["lesson=rhythm"],
  ["lesson=recursion", "lesson-next", "lesson-next", "lesson-next"],
  ["screen=program"],
  ["screen=program&discs=3"],
  ["screen=legend"],
  [""],
  ["discs=5&move=12", "more"],
  ["screen=legend&speed=1"],
  ["", "dialog:help"],
  ["", "dialog:menu"],
  ["lesson=rules&title=Homework", "dialog:hand-in"],
  ["", "dialog:pupils"],
  ["", "dialog:guide"],
  ["screen=class"],
  ["screen=class", readClass],
  ["screen=class", readClass, "class-add"],
];

export async function showScreen(game, [query, ...steps], extra) {
  await game.load(`${extra}&${query}`);
  for (const step of steps) {
    if (typeof step === "function") await step(game);
    else await (step.startsWith("dialog:") ? game.openDialog(step.slice(7)) : game.node(step).click());
  }
}
