// The game is a good guest in someone else's page.
import { expect, expectDrawn, gameInFrame, position, test, withoutWebGL } from "./support/school.js";

const gap = (height) => `<div style="height:${height}px"></div>`;
const scrolled = (page) => page.evaluate(() => scrollY);

// The school's page and the game have different origins, as they usually do.
async function visit(page, serve, html) {
  const site = await serve();
  const frame = (query, attributes = "") =>
    `<iframe width=834 height=504 ${attributes} src="${site.url}?${query}"></iframe>`;
  const school = await serve({ pages: { "/class": `<!doctype html>${html(frame)}` } });
  await page.goto(`${school.origin}/class`);
}

test("it takes no focus, causes no scroll, and lets Tab and the wheel through", async ({ page, serve }) => {
  await visit(
    page,
    serve,
    (frame) =>
      `<input id="answer" autofocus>${gap(1500)}<button id="before">a</button>${frame("")}<button id="after">b</button>${gap(1500)}`,
  );
  const game = await gameInFrame(page);
  await expect(page.locator("#answer")).toBeFocused();
  expect(await scrolled(page)).toBe(0);

  await page.locator("#before").focus();
  const visited = [];
  while (visited.length < 80 && visited.at(-1) !== "after") {
    await page.keyboard.press("Tab");
    visited.push(await page.evaluate(() => document.activeElement.id));
  }
  expect(visited.length).toBeGreaterThan(10);
  expect(visited.at(-1)).toBe("after");

  await game.peg(2).hover();
  const before = await scrolled(page);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
});

test("the wheel scrolls List, and the host once the list is at either end", async ({ page, serve }) => {
  await visit(page, serve, (frame) => gap(100) + frame("discs=5&views=list") + gap(2000));
  const game = await gameInFrame(page);
  const list = game.node("list");
  // A turn that began on the page stays the page's until the mouse moves.
  async function turn(pixels) {
    await page.mouse.move(0, 0);
    await list.hover();
    await page.mouse.wheel(0, pixels);
  }
  await turn(2000);
  await expect(game.node("list-page:1")).toHaveAttribute("aria-disabled", "true");
  expect(await scrolled(page)).toBe(0);
  await turn(60);
  await expect.poll(() => scrolled(page)).toBe(60);

  await turn(-2000);
  await expect(game.node("list-page:-1")).toHaveAttribute("aria-disabled", "true");
  expect(await scrolled(page)).toBe(60);
  await turn(-60);
  await expect.poll(() => scrolled(page)).toBe(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger scrolls the host page, unless it drags a disc", async ({ page, context, serve }) => {
    await visit(page, serve, (frame) => gap(100) + frame("discs=3") + gap(2000));
    const game = await gameInFrame(page);
    const devtools = await context.newCDPSession(page);
    async function swipe(from, to) {
      const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [from]);
      for (let i = 1; i <= 8; i++)
        await touch("touchMove", [{ x: from.x + ((to.x - from.x) * i) / 8, y: from.y + ((to.y - from.y) * i) / 8 }]);
      await touch("touchEnd", []);
    }
    async function on(peg, down) {
      const { x, y, width, height } = await game.peg(peg).boundingBox();
      return { x: x + width / 2, y: y + height * down };
    }
    // It starts upwards, as a scroll would.
    await swipe(await on(1, 0.6), await on(1, 0.05));
    await page.keyboard.press("Escape");
    await swipe(await on(1, 0.6), await on(3, 0.2));
    await expect.poll(() => position(game)).toBe("113");
    expect(await scrolled(page)).toBe(0);

    await swipe(await on(2, 0.7), await on(2, 0.1));
    await expect.poll(() => scrolled(page)).toBeGreaterThan(40);
    expect(await position(game)).toBe("113");
  });
});

for (const [kind, wrap] of [
  ["a closed <details>", (frame) => `<details id="section">${frame}</details>`],
  ["a hidden block", (frame) => `<div id="section" hidden>${frame}</div>`],
]) {
  test(`it starts inside ${kind}, and is drawn when that opens`, async ({ page, serve }) => {
    await visit(page, serve, (frame) => wrap(frame("discs=3")));
    const game = await gameInFrame(page);
    await game.frame.evaluate(() => hanoi.move(1, 3));
    await page.locator("#section").evaluate((section) => Object.assign(section, { open: true, hidden: false }) && 0);
    await expectDrawn(game, "113");
    expect(await game.frame.evaluate(() => document.documentElement.scrollHeight)).toBe(504);
    await game.tap("12");
    expect(await position(game)).toBe("123");
  });
}

test("two frames are independent, and each enlarges as it is allowed to", async ({ page, context, serve }) => {
  await withoutWebGL(context);
  await visit(page, serve, (frame) => frame("discs=3", 'id="a" allow="fullscreen"') + frame("discs=3", 'id="b"'));
  const [a, b] = [await gameInFrame(page, "#a"), await gameInFrame(page, "#b")];
  await a.tap("13");
  await b.peg(1).click();
  await page.keyboard.press("2");
  expect([await position(a), await position(b)]).toEqual(["113", "112"]);

  await b.node("dialog:menu").click();
  await expect(b.button("Full screen")).toHaveCount(0);
  const opening = context.waitForEvent("page");
  await b.button("Open in a new tab").click();
  const tab = await opening;
  await expect(tab).toHaveURL(b.frame.url());
  await tab.close();

  await a.node("dialog:menu").click();
  await a.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe("a");
});
