// The first visit's size, the offline copy and new versions.
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import {
  builtFile,
  expect,
  isDownload,
  isPart,
  openGame,
  position,
  test,
  versionFolder,
  withoutWebGL,
} from "./support/school.js";

// With this, only the service worker can spare a download.
const uncached = { "Cache-Control": "no-store" };
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());

test.beforeEach(({ context }) => withoutWebGL(context));

test("a first visit is at most 3,660,000 bytes, and the single file 5,200,000", async ({ page, serve }) => {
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
  console.log(`first visit: ${total} bytes; hanoi.html: ${builtFile("hanoi.html").length} bytes`);
  expect.soft(total).toBeLessThanOrEqual(3_660_000);
  expect(builtFile("hanoi.html").length).toBeLessThanOrEqual(5_200_000);
});

test("after one visit any link works offline, from exact copies of the files", async ({ page, serve }) => {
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

test("a new version replaces the old whole, or not at all", async ({ page, serve }) => {
  const [old, next] = [versionFolder().slice(6), "0123456789"];
  let stage = "old";
  const host = await serve({
    headers: uncached,
    answer(request, response, path) {
      if (stage === "down") return request.socket.destroy();
      if (stage === "old" || path === "/hanoi-worker.js") return false;
      if (path.includes(old) || (stage === "uploading" && (isDownload(path) || isPart(path))))
        return response.writeHead(404).end();
      if (path !== "/index.html" && !path.includes(next)) return false;
      const file = builtFile(`site${path.replace(next, old)}`);
      response.writeHead(200, {
        ...uncached,
        "Content-Type": `text/${path.replace(/.*\./, "").replace("js", "javascript")}`,
      });
      return response.end(path === "/index.html" ? file.toString().replaceAll(old, next) : file);
    },
  });
  const versionsInUse = () =>
    page.evaluate(() => [
      ...new Set(
        performance.getEntriesByType("resource").flatMap(({ name }) => /hanoi-(\w{10})\//.exec(name)?.[1] ?? []),
      ),
    ]);
  const game = await openGame(page, host.url);
  await game.tap("13");
  await controlled(page);

  stage = "uploading";
  await page.reload();
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  stage = "down";
  await openGame(page, host.url);
  expect(await versionsInUse()).toEqual([old]);

  stage = "new";
  await openGame(page, host.url);
  expect(await versionsInUse()).toEqual([next]);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(next)]);
  stage = "down";
  await openGame(page, host.url);
  expect(await versionsInUse()).toEqual([next]);
  expect(await position(game)).toBe("1113");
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
