// The editor and Python arrive only when they are wanted, wherever the page is.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { EDITOR_LINK, editorIn, sandbox, strict, watchViolations } from "./support/editor.js";
import { dist } from "./support/host.js";
import { builtFile, expect, gameInFrame, openGame, test, versionFolder, withoutWebGL } from "./support/school.js";
import { unzip } from "./support/share.js";

const uncached = { "Cache-Control": "no-store" };
const isEditors = (path) => /\/(editor|python|blocks)[^/]*$/.test(path);
const editorFiles = (host) =>
  host.requests
    .map(({ path }) => path.replace(/.*\//, "/"))
    .filter(isEditors)
    .sort();

test.beforeEach(({ context }) => withoutWebGL(context));

test("under a strict policy they cost at most 400,000 bytes, and then work offline", async ({
  page,
  context,
  serve,
}) => {
  const violations = await watchViolations(context);
  const host = await serve({ prefix: "/maths/", headers: { ...strict, ...uncached } });
  const game = await openGame(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(editorFiles(host)).toEqual([]);

  host.requests.length = 0;
  await game.load(EDITOR_LINK);
  const editor = editorIn(page);
  await editor.expectPythonToRun();
  await expect(editor.box).toHaveCSS("white-space", "break-spaces");
  const total = host.requests.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`the editor and Python: ${total} bytes`);
  expect(total).toBeLessThanOrEqual(400_000);

  await host.close();
  await openGame(page, host.url + EDITOR_LINK);
  await game.button("Continue with this work").click();
  await editor.expectPythonToRun();
  expect(violations).toEqual([]);
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });
  test.beforeEach(({ context }) => context.addInitScript(() => delete Navigator.prototype.serviceWorker));

  test("only a policy makes the scripts come uncompressed, even in an old Safari", async ({ page, context, serve }) => {
    const violations = await watchViolations(context);
    const editor = editorIn(page);
    for (const [headers, files] of [
      [{}, ["/editor.bin", "/python.bin"]],
      [strict, ["/editor.bin", "/editor.js", "/python.bin", "/python.js"]],
    ]) {
      const host = await serve({ headers });
      await openGame(page, host.url + EDITOR_LINK);
      await editor.loaded();
      await editor.expectPythonToRun();
      expect(editorFiles(host)).toEqual(files);
    }
    expect(violations).toEqual([]);

    await context.addInitScript(() => {
      delete Document.prototype.adoptedStyleSheets;
    });
    await page.reload();
    await editor.expectPythonToRun();
    await expect(editor.box).toHaveCSS("white-space", "break-spaces");
  });

  test("a failed download says why, loses no typing and can be tried again", async ({ page, serve }) => {
    const whole = builtFile(`site/${versionFolder()}/editor.bin`);
    let answer = (response) => response.destroy();
    const host = await serve({ answer: (_, response, path) => /\/editor[^/]*$/.test(path) && answer(response, path) });
    const game = await openGame(page, host.url + EDITOR_LINK);
    const editor = editorIn(page);
    const failure = page.getByText("The editor and Python did not download");
    await expect(failure).toBeVisible();
    await editor.box.fill("x = 1\ny = 3");

    answer = (response) => response.end(whole.subarray(0, 9999));
    const asked = page.waitForResponse(/editor\.bin/);
    await game.button("Try again").click();
    await asked;
    await expect(failure).toBeVisible();

    // This time the host refuses the extension, and the pupil is in the middle of a line when the script comes.
    let held;
    answer = (response, path) => {
      held = path.endsWith(".bin") ? undefined : response;
      return held ?? response.writeHead(403).end();
    };
    await game.button("Try again").click();
    await expect(page.getByText("Loading the editor and Python")).toBeVisible();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("1");
    await expect.poll(() => Boolean(held)).toBe(true);
    held.end(builtFile(`site/${versionFolder()}/editor-part.js`));
    await editor.loaded();
    await page.keyboard.type("2");
    await editor.expectText("x = 1\ny = 123");
    await editor.expectPythonToRun();
  });
});

for (const file of ["hanoi.html", "site/index.html"]) {
  test(`they work in ${file}, from the disk and in a sandboxed frame`, async ({ page, serve }) => {
    await openGame(page, pathToFileURL(join(dist, file)).href + EDITOR_LINK);
    await editorIn(page).expectPythonToRun();
    const host = await serve({ folder: dist, pages: { "/class": sandbox(`/${file}${EDITOR_LINK}`) } });
    await page.goto(`${host.origin}/class`);
    await editorIn((await gameInFrame(page)).frame).expectPythonToRun();
  });
}

test("a sandbox under a strict policy says why it has no Python, until the policy allows a Worker", async ({
  page,
  serve,
}) => {
  const headers = { ...strict };
  const host = await serve({ headers, pages: { "/class": sandbox(`/${EDITOR_LINK}`) } });
  await page.goto(`${host.origin}/class`);
  const { frame } = await gameInFrame(page);
  await editorIn(frame).loaded();
  await expect(frame.getByText("security settings do not let Python run here")).toBeVisible();

  headers["Content-Security-Policy"] += "; worker-src blob:";
  await page.reload();
  await editorIn((await gameInFrame(page)).frame).expectPythonToRun();
});

test("Share's files carry them unasked, or say that they do not", async ({ page, context, serve }) => {
  const pages = {};
  const host = await serve({ pages });
  const game = await openGame(page, host.url);
  await context.setOffline(true);
  await game.openDialog("share");
  await game.node("share-from:screen").click();
  async function take(what) {
    await game.node(`share-way:${what}`).click();
    const saving = page.waitForEvent("download");
    await game.node(`share-take:${what}`).click();
    return (await saving).path();
  }
  pages["/without.html"] = readFileSync(await take("file"));
  await expect(page.getByText("so this file lacks it").first()).toBeVisible();
  await context.setOffline(false);
  pages["/scorm.html"] = (await unzip(await take("scorm")))["index.html"];

  host.requests.length = 0;
  await openGame(page, `${host.url}scorm.html${EDITOR_LINK}`);
  await editorIn(page).expectPythonToRun();
  await openGame(page, `${host.url}without.html${EDITOR_LINK}`);
  await expect(page.getByText("This file does not include Python")).toBeVisible();
  expect(editorFiles(host)).toEqual([]);
});

test("an update never mixes versions, and keeps the editor working offline", async ({ page, serve }) => {
  const built = versionFolder();
  let folder = built;
  const host = await serve({
    headers: uncached,
    answer(_request, response, path) {
      if (folder === built || !/^\/(index\.html|hanoi-\w{10}\/)/.test(path)) return false;
      if (path !== "/index.html" && !path.includes(folder)) return response.writeHead(404).end();
      const file = builtFile(`site${path.replace(folder, built)}`);
      const type = { html: "text/html", css: "text/css", js: "text/javascript" }[path.replace(/.*\./, "")];
      response.writeHead(200, { ...uncached, "Content-Type": type ?? "application/octet-stream" });
      return response.end(path === "/index.html" ? file.toString().replaceAll(built.slice(6), folder.slice(6)) : file);
    },
  });
  const editor = editorIn(page);
  const game = await openGame(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  folder = "hanoi-1111111111";
  await game.node("screen").getByRole("button", { name: "Your program" }).click();
  await expect(page.getByText("The game has been updated")).toBeVisible();
  await editor.box.fill("kept = 1");
  await game.button("Reload").click();
  await editor.loaded();
  await editor.expectText("kept = 1");

  folder = "hanoi-2222222222";
  await openGame(page, `${host.url}?discs=2`);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("2222222222")]);
  await host.close();
  await openGame(page, host.url + EDITOR_LINK);
  await editor.expectPythonToRun();
});

test("a new engine keeps the text, its undo history and Python", async ({ page, serve }) => {
  const host = await serve();
  await openGame(page, host.url + EDITOR_LINK);
  const editor = editorIn(page);
  await editor.loaded();
  await editor.box.fill("while True: pass");
  await page.keyboard.press("ControlOrMeta+Enter");
  await page.keyboard.press("Tab");
  const root = await page.locator("#root").elementHandle();
  await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
  await page.waitForFunction((old) => !old.isConnected, root);
  await expect(editor.box).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await editor.expectText("while True: pass");
  await editor.expectPythonToRun();
});
