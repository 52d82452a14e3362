// Each way in which src/engine/ebiten.js and src/engine/stage.js adapt Ebitengine.
import { expect, test } from "./support/game.js";
import { positionOnScreen } from "./support/picture.js";

test("Ebitengine leaves the page as it found it", async ({ game, page }) => {
  await game.open();
  const canvas = page.locator("canvas");
  await expect(canvas).toHaveAttribute("aria-hidden", "true");
  await expect(canvas).not.toHaveAttribute("tabindex");
  await expect(canvas).toHaveCSS("pointer-events", "none");
  expect(await page.evaluate(() => document.documentElement.style.cssText + document.body.style.cssText)).toBe("");
  await expect(page.locator("meta[name=viewport]")).toHaveCount(1);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  expect(
    await page.evaluate(
      () => `${requestAnimationFrame}${addEventListener}${ResizeObserver}`.match(/native code/g).length,
    ),
  ).toBe(3);
});

test("the canvas has a pixel for each of the screen's, up to 4,096, when the density changes", async ({
  game,
  page,
}) => {
  await game.open("discs=5&move=12");
  const device = await page.context().newCDPSession(page);
  const measure = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const box = canvas.getBoundingClientRect();
      const onGrid = [box.left, box.top].every(
        (n) => Math.abs(Math.round(n * devicePixelRatio) - n * devicePixelRatio) < 0.05,
      );
      return { density: Math.round((100 * canvas.width) / box.width) / 100, onGrid, longest: canvas.width };
    });
  for (const [deviceScaleFactor, width] of [
    [1.25, 1200],
    [2, 900],
    [1, 1280],
  ]) {
    await device.send("Emulation.setDeviceMetricsOverride", { width, height: 720, deviceScaleFactor, mobile: false });
    await expect.poll(measure).toMatchObject({ density: deviceScaleFactor, onGrid: true });
  }
  await expect.poll(() => positionOnScreen(game.node("board"), 5)).toBe("12211");
  await device.send("Emulation.setDeviceMetricsOverride", {
    width: 2600,
    height: 450,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(measure).toMatchObject({ longest: 4096 });
});

test("nothing is drawn while nothing moves, and reduced motion draws a move once", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.draws = 0;
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      window.draws++;
      drawElements.apply(this, args);
    };
  });
  const drawsIn = (frames) =>
    page.evaluate(async (count) => {
      const before = window.draws;
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
      return window.draws - before;
    }, frames);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  await expect.poll(() => drawsIn(20)).toBe(0);
  const before = await page.evaluate(() => window.draws);
  await page.evaluate(() => window.hanoi.move(1, 2));
  await drawsIn(3);
  expect(await page.evaluate(() => window.draws)).toBeGreaterThan(before);
  expect(await drawsIn(20)).toBe(0);
  expect(await positionOnScreen(game.node("board"), 4)).toBe("1112");
});
