// The board that is played while the game downloads, and how the game takes over from it.
import AxeSource from "axe-core";
import { PNG } from "pngjs";
import {
  builtFile,
  expect,
  expectDrawn,
  gameIn,
  isDownload,
  openGame,
  spareOfflineCopy,
  test,
  withoutWebGL,
} from "./support/school.js";

const STRICT = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

// A host that keeps the download back until `arrive()`.
async function slowHost(serve, options) {
  let arrive;
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  const answer = async (_request, _response, path) => void (isDownload(path) && (await arrived));
  return { ...(await serve({ answer, ...options })), arrive };
}

async function openEarly(page, address) {
  await page.goto(address, { waitUntil: "commit" });
  await expect(gameIn(page).peg(1)).toBeVisible();
  return gameIn(page);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const pegNames = (game) => Promise.all([1, 2, 3].map((n) => game.peg(n).getAttribute("aria-label")));
const warmUpLabel = (page) => page.getByText("Warm-up", { exact: true });

async function violations(page) {
  await page.evaluate(AxeSource.source);
  return page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id));
}

test.beforeEach(({ context }) => withoutWebGL(context));
test.beforeEach(({ context }) => spareOfflineCopy(context));

test("taps, drags and keys are played before the download, and are then the game's history", async ({
  page,
  serve,
}) => {
  const host = await slowHost(serve, { headers: STRICT });
  const game = await openEarly(page, `${host.url}?utm_source=x`);
  await expect(warmUpLabel(page)).toBeHidden();
  await game.tap("2");
  await expect(page.getByText("That peg is empty")).toBeVisible();
  await game.tap("12 12");
  await expect(page.getByText("A disc cannot go on top of a smaller one.")).toBeVisible();
  await game.peg(1).dragTo(game.peg(3));
  for (const key of ["1", "Escape", "2", "3"]) await page.keyboard.press(key);
  await game.peg(1).press("Enter");
  await expect(page.locator(".first-score")).toHaveText(/^3\s+moves$/, { useInnerText: true });
  const names = await pegNames(game);

  host.arrive();
  await game.ready();
  await expect(page.locator("#shell")).toHaveCount(0);
  expect(await game.state()).toMatchObject({ position: "1133", moves: "3", byHand: true });
  expect(await pegNames(game)).toEqual(names);
  await expect(game.peg(1)).toBeFocused();
  await expect(game.peg(1)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("2");
  await page.reload();
  await game.ready();
  for (const position of ["1233", "1133", "1132", "1112"]) {
    expect((await game.state()).position).toBe(position);
    await game.button("Undo").click();
  }
  expect((await game.state()).position).toBe("1111");
});

test("the single file is played from its first 50,000 bytes, in Spanish", async ({ page, serve }) => {
  const file = builtFile("hanoi.html");
  let held;
  const host = await serve({
    answer(_request, response) {
      held = response.writeHead(200, { "Content-Type": "text/html" });
      return response.write(file.subarray(0, 50_000)) || true;
    },
  });
  const game = await openEarly(page, `${host.url}?lang=es`);
  await game.tap("13");
  await expect(game.peg(3)).toHaveAccessibleName("Varilla 3, destino: disco a");
  expect(await violations(page)).toEqual([]);
  held.end(file.subarray(50_000));
  await game.ready();
  expect((await game.state()).position).toBe("1113");
});

test("the game waits for a drag to end", async ({ page, serve }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    // The decoder is instantiated from bytes, and the game from a module.
    WebAssembly.instantiate = (source, imports) =>
      instantiate(source, imports).finally(() =>
        setTimeout(() => (window.isHere = source instanceof WebAssembly.Module)),
      );
  });
  const host = await slowHost(serve);
  const game = await openEarly(page, host.url);
  await page.mouse.move(...(await middleOf(game.peg(1))));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(game.peg(2))));
  host.arrive();
  await page.waitForFunction(() => window.isHere);
  await expect(page.locator("#game")).toBeEmpty();
  await page.mouse.move(...(await middleOf(game.peg(3))));
  await page.mouse.up();
  await game.ready();
  expect((await game.state()).position).toBe("1113");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

  test("a finger taps and drags", async ({ page, serve }) => {
    const host = await slowHost(serve);
    const game = await openEarly(page, host.url);
    await game.peg(1).tap();
    await game.peg(2).tap();
    const devtools = await page.context().newCDPSession(page);
    for (const [type, place] of [
      ["touchStart", page.locator(".first-disc").nth(1)],
      ["touchMove", game.peg(2)],
      ["touchMove", game.peg(3)],
    ]) {
      const [x, y] = await middleOf(place);
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    host.arrive();
    await game.ready();
    expect((await game.state()).position).toBe("1132");
  });
});

test("a pupil who has touched a warm-up chooses when to go on, and the page API does not wait", async ({
  page,
  serve,
}) => {
  const host = await slowHost(serve);
  const game = await openEarly(page, `${host.url}?discs=3`);
  await expect(warmUpLabel(page)).toBeVisible();
  await game.tap("12");
  host.arrive();
  await game.ready();
  await expect(game.button("Continue")).toBeVisible();
  for (const key of ["1", "3"]) await page.keyboard.press(key);
  await expect(game.peg(3)).toHaveAccessibleName(/disc b$/);
  expect(await game.state()).toMatchObject({ position: "111", moves: "0" });
  expect(await page.evaluate(() => hanoi.move(1, 2).position)).toBe("112");
  expect(await violations(page)).toEqual([]);

  await game.button("Continue").press("Enter");
  await expect(page.locator("#shell")).toHaveCount(0);
  await expectDrawn(game, "112");
  await game.tap("13");
  expect((await game.state()).position).toBe("132");
});

test("a warm-up that nobody has touched gives way at once", async ({ page, serve }) => {
  const host = await slowHost(serve);
  const game = await openEarly(page, `${host.url}#screen=legend`);
  await expect(warmUpLabel(page)).toBeVisible();
  host.arrive();
  await game.ready();
  await expect(page.locator("#shell")).toHaveCount(0);
  await expect(page.locator("#root")).toBeVisible();
});

test.describe("with a save", () => {
  test.use({ serviceWorkers: "block" });

  for (const [what, link, moves, isLabelled] of [
    ["that was played, the tower is a warm-up", "?id=a&hide=solve", "13", true],
    // The loader does not spell a key exactly as the game does.
    ["that only the game finds, the tower becomes a warm-up", "?id=año", "13", false],
    ["that was never played, the moves are kept", "", "", false],
  ]) {
    test(what, async ({ page, serve }) => {
      let gate;
      const answer = async (_request, _response, path) => void (isDownload(path) && (await gate));
      const host = await serve({ answer, headers: { "Cache-Control": "no-store" } });
      await (await openGame(page, host.url + link)).tap(moves);
      let arrive;
      gate = new Promise((resolve) => {
        arrive = resolve;
      });
      const game = await openEarly(page, host.url + link);
      await expect(warmUpLabel(page)).toBeVisible({ visible: isLabelled });
      await game.tap("12");
      arrive();
      await game.ready();
      await expect(game.button("Continue")).toBeVisible({ visible: Boolean(moves) });
      await expect(warmUpLabel(page)).toBeVisible({ visible: Boolean(moves) });
      expect((await game.state()).position).toBe(moves ? "1113" : "1112");
    });
  }
});

// Returns the edges of each disc, of each peg, of the base and of the flag, by their colours in the light theme.
async function partsOnScreen(page, clip) {
  const colours = { f2b632: "a", ef8354: "b", c93d6c: "c", "7457c4": "d", "8d6434": "base", "17693a": "flag" };
  const { width, height, data } = PNG.sync.read(await page.screenshot({ clip }));
  const edges = {};
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = data.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3);
      const name = colour === "b88c58" ? `peg ${Math.floor((3 * x) / width) + 1}` : colours[colour];
      if (!name) continue;
      const [left, top, right] = edges[name] ?? [x, y, x];
      edges[name] = [Math.min(left, x), top, Math.max(right, x), y];
    }
  }
  return edges;
}

for (const [width, height, link = ""] of [
  [1366, 650],
  [714, 504],
  [390, 720],
  [360, 720, "?hide=menu"],
  [1920, 1080],
  [1366, 560],
  [780, 640],
  [768, 1024],
  [844, 390],
]) {
  test(`at ${width} × ${height}${link} the game's board is where the first one was`, async ({ page, serve }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const host = await slowHost(serve);
    const game = await openEarly(page, host.url + link);
    await page.keyboard.press("1");
    const clip = await page.locator(".first-area").boundingBox();
    const first = await partsOnScreen(page, clip);
    expect(Object.keys(first)).toHaveLength(9);
    host.arrive();
    await game.ready();
    const drawn = await partsOnScreen(page, clip);
    for (const [name, edges] of Object.entries(first)) {
      const shifts = edges.map((edge, i) => Math.abs(edge - drawn[name][i]));
      expect.soft(Math.max(...shifts), `${name}: ${edges} became ${drawn[name]}`).toBeLessThanOrEqual(2);
    }
  });
}
