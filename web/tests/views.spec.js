import { readFile } from "node:fs/promises";
import { expect, sizes, test } from "./support/game.js";

test.use({ viewport: sizes.wide, reducedMotion: "reduce" });

const position = async (game) => (await game.state()).position;

test("the recursion steps by call and by sub-tower, and can be broken without losing the game", async ({ game }) => {
  await game.open("lang=en&discs=3&views=recursion");
  for (const sentence of [/Call: carry discs a–b/, /Call: carry disc a/, /Base case/, /Return/]) {
    await game.button("Step into").press("Enter");
    await expect(game.node("doing")).toHaveText(sentence);
    await expect(game.node("announcer")).toHaveText(sentence);
  }
  await game.button("Go to the start").click();
  await game.button("Step over").click();
  expect(await position(game)).toBe("122");

  await game.button("Break it").press("Enter");
  await expect(game.button("Run")).toBeFocused();
  await game.node("trial-first").getByRole("combobox").selectOption({ label: "hanoi(n − 1, source, spare, target)" });
  await game.button("Run").click();
  await expect(game.node("trial-verdict")).toHaveText(/Move 2 is illegal: 1 → 3\. Disc b is larger than disc a/);
  await expect(game.peg(3)).toHaveAccessibleName(/disc a$/);
  await game.node("trial-base").getByRole("combobox").selectOption({ label: "(no base case)" });
  await game.button("Run").click();
  await expect(game.node("trial-verdict")).toHaveText(/It never stops/);
  await game.button("Back to my game").press("Enter");
  await expect(game.button("Break it")).toBeFocused();
  await expect(game.peg(2)).toHaveAccessibleName(/b, a$/);
});

test("the map and the list answer the keyboard and the mouse", async ({ game, page }) => {
  await game.open("lang=en&discs=3&views=map");
  await game.node("neighbour:1").press("Enter");
  expect(await position(game)).toBe("113");
  await expect(game.node("neighbour:1")).toBeFocused();

  await game.load("lang=en&discs=64&views=list");
  const find = page.getByRole("textbox", { name: "Row to show" });
  await find.fill("9223372036854775808");
  await find.press("Enter");
  await game.node("list").click();
  expect((await game.state()).moves).toBe("9223372036854775808");
  await page.mouse.wheel(0, 440);
  const scroll = page.getByRole("slider", { name: "Scroll the list" });
  await expect(scroll).toHaveAttribute("aria-valuetext", / 9,223,372,036,854,775,818 of /);
  await scroll.press("End");
  await expect(scroll).toHaveAttribute("aria-valuetext", / 18,446,744,073,709,551,615 of /);

  await game.load("lang=en&discs=2&views=list");
  const [download] = await Promise.all([page.waitForEvent("download"), game.node("list-save").click()]);
  expect(await readFile(await download.path(), "utf8")).toBe("a1 → 2\nb1 → 3\na2 → 3\n");
  await game.button("More").click();
  await game.button("As text").click();
  await game.button("2. b1 → 3").click();
  expect(await position(game)).toBe("32");
});
