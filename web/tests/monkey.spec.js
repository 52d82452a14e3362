import { expect, sizes, test } from "./support/game.js";
import { positionOnScreen } from "./support/picture.js";
import { everything, sample } from "./support/sweep.js";

test.use({ hasTouch: true, reducedMotion: "no-preference" });

const steps = everything ? 300 : 90;

const keys = "1 2 3 1 2 3 4 Escape Tab Tab Shift+Tab Enter Space ArrowLeft ArrowRight Control+z Control+y h".split(" ");

for (const seed of sample([64, 1883], 2)) {
  test(`random pointer, touch, key and resize events break nothing (seed ${seed})`, async ({ game, page }) => {
    let state = seed;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    const pick = (from) => from[below(from.length)];
    // What would leave the page, or wait for a person, is turned off.
    await page.addInitScript(() => {
      window.print = window.open = () => null;
      Element.prototype.requestFullscreen = async () => {};
    });
    page.on("filechooser", () => {});
    await game.open(`seed=${seed}&views=rhythm,binary${seed === 64 ? ",recursion,map,list" : ""}`);
    const point = () => [below(page.viewportSize().width), below(page.viewportSize().height)];
    const actions = [
      () => page.mouse.click(...point()),
      () => page.mouse.click(...point()),
      () => page.touchscreen.tap(...point()),
      () => page.mouse.move(...point()).then(() => page.mouse.down()),
      () => page.mouse.move(...point()).then(() => page.mouse.up()),
      () => page.mouse.wheel(0, below(600) - 300),
      () => page.keyboard.press(pick(keys)),
      () => page.keyboard.press(pick(keys)),
      () => page.keyboard.press(pick(keys)),
    ];
    for (let step = 0; step < steps; step++) {
      await (step % 40 === 39 ? page.setViewportSize(pick(Object.values(sizes))) : pick(actions)());
      const { position, discs, pegs, solved, remaining } = await game.state();
      expect(position).toMatch(new RegExp(`^[1-${pegs}]{${discs}}$`));
      expect(solved).toBe(remaining === "0");
    }

    await page.mouse.up();
    await page.setViewportSize(sizes.wide);
    await game.load("discs=3&theme=light&lang=en");
    await game.tap("13 12");
    await expect.poll(() => positionOnScreen(game.node("board"), 3)).toBe("123");
  });
}
