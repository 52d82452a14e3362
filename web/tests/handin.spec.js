// Change pupil and Hand in, where they depend on the browser. The rules are tested in game/internal/shell.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { sizes } from "./support/game.js";
import { expect, gameInFrame, isDownload, openGame, position, test, withoutWebGL } from "./support/school.js";

test.use({ serviceWorkers: "block" });
test.beforeEach(({ context }) => withoutWebGL(context));

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const codeField = (page) => page.getByRole("textbox", { name: "Your code" });

async function enterName(page, name) {
  await nameField(page).fill(name);
  await nameField(page).press("Enter");
}

async function addPupil(page, game, name) {
  await game.openDialog("pupils");
  await game.button("New pupil").press("Enter");
  await expect(nameField(page)).toBeFocused();
  await enterName(page, name);
  await expect(game.node("header")).toContainText(name);
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
}

test("two pupils share a computer, across tabs, Back, a reload and the first board", async ({
  page,
  context,
  serve,
}) => {
  test.slow();
  let held = Promise.resolve();
  const answer = async (_request, _response, path) => void (isDownload(path) && (await held));
  const { url } = await serve({ answer, headers: { "Cache-Control": "no-store" } });
  const game = await openGame(page, `${url}?lang=en`);
  await addPupil(page, game, "Ana");
  await game.tap("12");
  const tab = await context.newPage();
  const other = await openGame(tab, `${url}?task=two&lang=en`);
  await expectAccessible(tab);
  await other.button("Continue as Ana").click();
  const editor = tab.getByRole("textbox", { name: "Your Python program" });
  await expect(tab.locator(".cm-content")).toBeVisible();
  await editor.fill("# by Ana");

  await page.bringToFront();
  await addPupil(page, game, "Ben");
  expect(await position(game)).toBe("1111");
  await game.node("pupil").click();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(game.node("pupil")).toHaveText("Ben");

  await tab.bringToFront();
  await other.button("Continue as Ben").click();
  await editor.press("ControlOrMeta+z");
  await expect(editor).not.toContainText("Ana");
  await tab.close();

  // Ben has not played, so the first board is his game, and no warm-up before Ana's.
  let arrive;
  held = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.reload({ waitUntil: "commit" });
  await game.tap("13");
  await expect(page.locator("#first-board")).toBeVisible();
  await expect(page.getByText("Warm-up", { exact: true })).toBeHidden();
  arrive();
  await game.ready();
  expect(await position(game)).toBe("1113");
  await game.node("pupil").click();
  await game.button("Ana").press("Enter");
  expect(await position(game)).toBe("1112");
});

test("in a sandbox with no storage, clipboard or downloads, the code can still be taken", async ({
  page,
  context,
  serve,
}) => {
  await context.addInitScript(() => {
    document.execCommand = () => false;
  });
  const html = '<iframe sandbox="allow-scripts" width=834 height=504 src="/?discs=1&id=a&hide=menu&lang=en"></iframe>';
  const { origin } = await serve({ pages: { "/class": html } });
  await page.goto(`${origin}/class`);
  const { frame, ...game } = await gameInFrame(page);
  await game.tap("13");
  await game.button("Hand in").click();
  await enterName(frame, "Ana");
  await game.button("Copy the code").press("Enter");
  await expect(game.node("pupil-reply")).toContainText("copy it yourself");
  await codeField(frame).click();
  expect(
    await codeField(frame).evaluate((field) => field.selectionEnd - field.selectionStart === field.value.length),
  ).toBe(true);

  await enterName(frame, "Ben");
  await expect(codeField(frame)).toHaveCount(0);
  await game.button("I am Ben: start my own work").press("Enter");
  expect(await position(game)).toBe("1");
  await game.node("pupil").press("Enter");
  await game.button("Ana").press("Enter");
  expect(await position(game)).toBe("3");
});

test("a frame that may drop a download does not say that it is saved", async ({ page, serve }) => {
  const html = '<iframe sandbox="allow-scripts allow-same-origin" width=834 height=504 src="/?id=a&lang=en"></iframe>';
  await page.goto(`${(await serve({ pages: { "/class": html } })).origin}/class`);
  const { frame, ...game } = await gameInFrame(page);
  await game.button("Hand in").click();
  await enterName(frame, "Ana");
  await game.button("Save the code").press("Enter");
  await expect(game.node("pupil-reply")).toContainText("may block downloads");
  await expect(game.node("pupil-reply")).not.toContainText("Saved as");
});

test("a pupil on a phone hands in, and the teacher reads the code", async ({ page, context, serve }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize(sizes.phone);
  const { url } = await serve();
  const title = "Homework <b>3</b>: find the pattern in the towers, and say why it must go on";
  const game = await openGame(page, `${url}?lesson=pattern&seed=7b&lang=en&title=${encodeURIComponent(title)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  const answer = page.getByRole("textbox", { name: "Your answer" });
  for (const typed of ["4", "3"]) {
    await answer.fill(typed);
    await answer.press("Enter");
  }
  await page.setViewportSize({ width: 320, height: 560 });
  await page.evaluate(() => scrollTo(0, 1000));
  await expect.poll(() => page.evaluate(() => scrollY > 50 && document.documentElement.scrollWidth)).toBe(320);
  await expect(game.button("Hand in")).toBeInViewport({ ratio: 1 });

  await game.button("Hand in").press("Enter");
  await expect(nameField(page)).toBeFocused();
  await enterName(page, "Ana Núñez");
  await expect(codeField(page)).toBeFocused();
  await expect(codeField(page)).not.toBeEditable();
  const code = await codeField(page).inputValue();
  expect(code).toMatch(/^HANOI-\S{20,154}$/);
  await expectAccessible(page);
  await game.button("Copy the code").press("Enter");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  const [file] = await Promise.all([page.waitForEvent("download"), game.button("Save the code").press("Enter")]);
  expect(readFileSync(await file.path(), "utf8")).toBe(`${code}\n`);

  await page.setViewportSize(sizes.wide);
  await game.load("screen=class&lang=en");
  await game.node("class-text-input").fill(`Here it is, miss: ${code}. Bye!`);
  await game.node("class-read").click();
  await expect(page.getByRole("rowheader", { name: "Ana Núñez" })).toBeVisible();
  await game.button("Questions").click();
  await expect(game.node("main")).toContainText("1 pupil made a slip (answering 4)");
});
