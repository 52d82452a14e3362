import axe from "axe-core";
import { expect, gameIn, sizes, test } from "./support/game.js";
import { startPlatform } from "./support/platform.js";
import { withoutWebGL } from "./support/school.js";
import { openShare } from "./support/share.js";

test.beforeEach(({ context }) => withoutWebGL(context));

// The pegs to pick for the shortest solution of a classic tower.
const solution = (discs, from = 1, spare = 2, to = 3) =>
  discs ? `${solution(discs - 1, from, to, spare)}${from}${to}${solution(discs - 1, spare, from, to)}` : "";

test("a pupil climbs by keyboard to a prediction and its lesson, and Back retraces the way", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open("screen=challenges");
  await page.evaluate(axe.source);
  const expectNoViolation = async () =>
    expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await expect(game.node("tile:cyclic-4")).toBeInViewport({ ratio: 1 });

  await game.node("dialog:menu").focus();
  for (const [keys, id] of [
    ["Tab", "challenge:towers-3"],
    ["End ArrowLeft ArrowDown", "challenge:tidy-6"],
    ["Tab Tab Tab Tab", "challenge-next"],
  ]) {
    await press(keys);
    await expect(game.node(id)).toBeFocused();
  }
  for (const discs of [3, 4, 5]) {
    await game.node("challenge-next").press("Enter");
    await page.keyboard.type(solution(discs));
    await expect(game.node("announcer")).toContainText("three stars");
  }
  await expectNoViolation();
  await game.button("Predict the next").press("Enter");
  await press("6 2 Enter");
  await expect(game.node("announcer")).toContainText("more than 62");
  await expectNoViolation();
  await press("Backspace 3 Enter Tab Enter");
  await expect(page).toHaveTitle(/^The pattern/);
  for (const title of [
    /^Predict the next/,
    /^Towers, 5 discs/,
    /^Towers, 4 discs/,
    /^Towers, 3 discs/,
    /^Challenges/,
  ]) {
    await page.goBack();
    await expect(page).toHaveTitle(title);
  }
  await expect(game.button("Towers, 3 discs: 3 of 3 stars")).toBeFocused();
});

test("a second tap on the next challenge, however slow, takes no hint", async ({ game, page }) => {
  await game.open();
  for (const [name, viewport] of Object.entries(sizes)) {
    await page.setViewportSize(viewport);
    await game.load(`challenge=towers&id=${name}`);
    await game.node("challenge-next").press("Enter");
    await page.keyboard.type(solution(3));
    const { x, y, width, height } = await game.button("Next: 4 discs").boundingBox();
    for (let tap = 0; tap < 2; tap++) {
      await expect(page.locator(".shield")).toHaveCount(0);
      await page.mouse.click(x + width - 4, y + height / 2);
    }
    expect((await game.state()).discs, name).toBe(4);
    await expect(game.node("challenge-hinted"), name).toHaveCount(0);
  }
  await game.button("Hint").press("Enter");
  await expect(game.node("challenge-hinted")).toBeVisible();
});

test("a second tab shares the stars, the hints and a tower that is half done", async ({ game, page, context }) => {
  await page.setViewportSize(sizes.phone);
  await game.open("screen=challenges");
  const tab = await context.newPage();
  await tab.goto(page.url());
  const other = gameIn(tab);
  await other.ready();

  // The whole tile is its button, stars and all.
  await game.node("stars:towers-3").click({ force: true });
  await game.button("Hint").click();
  await game.tap("13 12");
  await other.button("Carry on: Towers, 3 discs").click();
  await tab.keyboard.type(solution(3).slice(4, -2));
  await tab.reload();
  await other.ready();
  await other.tap("13");
  await expect(other.node("headline")).toHaveText("Solved: one star!");
  await game.button("All challenges").click();
  await expect(game.node("challenge-total")).toHaveText("1 of 69 stars");
});

test("a platform is told the share of stars, and the parent hears of each solution", async ({ game, page }) => {
  await game.open("challenge=towers-3,cyclic-1");
  const share = await openShare(page);
  const platform = await startPlatform(page, await (await share.download("scorm")).path());
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => data.event === "challenge" && window.heard.push(data));
  });

  let ana = await platform.enter("ana");
  await ana.node("challenge:cyclic-1").click();
  await ana.tap("12 23");
  expect((await platform.record("ana")).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "50.0" } });
  await ana.node("challenge-next").click();
  await ana.tap("12 21");
  await platform.leave();

  ana = await platform.enter("ana");
  await ana.tap(solution(3));
  expect((await platform.record("ana")).core).toMatchObject({ lesson_status: "completed", score: { raw: "83.3" } });
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      { hanoi: 1, event: "challenge", challenge: "cyclic-1", stars: 3, moves: "2" },
      { hanoi: 1, event: "challenge", challenge: "towers-3", stars: 2, moves: "9" },
    ]);
  await platform.leave();
  await platform.close();
});
