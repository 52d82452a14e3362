// The page opens wherever a school puts it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { EDITOR_LINK, editorIn } from "./support/editor.js";
import { dist } from "./support/host.js";
import {
  builtFile,
  expect,
  expectDrawn,
  expectToPlay,
  gameInFrame,
  isDownload,
  isPart,
  openGame,
  packedGame,
  test,
  withoutWebGL,
} from "./support/school.js";

for (const file of ["hanoi.html", "site/index.html"]) {
  test(`${file} works from the disk`, async ({ page, serve: _ }) => {
    const game = await openGame(page, pathToFileURL(join(dist, file)).href);
    await expectToPlay(game);
    await expectDrawn(game, "1113");
  });

  test(`${file} works under a sub-path, in a sandboxed frame`, async ({ page, serve }) => {
    const frame = `<iframe sandbox="allow-scripts" width=900 height=600 src="/1º ESO/a%23b/${file}"></iframe>`;
    const host = await serve({ folder: dist, prefix: "/1º ESO/a#b/", pages: { "/class": frame } });
    await page.goto(`${host.origin}/class`);
    const game = await gameInFrame(page);
    await expectToPlay(game);
    await expectDrawn(game, "1113");
    await expect(game.node("notice-not-kept")).toBeVisible();
    if (file === "hanoi.html") expect(host.requests.filter(({ path }) => path.includes("ESO"))).toHaveLength(1);
  });
}

test("the site breaks no rule of a strict Content Security Policy", async ({ page, serve }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const host = await serve({ prefix: "/maths/games/", headers: { "Content-Security-Policy": policy } });
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
  });
  const game = await openGame(page, host.url);
  await expectToPlay(game);
  await expectDrawn(game, "1113");
  await game.node("dialog:menu").click();
  await game.button("Licences").click();
  await expect(game.node("licences")).toContainText(/ebiten[\s\S]*Apache License/);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

const gzipped = { "Content-Encoding": "gzip" };
for (const [habit, status, headers, body] of [
  ["calls the download HTML", 200, { "Content-Type": "text/html", "X-Content-Type-Options": "nosniff" }, packedGame],
  ["labels the download as gzip-encoded", 200, gzipped, packedGame],
  ["compresses the download again", 200, gzipped, () => gzipSync(packedGame(), { level: 1 })],
  ["refuses the download's extension", 404, {}, () => ""],
  ["answers for the download with a page", 200, { "Content-Type": "text/html" }, () => "\n<h1>Blocked</h1>"],
]) {
  test(`the site works on a host that ${habit}`, async ({ page, context, serve }) => {
    await withoutWebGL(context);
    const host = await serve({
      answer: (_, response, path) => isDownload(path) && response.writeHead(status, headers).end(body()),
    });
    await expectToPlay(await openGame(page, host.url));
    expect(host.requests.some(({ path }) => isPart(path))).toBe(/refuses|page/.test(habit));
  });
}

test("the fragment beats the query, which beats the file's own settings", async ({ page, context, serve }) => {
  await withoutWebGL(context);
  const file = builtFile("hanoi.html")
    .toString()
    .replace(
      'name="hanoi-settings" content=""',
      'name="hanoi-settings" content="discs=2&amp;pegs=4&amp;from=2&amp;lang=es"',
    );
  const host = await serve({ pages: { "/own.html": file } });
  const game = await openGame(page, `${host.origin}/own.html?discs=3&pegs=5#discs=6`);
  expect(await game.state()).toMatchObject({ position: "222222", pegs: 5 });
  await expect(game.button("Pista")).toBeVisible();
});

test("the page writes the packer's single file from either form", async ({ page, context, serve }) => {
  await withoutWebGL(context);
  async function writeFile(game) {
    await game.openDialog("share");
    await game.button("Files").click();
    const saving = page.waitForEvent("download");
    await game.node("share-take:file").click();
    return readFileSync(await (await saving).path(), "utf8");
  }
  const withoutSettings = (file) => file.replace(/(name="hanoi-settings" content=")[^"]*/, "$1");

  // This host has the browser inflate the download, so the page must compress it again.
  const inflating = await serve({
    answer: (_, response, path) =>
      path.endsWith(".gz") && response.writeHead(200, gzipped).end(builtFile(`site${path}`)),
  });
  const recompressed = await writeFile(await openGame(page, `${inflating.url}?discs=6&pegs=4`));
  expect(Buffer.byteLength(recompressed)).toBeLessThanOrEqual(5_500_000);
  const host = await serve({ folder: dist, pages: { "/made.html": recompressed } });
  const made = await openGame(page, `${host.url}made.html`);
  expect(await made.state()).toMatchObject({ discs: 6, pegs: 4 });
  await made.load(EDITOR_LINK);
  await editorIn(page).expectPythonToRun();

  for (const form of ["site/", "hanoi.html"]) {
    const game = await openGame(page, `${host.url}${form}?discs=5`);
    // Only the site has anything left to fetch: the editor.
    await context.setOffline(form === "hanoi.html");
    const written = await writeFile(game);
    expect(withoutSettings(written) === builtFile("hanoi.html").toString(), form).toBe(true);
  }
});
