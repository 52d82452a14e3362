// The browser's Back and Forward buttons, and the tab's title.
import {
  expect,
  gameIn,
  gameInFrame,
  openGame,
  position,
  spareOfflineCopy,
  test,
  withoutWebGL,
} from "./support/school.js";

const product = "Tower of Hanoi";
const entries = (page) => page.evaluate(() => history.length);

test.beforeEach(({ context }) => withoutWebGL(context));
test.beforeEach(({ context }) => spareOfflineCopy(context));

async function comeFromSchool(page, serve, query = "") {
  const host = await serve({ pages: { "/class": "<title>School</title>" } });
  await page.goto(`${host.origin}/class`);
  return openGame(page, `${host.url}?${query}`);
}

async function expectBackThrough(page, ...titles) {
  for (const title of titles) {
    // The call must return before its page is left.
    await page.evaluate(() => void setTimeout(() => history.back()));
    await expect(page).toHaveTitle(title);
  }
}

test("Back leaves a dialog, a lesson and a screen in turn, and Forward returns", async ({ page, serve }) => {
  const game = await comeFromSchool(page, serve, "discs=3");
  const address = page.url();
  await game.tap("13");
  await game.button("Lessons").click();
  await game.node("lesson:rules").click();
  await expect(page).toHaveTitle(`The rules · ${product}`);
  await game.openDialog("help");
  await expect(page).toHaveTitle(`How to play · ${product}`);
  expect(page.url()).toBe(address);

  await expectBackThrough(page, `The rules · ${product}`);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBackThrough(page, `Lessons · ${product}`);
  await expect(game.node("lesson-cards")).toBeVisible();
  await expectBackThrough(page, product);
  expect(await position(game)).toBe("113");

  await page.goForward();
  await page.goForward();
  await expect(game.node("lesson-head")).toContainText("The rules");
  await game.node("other-lang").click();
  await expect(page).toHaveTitle("Las reglas · Torres de Hanói");
  await page.reload();
  await game.ready();
  await expectBackThrough(page, "Lecciones · Torres de Hanói", "Torres de Hanói", "School");
});

test("dialogs that were closed, and moves, cost no press of Back", async ({ page, serve }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const game = await comeFromSchool(page, serve);
  const before = await entries(page);
  for (let i = 0; i < 3; i++) {
    await game.openDialog("guide");
    await page.keyboard.press("Escape");
  }
  await game.tap("13");
  expect(await entries(page)).toBe(before + 1);
  await game.button("The legend").click();
  await game.openDialog("help");
  await page.keyboard.press("Escape");
  await expect(page).toHaveTitle(`The legend · ${product}`);
  await expectBackThrough(page, product, "School");
});

test("Back ends a preview, and closes the QR code together with Share", async ({ page, serve }) => {
  const game = await comeFromSchool(page, serve);
  await game.openDialog("share");
  await game.node("share-way:link").click();
  await game.button("Enlarge the QR code").click();
  await expectBackThrough(page, product);
  await expect(page.locator("dialog")).toHaveCount(0);
  await game.openDialog("share");
  await game.node("share-try").click();
  await expect(game.node("preview-bar")).toBeVisible();
  await page.goBack();
  await expect(game.node("preview-bar")).toHaveCount(0);
  await expectBackThrough(page, "School");
});

test("Back leaves Present, after a reload too, and then Break it", async ({ page, serve }) => {
  const game = await comeFromSchool(page, serve, "views=recursion");
  await game.node("dialog:teachers").click();
  await game.button("Present").click();
  await game.button("Cover").click();
  await page.reload();
  await expect(game.node("headline")).toHaveText("Move 1: which disc moves?");
  await page.goBack();
  await game.button("Break it").click();
  await page.goBack();
  await expect(game.button("Break it")).toBeVisible();
  await expectBackThrough(page, "School");
});

test("Back leaves a Present that the link opened, and then the site", async ({ page, serve }) => {
  const game = await comeFromSchool(page, serve, "present=1");
  await page.goBack();
  await expect(game.button("Hint")).toBeVisible();
  await expectBackThrough(page, "School");
});

test("a link to one lesson is one entry, and Back cannot reach what a link hides", async ({ page, serve }) => {
  const game = await comeFromSchool(page, serve);
  await game.button("The legend").click();
  const before = await entries(page);
  await game.load("lesson=rules&hide=menu");
  expect(await entries(page)).toBe(before);
  await page.goBack();
  await expect(game.node("lesson-head")).toBeVisible();
  await expectBackThrough(page, "School");
});

test("Back crosses from one fragment's link to another's", async ({ page, serve }) => {
  const game = await comeFromSchool(page, serve, "#discs=3");
  await game.button("Lessons").click();
  await page.evaluate(() => location.assign("#discs=5"));
  await expect.poll(() => position(game)).toBe("11111");
  await expectBackThrough(page, `Lessons · ${product}`, product);
  expect(await position(gameIn(page))).toBe("111");
  await expectBackThrough(page, "School");
});

test("a framed game adds nothing to its host's history", async ({ page, serve }) => {
  const host = await serve({
    pages: { "/class": '<title>School</title><iframe width=1200 height=600 src="/"></iframe>' },
  });
  await page.goto(`${host.origin}/class`);
  const game = await gameInFrame(page);
  const before = await entries(page);
  await game.button("Lessons").click();
  await game.node("lesson:rules").click();
  await game.openDialog("help");
  await expect(game.frame.getByRole("dialog")).toBeVisible();
  expect(await entries(page)).toBe(before);
});
