// The page fetches a language when it is read. new-language.spec.js adds one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "./support/host.js";
import { expect, gameIn, openGame, position, test, withoutWebGL } from "./support/school.js";

const languagesAsked = (host) => host.requests.flatMap(({ path }) => /language-(\w+)/.exec(path)?.[1] ?? []);
const heading = (page) => page.getByRole("heading", { level: 1 });

test.use({ locale: "es-ES" });
test.beforeEach(({ context }) => withoutWebGL(context));

test("the game starts without the other language, which is then kept for use offline", async ({ page, serve }) => {
  const english = {};
  english.allowed = new Promise((resolve) => Object.assign(english, { allow: resolve }));
  const host = await serve({
    headers: { "Cache-Control": "no-store" },
    answer: async (_request, _response, path) => void (path.includes("language-en") && (await english.allowed)),
  });
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => hanoi.ready.then(() => performance.mark("ready"))),
  );
  await openGame(page, host.url);
  await expect(heading(page)).toHaveText("Torres de Hanói");
  english.allow();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(languagesAsked(host)).toEqual(["es", "en"]);
  const askedAfterReady = await page.evaluate(() => {
    const startOf = (part) => performance.getEntries().find(({ name }) => name.includes(part)).startTime;
    return startOf("language-en") >= startOf("ready");
  });
  expect(askedAfterReady).toBe(true);

  await host.close();
  await (await openGame(page, host.url)).button("English").click();
  await expect(heading(page)).toHaveText("Tower of Hanoi");
});

test("a language that does not download says so, loses nothing and can be tried again", async ({ page, serve }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  let broken = "language-es";
  const host = await serve({ answer: (_, response, path) => path.includes(broken) && response.writeHead(503).end() });
  const game = gameIn(page);
  await page.goto(host.url);
  await expect(page.getByText("no se ha descargado")).toBeVisible();
  broken = "language-en";
  await page.locator("#shell [value=retry]").click();
  await game.ready();
  await game.tap("13");
  expect(languagesAsked(host)).not.toContain("en");

  await game.button("English").click();
  await expect(game.node("notice-no-language")).toContainText("No se ha podido descargar el otro idioma");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  // Once as a file and once as a script, and then no more until it is chosen again.
  expect(languagesAsked(host).filter((code) => code === "en")).toHaveLength(2);
  broken = "nothing";
  await game.button("English").click();
  await expect(heading(page)).toHaveText("Tower of Hanoi");
  await expect(game.node("notice-no-language")).toHaveCount(0);
  expect(await position(game)).toBe("1113");
});

test("Share warns of a file that lacks a language, and that file still starts", async ({ page, serve }) => {
  const pages = {};
  const answer = (_, response, path) => path.includes("language-en") && response.writeHead(503).end();
  const host = await serve({ pages, answer });
  const game = await openGame(page, host.url);
  await game.openDialog("share");
  await game.node("share-from:screen").click();
  await game.node("share-way:file").click();
  const saving = page.waitForEvent("download");
  await game.node("share-take:file").click();
  pages["/made.html"] = readFileSync(await (await saving).path());
  await expect(page.getByText("a este archivo le falta alguno").first()).toBeVisible();

  await openGame(page, `${host.url}made.html?lang=en`);
  await expect(heading(page)).toHaveText("Torres de Hanói");
  await expect(game.node("notice-no-language")).toBeVisible();
});

for (const file of ["hanoi.html", "site/index.html"]) {
  test(`${file} changes language from the disk`, async ({ page, serve: _ }) => {
    const game = await openGame(page, pathToFileURL(join(dist, file)).href);
    await game.button("English").click();
    await expect(heading(page)).toHaveText("Tower of Hanoi");
  });
}

test("the loader and the game choose alike from the browser's whole list, and fetch no other language", async ({
  page,
  serve,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    Object.defineProperty(navigator, "languages", { value: location.pathname.split("/")[1].split(",") });
    addEventListener("DOMContentLoaded", () => Object.assign(window, { loadersChoice: document.documentElement.lang }));
  });
  for (const [tags, query, code] of [
    ["eu,en", "", "es"],
    ["fr,ca-ES-valencia,es", "", "ca"],
    ["gl-ES", "?lang=ca_ES", "ca"],
  ]) {
    const host = await serve({ prefix: `/${tags}/` });
    await openGame(page, host.url + query);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    expect([await page.evaluate(() => window.loadersChoice), ...languagesAsked(host)]).toEqual([code, code]);
  }
});
