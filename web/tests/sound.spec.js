import { expect, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));

// Records the audio contexts that the page makes, and the pitch of every note that it starts.
function eavesdrop() {
  window.heard = { contexts: [], hertz: [] };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts.push(this);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.hertz.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
}

test("sound waits to be asked for, plays each disc's note, rests and is remembered", async ({ game, page }) => {
  await page.addInitScript(eavesdrop);
  const states = () => page.evaluate(() => window.heard.contexts.map((context) => context.state));
  const hertz = () => page.evaluate(() => window.heard.hertz);
  await game.open("lang=en");
  await game.tap("12");
  expect(await states()).toEqual([]);

  await game.button("Sound").click();
  await expect.poll(states).toEqual(["running"]);
  await page.evaluate(() => window.heard.hertz.splice(0));
  await game.tap("13");
  await expect.poll(hertz).toEqual([659]);
  await expect.poll(states, { timeout: 15_000 }).toEqual(["suspended"]);
  await game.tap("23");
  await expect.poll(hertz).toEqual([659, 784]);

  await game.open("lang=en&discs=5");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
});

test("a browser without audio plays on", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "AudioContext"));
  await game.open("sound=1&discs=1");
  await game.tap("13");
  expect((await game.state()).solved).toBe(true);
});
