// Without WebGL2, and on paper, the pictures come from src/painter.
import { execFileSync } from "node:child_process";
import { PNG } from "pngjs";
import { pixelsOf } from "./support/picture.js";
import { expect, expectDrawn, gameInFrame, openGame, spareOfflineCopy, test, withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => spareOfflineCopy(context));

const isPainted = (page) => page.locator("canvas").evaluate((canvas) => Boolean(canvas.getContext("2d")));

// Finds the pixels that are far from every neighbour in the other picture, and returns the most in any
// small square. The two smooth edges differently, which scatters a few; a missing digit leaves over a hundred.
function strayPixels(a, b) {
  const isNear = (i, j) =>
    [0, 1, 2].every((channel) => Math.abs(a.data[4 * i + channel] - b.data[4 * j + channel]) < 100);
  const steps = [0, -a.width, a.width].flatMap((row) => [row, row - 1, row + 1]);
  const squares = {};
  for (let i = 0; i < a.width * a.height; i++) {
    if (steps.some((step) => isNear(i, i + step))) continue;
    const square = `${(i % a.width) >> 5} ${(i / a.width) >> 5}`;
    squares[square] = (squares[square] ?? 0) + 1;
  }
  return Math.max(0, ...Object.values(squares));
}

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2, reducedMotion: "reduce" });

  test("every view looks as Ebitengine draws it", async ({ page, context, serve }) => {
    const host = await serve();
    const links = [
      "discs=5&move=12&views=rhythm,binary,recursion&lang=es",
      "discs=4&move=5&views=colours,map&theme=dark",
      "discs=64&move=99999&views=binary,list&theme=projector",
    ];
    async function pictures() {
      const game = await openGame(page, host.url);
      const all = [];
      for (const link of links) {
        await game.load(link);
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        all.push(PNG.sync.read(await page.screenshot()));
      }
      return all;
    }
    const drawn = await pictures();
    expect(await isPainted(page)).toBe(false);
    await withoutWebGL(context);
    const painted = await pictures();
    expect(await isPainted(page)).toBe(true);
    for (const [i, link] of links.entries()) {
      expect.soft(strayPixels(drawn[i], painted[i]) + strayPixels(painted[i], drawn[i]), link).toBeLessThan(40);
    }
  });
});

test("without WebGL2 a game is played and resized, and nothing is painted while it is still", async ({
  page,
  context,
  serve,
}) => {
  await withoutWebGL(context);
  await page.addInitScript(() => {
    window.paints = 0;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...args) {
      window.paints++;
      clearRect.apply(this, args);
    };
  });
  const game = await openGame(page, `${(await serve()).url}?discs=3`);
  await game.tap("13 12");
  await expectDrawn(game, "123");
  await page.setViewportSize({ width: 834, height: 504 });
  await expectDrawn(game, "123");
  const paintsInTwentyFrames = async () => {
    const before = window.paints;
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
    return window.paints - before;
  };
  await expect.poll(() => page.evaluate(paintsInTwentyFrames)).toBe(0);
  expect(await page.evaluate(() => window.paints)).toBeGreaterThan(2);
});

test("the painter takes over when WebGL2 passes the probe and then fails Ebitengine", async ({ page, serve }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" && this.isConnected ? null : getContext.call(this, kind, ...rest);
    };
  });
  const game = await openGame(page, `${(await serve()).url}?discs=3`);
  await page.setViewportSize({ width: 1000, height: 700 });
  await game.tap("13");
  await expectDrawn(game, "113");
  expect(await isPainted(page)).toBe(true);
});

// Returns the bands that hold a colour on the sheets that Chromium prints, top first.
async function bandsOnPaper(page, colour) {
  const input = await page.pdf({ format: "A4" });
  const sheets = Number(/^Pages: +(\d+)/m.exec(execFileSync("pdfinfo", ["-"], { input }))[1]);
  const bands = [];
  for (let sheet = 1; sheet <= sheets; sheet++) {
    const image = execFileSync("pdftoppm", ["-png", "-r", "96", "-f", String(sheet), "-singlefile", "-"], { input });
    bands.push(...(await bandsIn(image, colour)));
  }
  return bands;
}

async function bandsIn(image, colour) {
  const { width, height, at } = await pixelsOf({ screenshot: () => image });
  const bands = [];
  for (let y = 0; y < height; y++) {
    const xs = Array.from({ length: width }, (_, x) => x).filter((x) => at(x, y) === colour);
    if (xs.length < 8) continue;
    if (bands.at(-1)?.bottom > y - 20) bands.at(-1).bottom = y;
    else bands.push({ bottom: y, across: xs[0] / width });
  }
  return bands;
}

// Disc a's colour is in the instruction and the views too. On the board, it is what stands on the base.
async function smallestDiscOnPaper(page) {
  const bases = await bandsOnPaper(page, "8d6434");
  expect(bases).toHaveLength(1);
  const bands = await bandsOnPaper(page, "f2b632");
  return { bands, disc: bands.find(({ bottom }) => Math.abs(bases[0].bottom - bottom) < 30) };
}

test("printing gives the board and the views in daylight colours, and leaves the page as it was", async ({
  page,
  serve,
}) => {
  const game = await openGame(page, `${(await serve()).url}?discs=3&move=1&theme=dark`);
  const before = await game.node("board").boundingBox();
  const { bands, disc } = await smallestDiscOnPaper(page);
  expect(disc.across, "on the third peg").toBeGreaterThan(0.66);
  expect(bands.at(-1).bottom, "in the views, under the board").toBeGreaterThan(disc.bottom);

  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("canvas")).toHaveCount(1);
  expect(await game.node("board").boundingBox()).toEqual(before);
  await game.tap("12");
  expect((await game.state()).position).toBe("123");
});

test("a page that frames the game prints its board", async ({ page, serve }) => {
  const host = await serve({ pages: { "/class": '<iframe width="100%" height=540 src="/?discs=3&move=1"></iframe>' } });
  await page.goto(`${host.origin}/class`);
  await gameInFrame(page);
  expect((await smallestDiscOnPaper(page)).disc.across, "on the third peg, left of the views").toBeGreaterThan(0.3);
});
