import axe from "axe-core";
import { violations } from "./support/axe.js";
import { expect, sizes, test } from "./support/game.js";
import { positionOnScreen } from "./support/picture.js";
import { withoutWebGL } from "./support/school.js";
import { screens, showScreen } from "./support/screens.js";
import { sample } from "./support/sweep.js";

async function showAsText(game) {
  if (!(await game.node("text-views").count())) await game.node("more").click();
  if ((await game.node("text-views").getAttribute("aria-pressed")) !== "true") await game.node("text-views").click();
  await expect(game.node("text-views")).toHaveAttribute("aria-pressed", "true");
}

const asText = ["views=rhythm,binary,recursion&move=3", "views=map", "views=list"].map((link) => [link, showAsText]);

const looks = [
  ["light", "es", "wide"],
  ["light", "en", "phone"],
  ["dark", "es", "wide"],
  ["dark", "en", "frame"],
  ["projector", "es", "wide"],
  ["projector", "en", "phone"],
];

// The sample gives each screen one of the looks.
for (const [turn, [theme, lang, size]] of looks.entries()) {
  test(`axe finds no violation in the ${theme} theme in ${lang}`, async ({ game, page }) => {
    await page.setViewportSize(sizes[size]);
    await game.open();
    await page.evaluate(axe.source);
    const withText = size === "frame" ? [] : sample(asText, looks.length, turn); // there, More hides the views
    for (const screen of [...sample([...screens, ["", "dialog:share"]], looks.length, turn), ...withText]) {
      await showScreen(game, screen, `lang=${lang}&theme=${theme}`);
      expect.soft(await violations(page), String(screen)).toEqual([]);
    }
  });
}

test("axe finds no violation without WebGL", async ({ game, page }) => {
  await withoutWebGL(page.context());
  await game.open("move=5");
  await page.evaluate(axe.source);
  expect(await violations(page)).toEqual([]);
});

test("focus is visible, survives updates and comes back from a dialog", async ({ game, page }) => {
  await game.open("discs=2&reveal=1");
  await game.button("More").press("Enter");
  await game.button("Play").first().focus();
  const focused = page.locator(":focus");
  const visited = [];
  for (let i = 0; i < 60 && !visited.includes("method-input"); i++) {
    await page.keyboard.press("Tab");
    await expect(focused).toHaveCSS("outline-style", "solid");
    visited.push(await focused.getAttribute("id"));
  }
  expect(visited).toEqual(
    expect.arrayContaining(["peg:1", "peg:3", "play", "scrub", "hint", "solve", "new", "view:map"]),
  );

  await game.button("Undo").focus();
  await page.keyboard.type("12");
  await page.keyboard.press("Enter");
  await expect(game.button("Undo")).toBeDisabled();
  await expect(game.button("Undo")).toBeFocused();
  await page.setViewportSize(sizes.phone);
  await expect(game.node("root")).not.toHaveClass(/fixed/);
  await expect(game.button("Undo")).toBeFocused();

  await game.button("Menu").press("Enter");
  await game.button("How to play").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Never put a disc on a smaller one.");
  await game.button("Single-key shortcuts").press("Enter");
  await page.keyboard.press("Escape");
  await expect(game.button("Menu")).toBeFocused();
  await page.keyboard.type("12");
  expect((await game.state()).moves).toBe("0");
});

test("moves, refusals and wins are announced, fast playback is summarised, and powers are read", async ({
  game,
  page,
}) => {
  await game.open("discs=2");
  const announcer = game.node("announcer");
  await expect(announcer).toHaveRole("status");
  await page.keyboard.type("12");
  await expect(announcer).toContainText("Move 1: disc a from peg 1 to peg 2.");
  await page.keyboard.type("12");
  await expect(announcer).toContainText("Disc b is larger than disc a");
  await page.keyboard.type("1323");
  await expect(announcer).toContainText("You solved it.");

  await game.load("discs=64&speed=1000&autoplay=1");
  const heard = await page.evaluate(async () => {
    const said = new Set();
    while (Number(window.hanoi.state().moves) < 3000) {
      said.add(document.getElementById("announcer").textContent);
      await new Promise(requestAnimationFrame);
    }
    return [...said];
  });
  expect(heard).toEqual(["Playing, at move 0."]);
  await expect(game.node("total")).toHaveText("/ 2 to the power of 64 − 1");
});

test("in forced colours the board keeps its picture, and cards their edges", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("move=5");
  await expect.poll(() => positionOnScreen(game.node("board"), 4)).toBe("1231");
  await expect(game.node("stage")).toHaveCSS("border-top-width", "1px");
  await expect(game.node("rhythm")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
