import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { expect, sizes, test } from "./support/game.js";
import { pixelsOf } from "./support/picture.js";
import { withoutWebGL } from "./support/school.js";
import { sample } from "./support/sweep.js";

test.beforeEach(({ context }) => withoutWebGL(context));

const SEED = "7b";

// The product never exposes its answers, so they come from a program beside the lessons.
let answers;
test.beforeAll(() => {
  const program = "hanoi/game/internal/model/lesson/pupil/answers";
  answers = JSON.parse(execFileSync("go", ["run", program, SEED], { encoding: "utf8" }));
});

// Works the controls by keyboard, which also shows that no step needs a pointer.
async function use(page, uses) {
  for (const { id, value } of uses) {
    if (id === "answer") {
      await page.locator("#answer-input").fill(value);
    } else if (id.startsWith("peg:")) {
      await page.keyboard.press(id.slice(-1));
    } else if (value !== undefined) {
      await page.locator(`[id="${id}-input"]`).selectOption(value);
    } else {
      await page.locator(`[id="${id}"]`).press("Enter");
    }
  }
}

async function finish(page, steps) {
  for (const step of steps) {
    await use(page, step.right ?? []);
    await page.locator("#lesson-next").press("Enter");
  }
}

test("lessons can be completed by keyboard with full marks", async ({ game, page }) => {
  await page.setViewportSize(sizes.frame);
  await game.open();
  expect(Object.keys(answers)).toHaveLength(10);
  for (const id of sample(Object.keys(answers), 10, 5)) {
    await game.load(`lesson=${id}&seed=${SEED}&lang=en`);
    await finish(page, answers[id]);
    const questions = answers[id].filter((step) => step.scored).length;
    await expect(game.node("main"), id).toContainText(`first try: ${questions} of ${questions}.`);
  }
});

test("a card's picture scrolls with it, follows the theme, and opens its lesson", async ({ game, page }) => {
  await page.setViewportSize(sizes.frame);
  await game.open("screen=lessons&lang=en");
  const picture = game.node("picture-growth");
  const tallestBar = async () => {
    const { width, height, at } = await pixelsOf(picture);
    return at(Math.round(width / 2 + height * 0.4), Math.round(height * 0.7));
  };
  await game.node("status-growth").scrollIntoViewIfNeeded();
  expect(await game.node("main").evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  expect(await tallestBar()).toBe("2272ab");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(tallestBar).toBe("55a9e8");
  const { x, y } = await picture.boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await expect(game.node("lesson-head")).toContainText("Exponential growth");
});

test("a pupil on a phone errs, reloads, finishes and copies the summary", async ({ game, page, context }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize(sizes.phone);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(`lesson=pattern&seed=${SEED}&lang=es`);
  await expect(game.node("transport")).toHaveCount(0);

  const field = page.getByRole("textbox", { name: "Tu respuesta" });
  await field.fill("tres");
  await field.press("Enter");
  await expect(game.node("lesson-feedback")).toContainText("no cuenta como intento");
  await field.fill("4");
  await field.press("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Se puede con menos" })).toHaveCount(1);
  await expect(field).toBeFocused();

  await page.reload();
  await game.ready();
  await field.fill("2^2 − 1");
  await game.button("Comprobar").click();
  await expect(game.node("lesson-verdict")).toHaveText("¡Eso es!");
  await expect(game.node("lesson-table").locator("td").nth(2)).toHaveText("3");
  await expect(game.node("board")).toBeInViewport();
  await game.button("Siguiente").click();
  await expect(game.node("lesson-question")).toBeFocused();

  await finish(page, answers.pattern.slice(1));
  await game.button("Copiar resumen").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("a la primera: 9 de 10");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: sizes.phone, reducedMotion: "reduce" });

  test("a proof's lines move by finger and by key, with the focus and an announcement", async ({ game, page }) => {
    await game.open(`lesson=induction&seed=${SEED}&lang=en`);
    const at = answers.induction.findIndex((step) => step.key.endsWith(".order"));
    await finish(page, answers.induction.slice(0, at));
    const lines = page.locator('[id^="lesson-text:"]');
    await expect(lines.first()).toContainText("1. That simplifies");

    const down = page.getByRole("button", { name: /^Move down line \d: That simplifies/ });
    await down.tap();
    await expect(page.getByRole("status").filter({ hasText: "Now line 2 of 6: That simplifies" })).toHaveCount(1);
    await expect(down).toBeFocused();
    // One press too many leaves the line, and the focus, at the bottom.
    for (const key of ["Enter", "Space", "Enter", "Enter", "Enter"]) await page.keyboard.press(key);
    await expect(lines.last()).toContainText("6. That simplifies");
    await expect(down).toBeFocused();

    await game.button("Check").tap();
    await expect(game.node("lesson-feedback")).toContainText("Line 2 comes too early. You cannot conclude");
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
  });
});
