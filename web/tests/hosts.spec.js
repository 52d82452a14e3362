// The page opens wherever a school puts it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { dist } from "./support/host.js";
import {
  builtFile,
  expect,
  expectDrawn,
  expectToPlay,
  gameInFrame,
  isPart,
  openGame,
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

const encoded = (encoding) => ({ "Content-Encoding": encoding });
const asBuilt = (file) => file;
// Each habit is the host's with every download: the game's, the language's and the editor's.
for (const [habit, status, headers, body, needsScripts] of [
  ["calls downloads HTML", 200, { "Content-Type": "text/html", "X-Content-Type-Options": "nosniff" }, asBuilt, false],
  ["compresses them again", 200, encoded("gzip"), (file) => gzipSync(file, { level: 0 }), false],
  ["has the browser unpack them", 200, encoded("zstd"), asBuilt, true],
  ["says that they are gzipped", 200, encoded("gzip"), asBuilt, true],
  ["refuses their extension", 404, {}, () => "", true],
  ["answers for them with a page", 200, { "Content-Type": "text/html" }, () => "\n<h1>Blocked</h1>", true],
]) {
  test(`the site works on a host that ${habit}`, async ({ page, context, serve }) => {
    await withoutWebGL(context);
    const host = await serve({
      answer: (_, response, path) =>
        path.endsWith(".bin") && response.writeHead(status, headers).end(body(builtFile(`site${path}`))),
    });
    await expectToPlay(await openGame(page, host.url));
    expect(host.requests.some(({ path }) => isPart(path))).toBe(needsScripts);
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
    await game.node("share-way:file").click();
    const saving = page.waitForEvent("download");
    await game.node("share-take:file").click();
    return readFileSync(await (await saving).path(), "utf8");
  }
  const withoutSettings = (file) => file.replace(/(name="hanoi-settings" content=")[^"]*/, "$1");

  const host = await serve({ folder: dist });
  for (const form of ["site/", "hanoi.html"]) {
    const game = await openGame(page, `${host.url}${form}?discs=5`);
    // Only the site has anything left to fetch: the editor, and perhaps a language.
    await context.setOffline(form === "hanoi.html");
    const written = await writeFile(game);
    expect(withoutSettings(written) === builtFile("hanoi.html").toString(), form).toBe(true);
  }
});
