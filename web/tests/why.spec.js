import axe from "axe-core";
import { expect, test } from "./support/game.js";

async function violations() {
  const results = await window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return results.violations.map(({ id }) => id);
}

test("a row is dragged onto another, Next stays in one place, and axe finds no violation", async ({ game, page }) => {
  await page.setViewportSize({ width: 714, height: 504 });
  await game.open("chapter=same&lang=en");
  await page.evaluate(axe.source);
  const next = game.button("Next");
  const place = await next.boundingBox();
  await next.press("Enter");
  await next.press("Enter");
  await expect(game.node("why-caption")).toContainText("Drag the row of moves");

  const { x, y, width, height } = await game.node("why-picture").boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.62);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.83, { steps: 4 });
  await page.mouse.up();
  await expect(game.node("why-caption")).toContainText("All 15 marks fit");
  expect(await page.evaluate(violations)).toEqual([]);

  for (let beat = 3; beat <= 6; beat++) await next.press("Enter");
  await expect(game.node("why-question")).toBeVisible();
  expect(await next.boundingBox()).toEqual(place);
  expect(await page.evaluate(violations)).toEqual([]);
});
