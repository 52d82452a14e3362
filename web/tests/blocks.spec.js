// The editor of blocks. What a program of blocks is told is tested in Go.
import { readFileSync } from "node:fs";
import { sandbox, strict, watchViolations } from "./support/editor.js";
import { dist } from "./support/host.js";
import { expect, gameIn, gameInFrame, openGame, test, withoutWebGL } from "./support/school.js";

const TWO = "?task=blocks-two";

// The blocks of a page or a frame, each kind by its letter in docs/blocks.md.
function blocksIn(page) {
  const game = gameIn(page);
  const offered = (letter) => page.locator(`.blocklyFlyout .${letter} > .blocklyPath`).first();
  const placed = (letter) => page.locator(`.blocklySvg .${letter}:not(.blocklyInsertionMarker)`);
  return {
    offered,
    placed,
    async add(letters) {
      for (const letter of letters) {
        const before = await placed(letter).count();
        await offered(letter).click({ position: { x: 24, y: 14 }, force: true });
        await expect(placed(letter)).toHaveCount(before + 1);
      }
    },
    // Only Python can have found that the second move is refused.
    async expectToRun() {
      await offered("m").waitFor();
      if ((await placed("m").count()) === 1) await this.add("m");
      await game.button("Run").click();
      await expect(game.node("verdict")).toContainText("Move 2");
      await expect(placed("m").last().locator(".blocks-ring.faulty")).toBeVisible();
    },
    async expectPython(text) {
      await game.button("As Python").click();
      await expect(game.node("blocks-python").locator(".code")).toHaveText(text.split("\n"));
    },
  };
}

test.beforeEach(({ context }) => withoutWebGL(context));

test("a task is passed with the keyboard alone, and every word is ours", async ({ page, serve }) => {
  const game = await openGame(page, `${(await serve()).url}${TWO}&lang=es`);
  const blocks = blocksIn(page);
  await blocks.offered("m").waitFor();
  const press = async (keys) => {
    for (const key of keys.split(" ")) {
      await page.keyboard.press(key);
      // Blockly draws, reports a change and moves the focus after a frame.
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
    }
  };
  await game.button("En Python").focus();
  await press("Tab Enter ArrowRight ArrowRight Enter ArrowDown Enter");
  await press("t Enter ArrowRight Enter ArrowDown Enter ArrowRight Enter ArrowDown Enter ArrowLeft ArrowLeft");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^mover de, 2, a, 3/);
  await press("m ArrowUp");
  await expect(page.locator("#blocklyAriaAnnounce")).toContainText("Moviendo");
  await press("Escape Control+Enter");
  await expect(game.node("verdict")).toContainText("Los dos discos están en la bandera");
  await expect(blocks.placed("m").last().locator(".blocks-ring.lit")).toBeVisible();
  const spoken = await page.locator(".blocks-pad").ariaSnapshot();
  expect(spoken).toContain("Bloques para elegir");
  expect(spoken).not.toMatch(/undefined|%\d/);
});

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1100 } });

  test("a finger drags a block into a loop, and back to the palette", async ({ page, context, serve }) => {
    await openGame(page, `${(await serve()).url}?task=blocks-tricks&theme=dark`);
    const blocks = blocksIn(page);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function drag(block, onto, right, down) {
      const [from, to] = [await block.boundingBox(), await onto.boundingBox()];
      await touch("touchStart", { x: from.x + 20, y: from.y + 16 });
      await touch("touchMove", { x: from.x + 50, y: from.y + 16 });
      await page.locator(".blocks-pad.dragging").waitFor();
      await touch("touchMove", { x: to.x + right + 20, y: to.y + down + 16 });
      await touch("touchEnd");
      await page.locator(".blocks-pad:not(.dragging)").waitFor();
      // The ripple of a join would take the next touch.
      await expect(page.locator(".blocklySvg > circle")).toHaveCount(0);
    }
    await drag(blocks.offered("u"), blocks.placed("T"), 0, 40);
    await drag(blocks.offered("o"), blocks.placed("u"), 12, 46);
    await drag(blocks.offered("s"), blocks.placed("o"), 0, 40);
    await drag(blocks.placed("s"), blocks.offered("f"), 0, 0);
    await blocks.expectPython("def solve():\nwhile not ...:\nother_move()");
  });
});

test("blocks are undone and kept, loose ones too", async ({ page, serve }) => {
  const game = await openGame(page, `${(await serve()).url}?task=blocks-tricks`);
  const blocks = blocksIn(page);
  await blocks.add("ufepsson");
  await game.button("Undo").click();
  await game.button("Undo").click();
  await game.button("Redo").click();
  await expect(blocks.placed("o")).toHaveCount(1);
  await expect(blocks.placed("n")).toHaveCount(0);
  await blocks.add("n");
  await game.button("More").click();
  await game.button("Start again").click();
  await expect(blocks.placed("u")).toHaveCount(0);
  await game.button("Undo").click();
  await expect(blocks.placed("u")).toHaveCount(1);

  await page.reload();
  await expect(blocks.placed("n.loose")).toHaveCount(1);
  await blocks.expectPython(`def solve():
    while not at_flag():
        if discs() % 2 == 0:
            move_smallest("right")
        else:
            move_smallest("right")
            other_move()`);
});

test("under a strict policy they cost at most 300,000 bytes, and then work offline", async ({
  page,
  context,
  serve,
}) => {
  const violations = await watchViolations(context);
  const host = await serve({ headers: { ...strict, "Cache-Control": "no-store" } });
  const game = await openGame(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(host.requests.filter(({ path }) => path.includes("blocks"))).toEqual([]);

  host.requests.length = 0;
  await game.load(TWO);
  await blocksIn(page).expectToRun();
  await page.locator(".blocklySvg .blocklyDropdownField").first().click();
  await expect(page.getByRole("option", { name: "3", exact: true })).toBeVisible();
  const bytes = Object.fromEntries(host.requests.map(({ path, bytes }) => [path.replace(/.*\//, ""), bytes]));
  console.log(`the blocks: ${bytes["blocks.bin"]} bytes, and Python: ${bytes["python.bin"]}`);
  expect(Object.keys(bytes).sort()).toEqual(["blocks.bin", "python.bin"]);
  expect(bytes["blocks.bin"]).toBeLessThanOrEqual(300_000);

  await host.close();
  await openGame(page, host.url + TWO);
  await game.button("Continue with this work").click();
  await blocksIn(page).expectToRun();
  expect(violations).toEqual([]);
});

test("a file from Share carries the blocks and no other editor, and works in a sandbox", async ({ page, serve }) => {
  const pages = { "/class": sandbox("/shared.html") };
  const host = await serve({ folder: dist, pages });
  const game = await openGame(page, `${host.url}hanoi.html${TWO}`);
  await game.openDialog("share");
  await game.node("share-way:file").click();
  const saving = page.waitForEvent("download");
  await game.node("share-take:file").click();
  pages["/shared.html"] = readFileSync(await (await saving).path(), "utf8");
  expect(pages["/shared.html"].match(/(?<= id="hanoi-)(blocks|editor|python)(?=")/g)).toEqual(["blocks", "python"]);

  await page.goto(`${host.origin}/class`);
  await blocksIn((await gameInFrame(page)).frame).expectToRun();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

  test("blocks that are tapped in reading order nest as they read, and scrolling removes nothing", async ({
    page,
    context,
    serve,
  }) => {
    await openGame(page, `${(await serve()).url}?task=blocks-tricks`);
    const blocks = blocksIn(page);
    await blocks.add("ufepssinfo");
    const pad = await page.locator(".blocks-pad").boundingBox();
    const [x, y] = [pad.x + pad.width - 30, pad.y + pad.height - 60];
    const screen = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y: y - 100 });
    for (const down of [60, 30, 0]) await touch("touchMove", { x, y: y - down });
    await touch("touchEnd");
    await blocks.placed("p").locator(".blocklyDropdownText").waitFor();
    await expect(page.locator(".blocks-bin")).toBeHidden();
    await blocks.placed("p").locator(".blocklyDropdownText").click({ force: true });
    await expect(page.locator(".blocklyMenuItem").first()).toHaveCSS("opacity", "1");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "As Python" }).click();
    expect(await page.locator("#blocks-python .code").last().textContent()).toMatch(/^ {12}other_move/);
  });
});
