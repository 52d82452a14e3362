import { expect, sizes, test } from "./support/game.js";
import { pixelsOf, positionOnScreen } from "./support/picture.js";
import { withoutWebGL } from "./support/school.js";

// A point on a peg, low enough to be on its discs.
async function onPeg(game, n) {
  const box = await game.peg(n).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height * 0.78 };
}

async function expectBoard(game, position) {
  expect((await game.state()).position).toBe(position);
  await expect.poll(() => positionOnScreen(game.node("board"), position.length)).toBe(position);
}

test("mouse and keyboard win a game, and the canvas shows each position", async ({ game, page }) => {
  const drag = async (from, to) => {
    const [start, end] = [await onPeg(game, from), to.x === undefined ? await onPeg(game, to) : to];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
  };
  await game.open("discs=3");
  await expectBoard(game, "111");
  await drag(1, 3);
  await expectBoard(game, "113");
  await drag(1, 3);
  await expect(game.node("sentence")).toHaveText("Disc b is larger than disc a, so it cannot go on top of it.");
  await expectBoard(game, "113");
  await drag(1, { x: -40, y: -40 });
  await expectBoard(game, "113");

  await game.tap("12");
  await page.keyboard.press("3");
  await expect(game.peg(3)).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => positionOnScreen(game.node("board"), 3)).toBe("12?");
  await page.keyboard.press("Escape");
  await expectBoard(game, "123");

  await game.peg(3).press("Enter");
  await game.peg(2).press("Space");
  await page.keyboard.type("13212313");
  await expect(game.node("headline")).toHaveText("Perfect! You solved it.");
  await expectBoard(game, "333");
  expect(await game.state()).toMatchObject({ moves: "7", minimum: "7", remaining: "0", solved: true, byHand: true });
});

test("fast input is never dropped, though discs are in flight", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("discs=4");
  const pegs = [null, await onPeg(game, 1), await onPeg(game, 2), await onPeg(game, 3)];
  for (const n of "121323123132121323213123121323") await page.mouse.click(pegs[n].x, pegs[n].y);
  expect(await game.state()).toMatchObject({ moves: "15", solved: true, byHand: true });
  await game.button("Undo").click({ clickCount: 5 });
  expect((await game.state()).moves).toBe("10");
  await game.button("More discs").click({ clickCount: 3 });
  expect((await game.state()).discs).toBe(7);
  await page.keyboard.type("12");
  await expectBoard(game, "1111112");
});

test.describe("on a phone", () => {
  test.use({ viewport: sizes.phone, hasTouch: true, deviceScaleFactor: 2 });

  test("a finger taps, drags, is cancelled and scrolls", async ({ game, page }) => {
    await game.open("discs=3");
    const input = await page.context().newCDPSession(page);
    const swipe = async (start, end, ending = "touchEnd") => {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (const t of [0.25, 0.5, 0.75, 1]) {
        const point = { x: start.x + (end.x - start.x) * t, y: start.y + (end.y - start.y) * t };
        await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      }
      await input.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
    };
    await game.peg(1).tap({ position: { x: 20, y: 20 } });
    await game.peg(3).tap();
    await expectBoard(game, "113");
    const second = await onPeg(game, 2);
    await swipe(await onPeg(game, 1), { ...second, y: second.y - 120 });
    await expectBoard(game, "123");
    await swipe(await onPeg(game, 3), second, "touchCancel");
    await expectBoard(game, "123");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await swipe({ ...second, y: second.y - 70 }, { ...second, y: 5 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(game.peg(2)).toHaveAttribute("aria-pressed", "false");
  });
});

test.describe("on a whiteboard", () => {
  test.use({ hasTouch: true });

  // The painter follows a drag more cheaply than WebGL made of software.
  test.beforeEach(({ context }) => withoutWebGL(context));

  for (const [where, findRest] of [
    ["beside the board", () => ({ x: 600, y: 20 })],
    ["on an empty peg", (game) => onPeg(game, 2)],
    ["on the tower", (game) => onPeg(game, 1)],
  ]) {
    test(`one finger drags and taps while another rests ${where}`, async ({ game, page }) => {
      await game.open("discs=3");
      const input = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
      const rest = { ...(await findRest(game)), id: 0 };
      const [one, two, three] = await Promise.all([1, 2, 3].map(async (n) => ({ ...(await onPeg(game, n)), id: 1 })));
      await touch("touchStart", rest);
      await touch("touchStart", rest, one);
      for (let step = 1; step <= 40; step++) {
        const trembling = { ...rest, y: rest.y + (step % 2) };
        await touch("touchMove", trembling, { ...one, x: one.x + ((three.x - one.x) * step) / 40 });
      }
      await touch("touchEnd", three);
      await expectBoard(game, "113");
      for (const finger of [one, two]) {
        await touch("touchStart", rest, finger);
        await touch("touchEnd", finger);
      }
      await touch("touchEnd");
      await expectBoard(game, "123");
      await expect(page.locator(".peg[aria-pressed=true]")).toHaveCount(0);
    });
  }

  test("a finger that lands during a drag does not take the disc away", async ({ game, page }) => {
    await game.open("discs=3");
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [one, two, three] = await Promise.all([1, 2, 3].map(async (n) => ({ ...(await onPeg(game, n)), id: 0 })));
    await touch("touchStart", one);
    await touch("touchMove", two);
    await touch("touchStart", two, { ...one, id: 1 });
    await touch("touchMove", three, { ...one, y: one.y - 40, id: 1 });
    await touch("touchEnd", three);
    await touch("touchEnd");
    await expectBoard(game, "113");
  });
});

test("the solver takes over, gives way, and is not credited to the player", async ({ game, page }) => {
  await game.open("discs=5&speed=0.25");
  await game.tap("12");
  await game.button("Solve").click();
  await expect(game.button("Pause")).toBeVisible();
  await game.peg(1).click();
  await expect(game.button("Pause")).toBeHidden();
  await page.keyboard.press("Escape");

  await page.getByLabel("Move number").fill("13");
  await page.keyboard.press("Enter");
  await expectBoard(game, "12211");
  await page.getByRole("slider").press("ArrowRight");
  await game.button("Step forward").click();
  expect((await game.state()).moves).toBe("15");
  await page.getByLabel("Speed").selectOption({ index: 4 });
  await game.button("Solve").click();
  await expect(game.node("headline")).toHaveText("Solved with the computer’s help.");
  expect(await game.state()).toMatchObject({ moves: "32", solved: true, byHand: false });

  await page.getByLabel("Discs", { exact: true }).fill("64");
  await page.keyboard.press("Enter");
  await game.button("Go to the end").click();
  await expect(game.node("moves")).toHaveText("18,446,744,073,709,551,615");
  await game.button("Español").click();
  await expect(game.node("moves")).toHaveText("18.446.744.073.709.551.615");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("choosing a mark or a bit on the canvas goes there", async ({ game }) => {
  // The largest disc's colour appears in its one mark, right of its tag, and in its bit.
  const rightmost = async (area) => {
    const { width, height, at } = await pixelsOf(area);
    for (let x = width - 1; x >= 0; x--) {
      for (let y = height - 1; y >= 0; y--) if (at(x, y) === "7457c4") return { x: x - 4, y };
    }
  };
  await game.open("discs=4&move=11");
  await game.node("rhythm").click({ position: await rightmost(game.node("rhythm")) });
  await expectBoard(game, "3222");
  await game.load("discs=4&move=11");
  await game.node("binary").click({ position: await rightmost(game.node("binary")) });
  await expectBoard(game, "1133");
});

test("a long search shows progress, can be cancelled, and makes the count exact", async ({ game, page }) => {
  await game.open("start=1234123412&pegs=4&reveal=1");
  await expect(game.node("facts")).toContainText("or fewer");
  // Both presses in one task, so that no machine is fast enough to finish in between.
  const searching = await page.evaluate(() => {
    document.getElementById("hint").click();
    const bar = document.querySelector("#search") !== null;
    document.getElementById("cancel-search").click();
    return bar;
  });
  expect(searching).toBe(true);
  expect((await game.state()).exact).toBe(false);
  await game.button("Hint").click();
  await expect(game.node("headline")).toContainText("Hint");
  expect((await game.state()).exact).toBe(true);
});
