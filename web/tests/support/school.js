import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, gameIn, spareOfflineCopy } from "./game.js";
import { dist, startHost } from "./host.js";
import { positionOnScreen } from "./picture.js";

export { expect, gameIn, spareOfflineCopy };

export const versionFolder = () => readdirSync(join(dist, "site")).find((name) => /^hanoi-[0-9a-f]{10}$/.test(name));
export const builtFile = (path) => readFileSync(join(dist, path));
export const packedGame = () => builtFile(`site/${versionFolder()}/game.bin`);
export const isDownload = (path) => path.endsWith("/game.bin");
export const isPart = (path) => /part-\d+\.js$/.test(path);

// Opens an address, and returns the game once it is ready.
export async function openGame(page, address) {
  await page.goto(address);
  await gameIn(page).ready();
  return gameIn(page);
}

export async function gameInFrame(page, selector = "iframe") {
  const frame = await (await page.locator(selector).first().elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.hanoi, null, { polling: 100 });
  await gameIn(frame).ready();
  return { ...gameIn(frame), frame };
}

export const position = async (game) => (await game.state()).position;
export const expectDrawn = (game, drawn) =>
  expect.poll(() => positionOnScreen(game.node("board"), drawn.length)).toBe(drawn);

// Starting WebGL in software is most of a start's time, and tests of storage or hosts do not need it.
export function withoutWebGL(context) {
  return context.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
}

// `serve(options)` starts a host that lasts as long as the test. An uncaught
// error, a cookie or a request to anything but those hosts fails the test.
export const test = base.extend({
  serve: async ({ context }, use) => {
    const hosts = [];
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && !hosts.some(({ origin }) => url.startsWith(`${origin}/`))) faults.push(url);
    });
    await use(async (options) => {
      hosts.push(await startHost(options));
      return hosts.at(-1);
    });
    await Promise.all(hosts.map((host) => host.close()));
    expect(faults).toEqual([]);
    expect(await context.cookies()).toEqual([]);
  },
});

export async function expectToPlay(game) {
  await game.tap("13");
  expect(await position(game)).toBe("1113");
}
