// A press lands only on what the person has seen, and what it causes is in sight.
import { expect, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));

async function doubleTap(page, control) {
  // The shield of an earlier tap may still be up.
  await expect(page.locator(".shield")).toHaveCount(0);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const finger = { x: x + width / 2, y: y + height / 2 };
  // They are sent together, so that a slow machine does not turn them into two separate taps.
  const tap = () => [
    devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] }),
    devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ];
  await Promise.all([...tap(), ...tap()]);
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });
  const inSight = (node) => expect(node).toBeInViewport({ ratio: 0.95 });

  test("taps where Next was, however slow, answer nothing", async ({ game, page }) => {
    await game.open("lang=es&lesson=rules&seed=z");
    for (let step = 2; step <= 4; step++) {
      const { x, y, width, height } = await game.node("lesson-next").boundingBox();
      for (let tap = 0; tap < 3; tap++) {
        await expect(page.locator(".shield")).toHaveCount(0);
        await page.touchscreen.tap(x + width - 2, y + height / 2);
      }
      await expect(game.node("lesson-place")).toContainText(`${step} de 10`);
      await expect(page.locator("#lesson-feedback, #lesson-verdict")).toHaveCount(0);
      await game.node("lesson-option:0").tap();
      await game.button("Comprobar").tap();
      if (await game.node("lesson-show").isVisible()) await game.node("lesson-show").tap();
    }
  });

  test("a double tap on Hint gives only the idea", async ({ game, page }) => {
    await game.open("discs=3&lang=en");
    await doubleTap(page, game.button("Hint"));
    await expect(game.node("instruction")).toContainText("must get to peg 3");
  });

  test("a double tap on the next tower or on the menu does only that", async ({ game, page }) => {
    await game.open("lang=es&discs=1");
    await game.tap("13");
    await doubleTap(page, game.button("Ahora, 2 discos"));
    expect(await game.state()).toMatchObject({ position: "11", hints: 0 });
    await doubleTap(page, game.node("dialog:menu"));
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await game.state()).toMatchObject({ moves: "0" });
  });

  test("Break it's run and verdict, a refusal, a lesson's chart and a resized board are in sight", async ({
    game,
    page,
  }) => {
    await game.open("lang=es&views=recursion&speed=16");
    await game.tap("13 13");
    await inSight(game.node("banner"));
    await game.node("break").tap();
    await game.node("trial-second").locator("select").selectOption("1");
    await game.node("trial-run").tap();
    await expect(game.node("trial-stack")).toBeAttached();
    for (const id of ["board", "trial-verdict"]) await inSight(game.node(id));

    await game.load("lang=es&lesson=rhythm");
    await inSight(game.node("rhythm"));

    for (const views of ["rhythm,binary", "recursion"]) {
      await game.load(`lang=es&discs=10&views=${views}`);
      await page.getByRole("button", { name: "Más discos" }).tap();
      await inSight(game.node("board"));
    }
  });
});

test("the keys play on after a tower is chosen by keyboard", async ({ game, page }) => {
  await game.open();
  await game.node("discs").locator("input").fill("1");
  for (const key of ["Enter", "1", "3"]) await page.keyboard.press(key);
  expect(await game.state()).toMatchObject({ discs: 1, solved: true });
  await game.button("Try 2 discs").press("Enter");
  await page.keyboard.press("h");
  expect(await game.state()).toMatchObject({ discs: 2, hints: 1 });
});

test("a refused copy is not also said to have worked", async ({ game, page }) => {
  await game.open("views=list");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await game.node("list-copy").click();
  await expect(game.node("notices")).toContainText("did not allow copying");
  await expect(game.node("notices")).not.toContainText("Copied");
  await game.button("Hint").click();
  await expect(game.node("notices")).toHaveCount(0);
});

test("neither an input method's Enter nor a second one goes further than was meant", async ({ game, page }) => {
  await game.open("lesson=pattern");
  const field = page.getByRole("textbox", { name: "Your answer" });
  await field.fill("３");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(game.node("lesson-verdict")).toHaveCount(0);
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await expect(game.node("lesson-verdict")).toHaveText("Right at the first try!");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.node("lesson-place")).toHaveText("Step 2 of 10");
});

test("a line, a name in a dialog and the editor refuse a huge paste, and keep their text", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("lesson=pattern");
  await page.evaluate(() => navigator.clipboard.writeText("9".repeat(2_000_000)));
  /** @param {string} name @param {string} limit */
  async function refuses(name, limit) {
    const box = page.getByRole("textbox", { name });
    const held = () => box.evaluate((input) => input.value ?? input.textContent);
    await box.pressSequentially("12");
    const before = await held();
    await box.press("ControlOrMeta+v");
    await expect(page.getByRole("alert")).toContainText(`more than ${limit} characters`);
    await expect(page.getByRole("alert")).toBeInViewport();
    expect(await held()).toBe(before);
  }
  await refuses("Your answer", "120");
  await game.button("Hand in").click();
  await refuses("Your name", "200");
  await game.load("task=tower");
  await page.locator(".cm-editor").waitFor();
  await refuses("Your Python program", "100,000");
});
