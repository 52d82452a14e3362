// A lost WebGL context or a panic loses nothing, even with no storage.
import { expect, expectDrawn, openGame, position, spareOfflineCopy, test } from "./support/school.js";

test.beforeEach(({ context }) => spareOfflineCopy(context));

async function loseContext(page) {
  const canvas = await page.locator("canvas").elementHandle();
  await canvas.evaluate((lost) => lost.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.waitForFunction((lost) => !lost.isConnected, canvas);
}

test("the game carries on after a lost context, and does without WebGL if it keeps happening", async ({
  page,
  serve,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  const host = await serve();
  const game = await openGame(page, host.url);
  await game.load("discs=3&move=1&hide=solve");
  await game.tap("12");
  await game.button("Undo").focus();

  await loseContext(page);
  expect(await position(game)).toBe("123");
  await expectDrawn(game, "123");
  await expect(game.button("Solve")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await game.tap("31");
  expect(await position(game)).toBe("111");
  await expectDrawn(game, "111");

  await loseContext(page);
  await expectDrawn(game, "111");
  await loseContext(page);
  expect(await page.locator("canvas").evaluate((canvas) => Boolean(canvas.getContext("2d")))).toBe(true);
  await game.tap("12");
  await expectDrawn(game, "112");
  expect(host.requests.filter(({ path }) => path === "/index.html")).toHaveLength(1);
});

test("after a panic the page says so, and restarts from the last move or from scratch", async ({ page, serve }) => {
  // An exception in a function that Go calls becomes a real panic.
  await page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      if (!window.failOnce) return drawElements.apply(this, args);
      window.failOnce = false;
      throw new Error("A broken driver");
    };
  });
  const panicAfter = (from, to) =>
    page.evaluate((pegs) => Object.assign(window, { failOnce: true }).hanoi.move(...pegs), [from, to]);
  const game = await openGame(page, `${(await serve()).url}?discs=3`);
  await game.tap("13");
  await panicAfter(1, 2);
  await expect(page.getByText("the game has stopped")).toBeVisible();
  await expect(game.state()).rejects.toThrow("the game has stopped");
  await expect(game.button("Restart where I was")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.peg(1)).toBeVisible();
  expect(await position(game)).toBe("123");
  await expectDrawn(game, "123");

  await panicAfter(3, 2);
  await game.button("Start from scratch").click();
  await expect(game.peg(1)).toBeVisible();
  expect(await position(game)).toBe("111");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes(":aside:")))).toHaveLength(
    1,
  );
});

test("a panic while the engine starts is reported too", async ({ page, serve }) => {
  await page.addInitScript(() => {
    // Ebitengine makes its canvas while Go's packages initialise, the only time that hanoiConnect exists.
    document.createElement = (tag) => {
      if (tag !== "canvas" || !window.hanoiConnect || window.failed)
        return Document.prototype.createElement.call(document, tag);
      window.failed = true;
      throw new Error("No canvas");
    };
  });
  await page.goto((await serve()).url);
  await page.getByRole("button", { name: /^(Restart|Try again)/ }).click();
  await page.evaluate(() => hanoi.ready);
  expect(await page.evaluate(() => hanoi.move(1, 2).position)).toBe("1112");
});
