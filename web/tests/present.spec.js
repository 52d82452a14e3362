import axe from "axe-core";
import { expect, test } from "./support/game.js";
import { positionOnScreen } from "./support/picture.js";

const views = ["rhythm", "binary", "recursion", "map"];

// Returns what a class could not read or reach, and what axe objects to.
async function faults() {
  const found = [];
  for (const element of document.querySelectorAll("#root *:not(.unseen, .unseen *)")) {
    const box = element.getBoundingClientRect();
    const speaks = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (speaks && size < 0.03 * innerHeight) found.push(`${element.textContent} is ${size} high`);
    if (box.right > innerWidth || box.bottom > innerHeight) found.push(`${element.id} overflows`);
  }
  const stage = document.getElementById("slides").getBoundingClientRect();
  if (stage.height < 0.72 * innerHeight || stage.width < 0.95 * innerWidth) found.push("the stage is small");
  const results = await window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return [...found, ...results.violations.map(({ id }) => id)];
}

for (const [width, height, query] of [
  [1024, 768, "lang=es&move=7"],
  [1920, 1080, "lang=en&discs=64&move=9223372036854775807&theme=projector"],
]) {
  test(`every view fills ${width} × ${height} with large text, and axe finds no violation`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open(`present=1&${query}`);
    await page.evaluate(axe.source);
    await game.node("cover").click();
    for (const [i, view] of views.entries()) {
      await game.node("slide").getByRole("button").nth(i).click();
      await expect(game.node(view)).toBeVisible();
      expect.soft(await page.evaluate(faults), view).toEqual([]);
    }
  });
}

test("a clicker steps, the enlarged board takes taps, and Leave keeps the game", async ({ game, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await game.open("present=1&lang=en");
  await game.button("Binary").focus();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await game.tap("23");
  await game.button("Cover").click();
  await expect(game.node("headline")).toHaveText("Move 4: which disc moves?");
  await game.button("Reveal").press("Enter");
  await expect.poll(() => positionOnScreen(game.node("board"), 4)).toBe("1233");
  await game.button("Leave").click();
  await expect(game.button("New game")).toBeVisible();
  await expect.poll(() => positionOnScreen(game.node("board"), 4)).toBe("1233");
});
