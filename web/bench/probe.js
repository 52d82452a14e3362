// Opens a page with counters in it, and reads them.
import { sizes } from "../tests/support/game.js";

function addCounters() {
  const counters = { frames: 0, memories: [] };
  window.counters = counters;
  // Ebitengine draws to the default framebuffer once in each frame that it shows.
  let drawn = false;
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    if (!drawn) {
      drawn = true;
      counters.frames++;
      queueMicrotask(() => {
        drawn = false;
      });
    }
    drawElements.apply(this, args);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    // The decoder is instantiated from bytes, and the game from a module.
    if (args[0] instanceof WebAssembly.Module) counters.memories.push(instance.exports.mem);
    return instance;
  };
}

// Runs `measure(page, devtools)` in a browser profile that has never seen the site.
export async function inFreshProfile(browser, measure) {
  const context = await browser.newContext({ viewport: sizes.wide, locale: "en-GB" });
  try {
    await context.addInitScript(addCounters);
    const page = await context.newPage();
    return await measure(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

// Returns the milliseconds from the start of navigation until the game is playable.
export async function open(page, url) {
  await page.goto(url);
  return page.evaluate(() => window.hanoi.ready.then(() => performance.now()));
}

// Returns the main thread's processor time and the frames drawn over some seconds.
export const watch = (page, devtools, seconds, frame = page) =>
  watchWhile(devtools, frame, () => page.waitForTimeout(1000 * seconds));

export async function watchWhile(devtools, frame, act) {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const busy = 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
    return { busy, wall: performance.now(), frames: await frame.evaluate(() => window.counters.frames) };
  };
  const before = await read();
  await act();
  const after = await read();
  await devtools.send("Performance.disable");
  return { busy: after.busy - before.busy, wall: after.wall - before.wall, frames: after.frames - before.frames };
}
