import { expect, sizes, test } from "./support/game.js";
import { pixelsOf } from "./support/picture.js";
import { withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));

const digits = async (locator) => BigInt((await locator.textContent()).replace(/\D/g, ""));
const secondsSince = (date) => BigInt(Math.floor((Date.now() - Date.parse(date)) / 1000));

test("the legend opens on a temple and one question, which leads to the monks", async ({ game, page }) => {
  await game.open("screen=legend&lang=en");
  const { width, height, at } = await pixelsOf(page.getByRole("img", { name: /temple/ }));
  const column = Array.from({ length: height }, (_, y) => at(Math.round(width * 0.35), y));
  expect(column, "the golden discs").toContain("ffd048");
  await game.button("A century").press("Enter");
  await expect(game.node("legend-answer")).toBeFocused();
  await expect(game.node("legend-answer")).toContainText("584,942,417,355 years");
  await game.button("See how far they have got").press("Enter");
  await expect(game.node("legend-clock")).toBeFocused();
});

test("the monks keep time with the clock, from any date, until paused", async ({ game, page }) => {
  const before = secondsSince("1883-01-01");
  await game.open("screen=legend&lang=en");
  await game.button("Monks").click();
  const count = game.node("legend-count");
  const first = await digits(count);
  expect(first).toBeGreaterThanOrEqual(before);
  expect(first).toBeLessThanOrEqual(secondsSince("1883-01-01"));
  await expect.poll(() => digits(count)).toBeGreaterThan(first);
  await expect(game.node("legend-facts")).toContainText((2n ** 64n - 1n).toLocaleString("en-GB"));
  await expect(game.node("legend-facts")).toContainText(
    `${((2n ** 64n - 1n) / 31536000n).toLocaleString("en-GB")} years`,
  );

  await page.getByLabel("Starting date").fill("3/4/2012");
  await page.keyboard.press("Enter");
  const born = secondsSince("2012-03-04");
  await game.button("4 March 2012").press("Enter");
  await game.node("legend-clock").press("Enter");
  await expect(game.node("legend-clock")).toHaveText("Back to now");
  await expect(game.node("legend-clock")).toBeFocused();
  expect(await digits(count)).toBeGreaterThanOrEqual(born);
  expect(await digits(count)).toBeLessThanOrEqual(secondsSince("2012-03-04"));

  await page.getByLabel("Go to a year").fill("2013");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByLabel("Starting date")).toHaveValue("4 Mar 2012");
  expect(await digits(count)).toBe(BigInt((Date.parse("2013-01-01") - Date.parse("2012-03-04")) / 1000));
});

test("the chart and the wheat work by keyboard and pointer, and fit every size", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("screen=legend&lang=es");
  await game.button("Crecimiento").press("Enter");
  await game.node("legend-slide").press("End");
  await expect(game.node("legend-sentence")).toContainText("584.942.417.355 años");
  await game.button("Tabla").press("Enter");
  await expect(page.locator("#growth-text tbody tr")).toHaveCount(64);
  await expect(page.locator("#growth-text [aria-current]")).toContainText("18.446.744.073.709.551.615");
  await game.button("Logarítmica").press("Enter");

  await game.button("Trigo").press("Enter");
  const { width, height } = await game.node("wheat").boundingBox();
  await game.node("wheat").click({ position: { x: width / 2 + 10, y: height / 2 + 10 } });
  await expect(game.node("legend-sentence")).toContainText(`La casilla 37 tiene ${(2n ** 36n).toLocaleString("es")}`);

  for (const size of [sizes.frame, { width: 320, height: 640 }]) {
    await page.setViewportSize(size);
    for (const part of ["Historia", "Monjes", "Crecimiento", "Trigo"]) {
      await game.button(part).press("Enter");
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
        .toBeLessThanOrEqual(size.width);
    }
  }
});
