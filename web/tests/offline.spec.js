// The first visit's size, the offline copy and new versions.
import { chromium } from "@playwright/test";
import { baselineBytes, recordedBaselineBytes } from "./support/baseline.js";
import { launchOptions } from "./support/chromium.js";
import { builtFile, expect, isPart, openGame, position, test, versionFolder, withoutWebGL } from "./support/school.js";
import { everything } from "./support/sweep.js";

// With this, only the service worker can spare a download.
const uncached = { "Cache-Control": "no-store" };
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());

test.beforeEach(({ context }) => withoutWebGL(context));

test("a first visit is at most 1.15 times an empty app, and the single file 5,500,000 bytes", async ({
  page,
  serve,
}) => {
  const host = await serve({ headers: uncached });
  await openGame(page, `${host.url}?discs=5`);
  await controlled(page);
  const paths = host.requests.map(({ path }) => path);
  expect(paths.filter(isPart)).toEqual([]);
  expect(paths).toEqual([...new Set(paths)]);
  // A browser with a window asks for these too, to offer installation.
  const unasked = ["hanoi-icon.svg", "hanoi-manifest.json", "hanoi-192.png"].filter(
    (name) => !paths.includes(`/${name}`),
  );
  const sizes = [
    ...host.requests.map(({ bytes }) => bytes),
    ...unasked.map((name) => builtFile(`site/${name}`).length),
  ];
  const total = sizes.reduce((sum, size) => sum + size);
  const budget = Math.floor(1.15 * ((!everything && recordedBaselineBytes()) || baselineBytes()));
  console.log(`first visit: ${total} bytes of ${budget}; hanoi.html: ${builtFile("hanoi.html").length} bytes`);
  expect.soft(total).toBeLessThanOrEqual(budget);
  expect(builtFile("hanoi.html").length).toBeLessThanOrEqual(5_500_000);
});

test("after one visit any link works offline, from exact copies of the files", async ({ page, serve }) => {
  // Safari had neither before 16.4.
  await page.addInitScript(() => delete window.DecompressionStream && delete window.CompressionStream);
  let hang = false;
  const host = await serve({ prefix: "/games/", headers: uncached, answer: () => hang });
  await openGame(page, `${host.url}?discs=5`);
  await controlled(page);
  hang = true;
  expect(await position(await openGame(page, `${host.url}?discs=2`))).toBe("11");
  await host.close();
  expect(await position(await openGame(page, `${host.url}index.html?discs=3`))).toBe("111");
  for (const name of [
    "index.html",
    ...["game.js", "loader.js", "style.css"].map((file) => `${versionFolder()}/${file}`),
  ]) {
    const copy = await page.evaluate(async (address) => (await fetch(address)).text(), name);
    expect(copy === builtFile(`site/${name}`).toString(), name).toBe(true);
  }
});

test("the browser finds the site fit to install", async ({ serve }, { outputDir }) => {
  const host = await serve({ prefix: "/games/" });
  // A private window installs nothing.
  const context = await chromium.launchPersistentContext(outputDir, launchOptions);
  try {
    await withoutWebGL(context);
    const page = await context.newPage();
    await openGame(page, host.url);
    await page.locator("link[rel=manifest]").waitFor({ state: "attached" });
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send("Page.getAppManifest")).toMatchObject({
      url: `${host.url}hanoi-manifest.json`,
      errors: [],
    });
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  } finally {
    await context.close();
  }
});

test("the worker leaves the school's pages and caches alone", async ({ page, serve }) => {
  const host = await serve({ headers: uncached, pages: { "/news.html": "<p>News</p>" } });
  await page.goto(`${host.url}news.html`);
  await page.evaluate(async () => (await caches.open("school")).put("index.html", new Response("The school's own")));
  await openGame(page, host.url);
  await controlled(page);
  expect(await cacheNames(page)).toEqual(["school", expect.stringContaining("hanoi")]);
  expect((await page.goto(`${host.url}news.html`)).fromServiceWorker()).toBe(false);
  await host.close();
  expect(await page.evaluate(async () => (await fetch("index.html")).text())).toContain("hanoi-build");
  await expect(page.evaluate(() => fetch("news.html"))).rejects.toThrow("Failed to fetch");
});

test("the school's own worker for the same folder stays", async ({ page, serve }) => {
  const host = await serve({
    pages: { "/news.html": "<p>News</p>" },
    answer: (_request, response, path) =>
      path === "/school.js" && response.writeHead(200, { "Content-Type": "text/javascript" }).end(),
  });
  await page.goto(`${host.url}news.html`);
  await page.evaluate(() =>
    navigator.serviceWorker
      .register("school.js")
      .then(() => navigator.serviceWorker.ready)
      .then(() => {}),
  );
  await (await openGame(page, host.url)).tap("13");
  expect(host.requests.map(({ path }) => path)).not.toContain("/hanoi-worker.js");
  expect(await cacheNames(page)).toEqual([]);
});
