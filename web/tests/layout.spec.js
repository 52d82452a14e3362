import { expect, sizes, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";
import { screens, showScreen } from "./support/screens.js";
import { everything, sample } from "./support/sweep.js";

test.beforeEach(({ context }) => withoutWebGL(context));

// Runs in the page, and returns a line for each thing that is clipped, overlapping or too small.
function faults(mustFit) {
  const found = [];
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
  if (mustFit && scrollHeight > clientHeight) found.push("the page scrolls");
  const name = (element) => element.id || element.textContent || element.ariaLabel;
  for (const group of document.querySelectorAll("#root .row, #root .column, #root button")) {
    const scrolls = group.matches(".scroll, .dialog-body");
    // WCAG lets a table of data scroll sideways in a box of its own.
    const pans = group.querySelector(":scope > .marks") && getComputedStyle(group).overflowX === "auto";
    if (!pans && group.scrollWidth > group.clientWidth + 1) found.push(`${name(group)} is too narrow`);
    if (!scrolls && group.scrollHeight > group.clientHeight + 2) found.push(`${name(group)} is too short`);
  }
  for (const control of document.querySelectorAll("#root :is(button, input, select, textarea)")) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 43.5) found.push(`${name(control)} is ${width} by ${height}`);
  }
  return found;
}

// 320 by 256 is what 400% zoom leaves of 1280 by 1024.
const windows = Object.entries({ ...sizes, zoomed: { width: 320, height: 256 } });
// English is the shortest.
const languages = everything ? ["es", "ca", "en"] : ["es", "ca"];
const inEachLanguage = screens.flatMap((screen) => languages.map((lang) => ({ screen, lang })));

// The sample gives each screen one size in each language.
for (const [turn, [name, viewport]] of windows.entries()) {
  test(`every screen fits the ${name} size, with 44-pixel targets`, async ({ game, page }) => {
    await page.setViewportSize(viewport);
    await game.open();
    for (const { screen, lang } of sample(inEachLanguage, windows.length, turn)) {
      await showScreen(game, screen, `lang=${lang}`);
      expect.soft(await page.evaluate(faults, viewport.width > 700), `${screen} in ${lang}`).toEqual([]);
    }
  });
}

test("in a small window and at 400% zoom, the result of a press comes into sight", async ({ game, page }) => {
  await game.open();
  for (const viewport of [
    { width: 360, height: 600 },
    { width: 320, height: 256 },
  ]) {
    await page.setViewportSize(viewport);
    for (const [result, ...screen] of [
      ["more-head", "", "more"],
      ["board", "", "hint"],
      ["call-over", "views=recursion", "call-over"],
      ["lesson-feedback", "lesson=pattern", () => game.node("answer").getByRole("textbox").fill("99"), "lesson-check"],
    ]) {
      await showScreen(game, screen, "lang=es");
      await expect(game.node(result)).toBeInViewport({ ratio: 0.98 });
    }
  }
});

test("the board keeps its least height under a notice, and the buttons their one line", async ({ game, page }) => {
  await page.setViewportSize({ width: 714, height: 440 });
  await game.open("lang=es&move=3&pegs=x");
  expect((await game.node("board").boundingBox()).height).toBe(150);
  expect((await page.evaluate(faults, false)).filter((fault) => fault.includes("stage"))).toEqual([]);
  for (const width of [690, 1200, 1240, 1280]) {
    await page.setViewportSize({ width, height: 650 });
    await game.load("lang=es&move=3&theme=projector");
    expect(await page.evaluate(faults, true), `at ${width}`).toEqual([]);
    expect((await game.node("move-buttons").boundingBox()).height, `at ${width}`).toBe(44);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: sizes.phone, isMobile: true, hasTouch: true });

  test("the layout follows a turn, and a turn back", async ({ game, page }) => {
    await game.open();
    await page.setViewportSize({ width: 760, height: 360 });
    await expect(game.node("strip")).toBeAttached();
    await page.keyboard.type("1212");
    await expect(game.node("sentence")).toContainText("larger");
    await page.setViewportSize(sizes.phone);
    await expect(game.node("pile")).toBeAttached();
    expect(await page.evaluate(faults, false)).toEqual([]);
  });
});

test("a bare link shows at most 24 controls, and a phone shows every screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open();
  const controls = await page.locator("#root :is(button, input, select, a):visible").count();
  expect(controls).toBeGreaterThan(10);
  expect(controls).toBeLessThanOrEqual(24);
  await page.setViewportSize(sizes.phone);
  for (const name of ["Play", "Challenges", "Why it works", "Lessons", "Your program", "The legend"])
    await expect(game.button(name)).toBeInViewport();
  // The first board leaves the header just this height.
  for (const link of ["lang=es", "theme=projector", "screen=challenges", "screen=challenges&lang=es"]) {
    await game.load(link);
    for (const width of [320, 360, 390, 689, 690, 740, 790, 880, 1000, 1096, 1100, 1196]) {
      await page.setViewportSize({ width, height: 504 });
      const height = () => page.evaluate(() => document.getElementById("header").offsetHeight);
      await expect.poll(height, `${width} with ${link}`).toBe(width < 690 ? 88 : 44);
      const clipped = async () => (await page.evaluate(faults, false)).filter((fault) => /header|sideways/.test(fault));
      await expect.poll(clipped, `${width} with ${link}`).toEqual([]);
    }
  }
});
