// What only a browser can show of a list of steps: its landmark, its text box and the Back button.
import axe from "axe-core";
import { violations } from "./support/axe.js";
import { expect, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";

test("a pupil writes an answer by keyboard, and it outlasts Back and a reload", async ({ game, page, context }) => {
  await withoutWebGL(context);
  const hostile = '<img src=x onerror="document.title=1"> **Why**?';
  const query = new URLSearchParams({ steps: "write:1,challenge:towers-3", ask1: hostile, note: hostile });
  await game.open(String(query));
  await page.getByRole("textbox", { name: "Your name" }).fill("Ana");
  await page.keyboard.press("Enter");

  const steps = page.getByRole("navigation", { name: "Steps" });
  const answer = page.getByRole("textbox", { name: "Your answer" });
  await expect(page.getByRole("heading", { name: hostile })).toBeVisible();
  await expect(game.node("teacher-note")).toContainText(hostile);
  await page.keyboard.press("Tab");
  await expect(answer).toBeFocused();
  await page.keyboard.type("1 h, then\n2");
  await page.evaluate(axe.source);
  expect(await violations(page)).toEqual([]);

  await game.button("Next step").click();
  await expect(steps.locator("[aria-current=step]")).toHaveAccessibleName("2. Tower of 3: not begun");
  await page.goBack();
  await expect(answer).toHaveValue("1 h, then\n2");
  await page.reload();
  await expect(answer).toHaveValue("1 h, then\n2");
});
