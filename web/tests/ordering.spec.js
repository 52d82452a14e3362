import axe from "axe-core";
import { violations } from "./support/axe.js";
import { expect, sizes, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));
test.use({ reducedMotion: "reduce" });

const MOVE = "move(source, target)";
const unused = (page, text) => page.getByRole("button", { name: `Unused lines: ${text}`, exact: true }).first();
const placed = (page, number) => page.getByRole("button", { name: `Line ${number}, ` });
const expectLine = (page, number, level, text) =>
  expect(placed(page, number)).toHaveAccessibleName(`Line ${number}, indent level ${level}: ${text}`);

test("the recursion is put in order by keyboard, and each change is read aloud", async ({ game, page }) => {
  await game.open("task=order&lang=en");
  const add = async (text, ...keys) => {
    await unused(page, text).press("Enter");
    for (const key of keys) await page.keyboard.press(key);
  };
  await add(MOVE, "ArrowRight");
  await add("if n == 1:", "ArrowUp");
  await expect(placed(page, 2)).toBeFocused();
  await expect(page.getByRole("status").filter({ hasText: "Line 2, indent level 1: if n == 1:" })).toHaveCount(1);
  await add("return", "ArrowRight");
  await add("hanoi(n - 1, source, spare, target)");
  await add(MOVE);
  await add("hanoi(n - 1, spare, source, target)", "Control+Enter");
  await expect(game.node("verdict")).toContainText("Where should line 5");
  await expect(page.locator(".faulty-line")).toHaveText("hanoi(n - 1, source, spare, target)");
  await page.evaluate(axe.source);
  expect(await violations(page)).toEqual([]);

  await placed(page, 5).press("Delete");
  await add("hanoi(n - 1, source, target, spare)", "ArrowUp", "ArrowUp", "Control+Enter");
  await expect(game.node("verdict")).toContainText("Passed!");
});

for (const pointer of ["mouse", "finger"]) {
  test.describe(() => {
    if (pointer === "finger") test.use({ hasTouch: true, isMobile: true, viewport: sizes.phone });

    test(`a ${pointer} drags lines in, about and out, and they outlast a reload`, async ({ game, page, context }) => {
      const browser = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      // Takes a line by its left end, and leaves that so far from another part's top left corner.
      async function drag(line, part, right, down) {
        await line.scrollIntoViewIfNeeded();
        const [from, to] = [await line.boundingBox(), await part.boundingBox()];
        const [start, end] = [
          { x: from.x + 8, y: from.y + 8 },
          { x: to.x + 8 + right, y: to.y + down },
        ];
        if (pointer === "finger") {
          await touch("touchStart", start);
          await touch("touchMove", { x: end.x + 20, y: end.y });
          await touch("touchMove", end);
          return touch("touchEnd");
        }
        await page.mouse.move(start.x, start.y);
        await page.mouse.down();
        await page.mouse.move(end.x, end.y, { steps: 4 });
        await page.mouse.up();
      }
      await game.open("task=order&lang=en");
      await drag(unused(page, "return"), page.getByText("Drag lines here"), 0, 8);
      await expectLine(page, 2, 1, "return");
      await drag(unused(page, "if n == 1:"), placed(page, 2), 0, 2);
      await expectLine(page, 2, 1, "if n == 1:");
      await drag(placed(page, 3), placed(page, 3), 30, 8);
      await expectLine(page, 3, 2, "return");
      await drag(placed(page, 2), unused(page, MOVE), 0, 8);
      await expectLine(page, 2, 2, "return");
      await page.reload();
      await expectLine(page, 2, 2, "return");
      await expect(placed(page, 3)).toHaveCount(0);
    });
  });
}
