// What shows before the game runs, and when it cannot.
import AxeSource from "axe-core";
import {
  builtFile,
  expect,
  gameIn,
  isDownload,
  isPart,
  packedGame,
  spareOfflineCopy,
  test,
  versionFolder,
  withoutWebGL,
} from "./support/school.js";

const shown = (page) => page.locator("#shell").innerText();
const progress = (page) => page.getByRole("progressbar").evaluate((bar) => bar.position);
const retry = (page) => page.getByRole("button", { name: "Try again" });
const never = (_request, _response, path) => isDownload(path);

test.beforeEach(({ context }) => withoutWebGL(context));
test.beforeEach(({ context }) => spareOfflineCopy(context));

test("the shell shows the rules, a board and true progress, from at most 50,000 bytes", async ({ page, serve }) => {
  const packed = packedGame();
  const held = {};
  const host = await serve({
    answer(_request, response, path) {
      if (!/game\.(js|bin)$/.test(path)) return false;
      held[isDownload(path) ? "download" : "script"] = response;
      return true;
    },
  });
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Tower of Hanoi", exact: true })).toBeVisible();
  await expect(page.getByText("Never put a disc on a smaller one.", { exact: true })).toBeVisible();
  await expect(page.locator("#first-board")).toBeInViewport({ ratio: 0.99 });
  expect(await shown(page)).not.toMatch(/varilla|did not/);
  expect(host.requests.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(50_000);
  expect(await progress(page)).toBe(0);

  await expect.poll(() => Object.keys(held)).toHaveLength(2);
  held.script.writeHead(200, { "Content-Type": "text/javascript" }).end(builtFile(`site/${versionFolder()}/game.js`));
  const quarter = packed.length >> 2;
  for (const sent of [1, 2, 3]) {
    held.download.write(packed.subarray((sent - 1) * quarter, sent * quarter));
    await expect.poll(() => progress(page)).toBeCloseTo(sent / 4, 1);
  }
  await expect(page.evaluate(() => hanoi.move(1, 3))).rejects.toThrow("hanoi.move: the game is not ready");
  held.download.end(packed.subarray(3 * quarter));
  await gameIn(page).ready();
  await expect(page.locator("#shell")).toHaveCount(0);
});

test("the single file shows its progress as it arrives, and notices a missing end", async ({ page, serve }) => {
  const file = builtFile("hanoi.html");
  let held;
  const host = await serve({
    answer(_request, response) {
      response.writeHead(200, { "Content-Type": "text/html" });
      if (held) return response.end(file);
      held = response;
      return response.write(file.subarray(0, 50_000)) || true;
    },
  });
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByText("Move one disc at a time.")).toBeVisible();
  held.write(file.subarray(50_000, file.length >> 1));
  await expect.poll(() => progress(page)).toBeGreaterThan(0.25);
  expect(await progress(page)).toBeLessThan(0.55);
  held.end();
  await retry(page).click();
  await expect(gameIn(page).button("New game")).toBeVisible();
});

test.describe("for a reader of Spanish with a dark screen", () => {
  test.use({ locale: "es-MX", colorScheme: "dark" });

  test("the shell follows the link, then the preferences, then the browser", async ({ page, serve }) => {
    const host = await serve({ answer: never });
    for (const [link, preferences, title, theme] of [
      ["?a", "", "Torres de Hanói", "dark"],
      ["?LANG=%20En-GB&amp;theme=projector", "", "Tower of Hanoi", "projector"],
      ["?lang=en&theme=light#lang=es&theme=auto", "", "Torres de Hanói", "dark"],
      ["?slang=en&lang=fr", "", "Torres de Hanói", "dark"],
      ["?b", "lang=en&theme=light", "Tower of Hanoi", "light"],
      ["?lang=es", "lang=en&theme=light", "Torres de Hanói", "light"],
    ]) {
      if (preferences)
        await page.evaluate((text) => localStorage.setItem("torres-de-hanoi:preferences", text), preferences);
      await page.goto(host.url + link);
      await expect(page.getByRole("heading"), link).toHaveText(title, { useInnerText: true });
      await expect(page.locator("html"), link).toHaveAttribute("data-theme", theme);
      await page.evaluate(AxeSource.source);
      expect(await page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id))).toEqual([]);
    }
  });

  for (const [lack, setUp, headers, cause] of [
    ["WebAssembly", () => delete window.WebAssembly, {}, /necesita WebAssembly/],
    ["dialogs", () => delete window.HTMLDialogElement, {}, /demasiado antiguo/],
    [
      "leave to run WebAssembly",
      () => {},
      { "Content-Security-Policy": "default-src 'self'" },
      /CSP.*wasm-unsafe-eval/,
    ],
  ]) {
    test(`without ${lack} the page names the cause and downloads no game`, async ({ page, serve }) => {
      const host = await serve({ headers });
      await page.addInitScript(setUp);
      await page.goto(host.url);
      await expect(page.getByRole("alert")).toHaveText(cause, { useInnerText: true });
      await expect(gameIn(page).ready()).rejects.toThrow(/WebAssembly|too old/);
      expect(host.requests.filter(({ path }) => isDownload(path) || isPart(path))).toEqual([]);
    });
  }
});

test("where scripts cannot run, both languages say so", async ({ page, serve }) => {
  const host = await serve({ pages: { "/class": '<iframe sandbox src="/"></iframe>' } });
  await page.goto(`${host.origin}/class`);
  const status = page.frameLocator("iframe").getByRole("status");
  await expect(status).toHaveText(/JavaScript may be off.*JavaScript esté desactivado/, { useInnerText: true });
});

test("every kind of broken download offers a retry, until one works", async ({ page, serve }) => {
  const packed = packedGame();
  const half = packed.subarray(0, packed.length >> 1);
  const faults = [
    (response) => response.writeHead(503).end(),
    (response) => response.writeHead(200, { "Content-Length": packed.length }).write(half, () => response.destroy()),
    (response) => response.end(half),
    (response) => response.end(Buffer.concat([half, Buffer.alloc(packed.length - half.length)])),
    (response) => response.end(Buffer.concat([half, Buffer.alloc(packed.length - half.length, 0xff)])),
    (response) => response.end(),
  ];
  let served = 0;
  const host = await serve({
    answer(_request, response, path) {
      if (isPart(path)) return response.writeHead(503).end();
      if (!isDownload(path) || served === faults.length) return false;
      faults[served++](response);
      return true;
    },
  });
  await page.goto(host.url);
  await page.evaluate(() => hanoi.ready.then(() => (document.body.dataset.ready = "yes")) && undefined);
  for (let tried = 1; tried <= faults.length; tried++) {
    await expect.poll(() => served).toBe(tried);
    await expect(page.getByText("did not download completely")).toBeVisible();
    await retry(page).click();
  }
  await expect(page.locator("body")).toHaveAttribute("data-ready", "yes");
});

test("a download that stalls offers a retry", async ({ page, serve }) => {
  let asked = 0;
  const host = await serve({ answer: (_request, _response, path) => isDownload(path) && ++asked === 1 });
  await page.clock.install();
  await page.goto(host.url);
  await expect.poll(() => asked).toBe(1);
  await page.clock.fastForward(16_000);
  await expect(page.getByText("Nothing has arrived")).toBeVisible();
  await retry(page).click();
  await gameIn(page).ready();
});

test("parts that come slowly are not called a stall, and a long silence offers a retry", async ({ page, serve }) => {
  const held = [];
  let holding = true;
  const host = await serve({
    answer(_request, response, path) {
      if (isDownload(path)) return response.writeHead(403).end();
      return holding && isPart(path) && held.push(() => response.end(builtFile(`site${path}`)));
    },
  });
  await page.clock.install();
  await page.goto(host.url, { waitUntil: "commit" });
  // At 0.36 Mbit/s, the two parts that travel together take 18 seconds.
  for (let round = 0; round < 2; round++) {
    await expect.poll(() => held.length).toBe(2);
    await page.clock.fastForward(18_000);
    expect(await page.getByRole("alert").innerText()).toBe("");
    for (const send of held.splice(0)) send();
  }
  await expect.poll(() => held.length).toBe(2);
  await page.clock.fastForward(46_000);
  await expect(page.getByRole("alert")).toHaveText(/^The download is very slow, or has stopped/, {
    useInnerText: true,
  });
  await expect(retry(page)).toBeVisible();
  holding = false;
  for (const send of held) send();
  await gameIn(page).ready();
});

test("a retry asks only for the scripts that are missing", async ({ page, serve }) => {
  let broken = true;
  const host = await serve({
    answer: (_request, response, path) =>
      (isDownload(path) || (broken && path.endsWith("part-3.js"))) && response.writeHead(403).end(),
  });
  await page.goto(host.url);
  await expect(retry(page)).toBeVisible();
  broken = false;
  await retry(page).click();
  await gameIn(page).ready();
  const parts = host.requests.map(({ path }) => path).filter(isPart);
  expect(parts.length).toBe(new Set(parts).size + 1);
});

test("a missing game script offers a retry", async ({ page, serve }) => {
  let asked = 0;
  const host = await serve({
    answer: (_request, response, path) => path.endsWith("game.js") && ++asked === 1 && response.writeHead(503).end(),
  });
  await page.goto(host.url);
  await retry(page).click();
  await expect(gameIn(page).button("New game")).toBeVisible();
});
