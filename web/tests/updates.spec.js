// A new version replaces the offline copy whole, or not at all.
import { builtFile, expect, gameIn, openGame, position, test, versionFolder, withoutWebGL } from "./support/school.js";
import { sample } from "./support/sweep.js";

const next = "0123456789";
const old = () => versionFolder().slice("hanoi-".length);
const types = { html: "text/html", css: "text/css", js: "text/javascript", bin: "application/octet-stream" };

const half = (file) => file.subarray(0, file.length >> 1);
const faults = {
  whole: (response, file) => response.end(file),
  missing: (response) => response.writeHead(404).end(),
  empty: (response) => response.end(),
  "half uploaded": (response, file) => response.end(half(file)),
  "cut short": (response, file) =>
    response.writeHead(200, { "Content-Length": file.length }).write(half(file), () => response.destroy()),
  stalled: (response, file) => response.write(half(file)),
};

// Opens the built version once. From then on the host has only the next, whose
// files that match `update.broken` suffer `update.fault`.
async function visitThenUpdate(page, serve) {
  const update = { begun: false, broken: /^$/, fault: "whole" };
  const host = await serve({
    headers: { "Cache-Control": "no-store" },
    answer(_request, response, path) {
      if (!update.begun) return false;
      if (path.includes(old())) return faults.missing(response);
      if (path !== "/index.html" && !path.includes(next)) return false;
      const built = builtFile(`site${path.replace(next, old())}`);
      const file = path === "/index.html" ? Buffer.from(built.toString().replaceAll(old(), next)) : built;
      response.setHeader("Content-Type", types[path.replace(/.*\./, "")]);
      // A version's folder may be cached for ever, faults and all.
      response.setHeader("Cache-Control", path === "/index.html" ? "no-store" : "max-age=31536000");
      faults[update.broken.test(path) ? update.fault : "whole"](response, file);
      return true;
    },
  });
  await (await openGame(page, host.url)).tap("13");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  update.begun = true;
  return { host, update };
}

async function versionThatRuns(page, address) {
  await page.goto(address, { waitUntil: "commit" });
  await gameIn(page).node("board").waitFor({ timeout: 60_000 });
  return (await page.locator("meta[name=hanoi-build]").getAttribute("content")).split(" ")[0];
}

test.beforeEach(({ context }) => withoutWebGL(context));

const mishaps = [
  [/index/, ["half uploaded", "missing", "empty", "cut short"]],
  [/loader/, ["missing", "half uploaded"]],
  [/css/, ["missing", "half uploaded"]],
  [/game\.js/, ["missing", "half uploaded"]],
  [/game\.bin|part-/, ["missing", "stalled", "half uploaded", "cut short"]],
  [/language/, ["missing", "half uploaded"]],
].flatMap(([broken, kinds]) => kinds.map((fault) => ({ broken, fault })));

test("the old copy runs while any file of a new version is not all there, and then gives way", async ({
  page,
  serve,
}) => {
  const { host, update } = await visitThenUpdate(page, serve);
  for (const mishap of sample(mishaps, 2)) {
    Object.assign(update, mishap);
    const what = `${mishap.broken} ${mishap.fault}`;
    expect(await versionThatRuns(page, host.url), what).toBe(old());
    expect(await position(gameIn(page)), what).toBe("1113");
  }
  update.fault = "whole";
  expect(await versionThatRuns(page, host.url)).toBe(next);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(next)]);
  await host.close();
  expect(await versionThatRuns(page, host.url)).toBe(next);
  expect(await position(gameIn(page))).toBe("1113");
});

test("a link with a move opens at that move when the old copy stands in", async ({ page, serve }) => {
  const { host, update } = await visitThenUpdate(page, serve);
  Object.assign(update, { broken: /game\.bin|part-/, fault: "missing" });
  expect(await versionThatRuns(page, `${host.url}?move=3`)).toBe(old());
  expect((await gameIn(page).state()).moves).toBe("3");
});

test("a page that takes the game's place, or asks for a password, is shown", async ({ page, serve }) => {
  let status = 0;
  const host = await serve({
    answer: (_request, response) =>
      status && response.writeHead(status, { "Content-Type": "text/html" }).end(`<!doctype html><p>School ${status}`),
  });
  await openGame(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (status of [200, 403]) {
    await page.goto(host.url);
    await expect(page.getByText(`School ${status}`)).toBeVisible();
  }
});
