import { execFileSync } from "node:child_process";
// Old browsers, school policies and extensions.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { classCodes, pasteCodes } from "./support/class.js";
import { bytesOnScreen, looksAlike, pixelsOf } from "./support/picture.js";
import { builtFile, expect, expectDrawn, expectToPlay, gameInFrame, openGame, test } from "./support/school.js";

test("it plays when a Permissions-Policy forbids everything, from the site or from its frame's host", async ({
  page,
  serve,
}) => {
  const open = await serve();
  await openGame(page, open.url);
  const features = await page.evaluate(() => document.featurePolicy.features());
  expect(features).toEqual(expect.arrayContaining(["gamepad", "keyboard-map", "fullscreen"]));
  const headers = { "Permissions-Policy": features.map((name) => `${name}=()`).join(", ") };
  const strict = await serve({
    headers,
    answer: (_request, response, path) =>
      path === "/class" &&
      response
        .writeHead(200, { ...headers, "Content-Type": "text/html" })
        .end(`<iframe width=900 height=600 src="${open.url}?id=framed"></iframe>`),
  });
  const alone = await openGame(page, strict.url);
  await expectToPlay(alone);
  await expectDrawn(alone, "1113");

  await page.goto(`${strict.origin}/class`);
  const framed = await gameInFrame(page);
  expect(await framed.frame.evaluate(() => document.featurePolicy.allowsFeature("gamepad"))).toBe(false);
  await expectToPlay(framed);
  await expectDrawn(framed, "1113");
});

test("without the CSS that came after Chrome 93, the game looks as it does with it", async ({ page, serve }) => {
  // A browser drops what it cannot read, so misspelling a feature takes it away.
  const newer =
    /\d[dsl]v[hw]|\dcq[whib]|:has\(|[{;](translate|rotate|scale|container-type):|color-mix|@layer|@container/g;
  const older = await serve({
    answer: (_request, response, path) =>
      path.endsWith(".css") &&
      response.writeHead(200, { "Content-Type": "text/css" }).end(
        builtFile(`site${path}`)
          .toString()
          .replace(newer, (found) => found.replace(/[a-z]/, "x")),
      ),
  });
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const codes = classCodes(60, "pattern", "rhythm");
  const picturesFrom = async (host) => {
    const game = await openGame(page, `${host.url}?discs=1`);
    await game.tap("13");
    await expectDrawn(game, "3");
    const won = await bytesOnScreen(page);
    await game.openDialog("guide");
    const guide = await bytesOnScreen(page);
    await page.keyboard.press("Escape");
    await game.load("screen=class");
    await pasteCodes(game, codes);
    await page.mouse.move(0, 0); // or it may light a row
    const table = await bytesOnScreen(page);
    return [won, guide, table, execFileSync("pdftoppm", ["-r", "24", "-"], { input: await page.pdf() })];
  };
  const [old, usual] = [await picturesFrom(older), await picturesFrom(await serve())];
  expect(old.map((picture, i) => looksAlike(picture, usual[i]))).toEqual([true, true, true, true]);
});

test.describe("what darkens other pages leaves this one's colours to its themes", () => {
  const colourBehindRhythm = async (game) => (await pixelsOf(game.node("rhythm-card"))).at(20, 3);

  test("Dark Reader", async ({ page, serve }) => {
    const game = await openGame(page, `${(await serve()).url}?theme=light`);
    await page.addScriptTag({ content: readFileSync(createRequire(import.meta.url).resolve("darkreader"), "utf8") });
    const darken = () => page.evaluate(() => DarkReader.enable({}));
    await darken();
    expect(await colourBehindRhythm(game)).toBe("ffffff");
    await expect(page.locator("style.darkreader--user-agent")).toHaveCount(0);

    // Without the page's opt-out, it does get to work.
    await page.evaluate(() => {
      DarkReader.disable();
      document.querySelector("meta[name=darkreader-lock]").remove();
    });
    await darken();
    await expect.poll(() => colourBehindRhythm(game)).not.toBe("ffffff");
  });

  test("Chrome's automatic dark mode", async ({ page, context, serve }) => {
    const devtools = await context.newCDPSession(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const game = await openGame(page, `${(await serve()).url}?theme=light`);
    expect(await colourBehindRhythm(game)).toBe("ffffff");
    await page.addStyleTag({ content: "html { color-scheme: light !important }" });
    await expect.poll(() => colourBehindRhythm(game)).not.toBe("ffffff");
  });
});
