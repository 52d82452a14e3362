import { pathToFileURL } from "node:url";
import axe from "axe-core";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, sizes, test } from "./support/game.js";
import { dist, startHost } from "./support/host.js";
import { gameInFrame, withoutWebGL } from "./support/school.js";
import { awkward, openShare } from "./support/share.js";

test.beforeEach(({ context }) => withoutWebGL(context));

async function scan(code) {
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("under a strict policy, the link, its codes and the snippet open the activity", async ({
  game,
  page,
  context,
}) => {
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const host = await startHost({ headers });
  const answer = async (_, response) =>
    response.writeHead(200, { "Content-Type": "text/html;charset=utf-8" }).end(blog);
  const school = await startHost({ answer });
  let blog;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (what) => {
    await game.node(`share-take:${what}`).click();
    await expect(game.node(`share-take:${what}`)).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto(`${host.url}?discs=3&utm_source=x`);
  await game.ready();
  await page.evaluate(() => {
    window.violations = [];
    document.addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  await game.tap("13");
  const share = await openShare(page);
  await share.choose("start", { label: "My board now" });
  await share.options();
  await share.choose("lang", "es");
  await share.toggle("hide", "solve");
  await expect(game.node("share-toggle:hide solve")).toBeFocused();
  await share.type("share-set:title", awkward);
  await share.type("share-set:id", awkward);

  const link = await copied("link");
  const settings = { start: "113", hide: "solve", id: awkward.toLowerCase(), lang: "es", title: awkward };
  expect(Object.fromEntries(new URL(link).searchParams)).toEqual(settings);
  expect(await scan(page.locator("#share-qr svg"))).toBe(link);
  await game.button("Enlarge the QR code").click();
  const large = page.locator("#projector svg");
  expect(await scan(large)).toBe(link);
  expect((await large.boundingBox()).height).toBeGreaterThan(0.9 * sizes.wide.height);
  await expect(page.locator("#projector h2")).toHaveText(awkward);
  await page.keyboard.press("Escape");
  await expect(game.button("Enlarge the QR code")).toBeFocused();

  await share.way("worksheet");
  await expect(page.locator("#share-sheet li")).toHaveCount(10);
  await share.way("snippet");
  blog = `<!doctype html><body style="margin:0">${await copied("snippet")}`;
  expect(await page.evaluate(() => window.violations)).toEqual([]);

  await page.goto(school.url);
  const framed = await gameInFrame(page);
  await expect(page.locator("iframe")).toHaveAttribute("title", awkward);
  await framed.tap("12");
  expect((await framed.state()).position).toBe("123");
  await expect(framed.button("Pista")).toBeVisible();
  await expect(framed.button("Resolver")).toHaveCount(0);
  for (const size of [sizes.wide, sizes.phone, { width: 760, height: 390 }]) {
    await page.setViewportSize(size);
    const spare = () => page.frames()[1].evaluate(() => innerHeight - document.body.offsetHeight);
    await expect.poll(spare, `the frame holds its content at ${size.width}`).toBe(0);
    if (size !== sizes.phone) continue;
    await framed.button("Más").click();
    await expect(framed.node("side")).toBeInViewport({ ratio: 0.9 });
    await expect.poll(spare).toBe(0);
  }
  await Promise.all([host.close(), school.close()]);
});

test("the preview is the real activity, and leaves the saves alone", async ({ game, page }) => {
  await game.open("discs=3");
  await game.tap("13");
  // The teacher's choices in Share are saved too, sooner or later.
  const withoutShare = (key, value) => {
    if (key === "share") return undefined;
    return key.includes(":link:") ? JSON.parse(value) : value;
  };
  const saves = async () => JSON.stringify(await page.evaluate(() => ({ ...localStorage })), withoutShare);
  await expect.poll(saves).toContain("h2");
  const before = await saves();
  const share = await openShare(page);
  await share.type("share-set:discs", "99");
  await expect(game.node("share-problem")).toContainText("64");
  await share.type("share-set:discs", "2");
  await share.options();
  await share.toggle("hide", "menu");
  await share.way("link");
  await game.button("Try it as a pupil").click();
  await expect(game.button("Back to Share")).toBeFocused();
  await expect(game.button("Teachers")).toHaveCount(0);
  await game.tap("12 13 23");
  expect(await game.state()).toMatchObject({ discs: 2, solved: true });
  await game.button("Español").click();
  await game.button("Volver a Compartir").click();
  await expect(game.button("Try it as a pupil")).toBeFocused();
  await expect(game.node("share-link")).toContainText("?discs=2&hide=menu&lang=en");
  expect((await game.state()).position).toBe("113");
  expect(await saves()).toBe(before);
});

test("the offline file runs from a disk, and can share itself again", async ({ game, page, context }, info) => {
  await game.open("discs=5&pegs=4&hide=hint");
  let share = await openShare(page);
  await share.options();
  await share.type("share-set:title", "Hanói: 2º/B");
  await share.type("share-set:seed", awkward);
  const open = async (download) => {
    await download.saveAs(info.outputPath(download.suggestedFilename()));
    await page.goto(pathToFileURL(info.outputPath(download.suggestedFilename())).href);
    await game.ready();
  };
  const first = await share.download("file");
  expect(first.suggestedFilename()).toBe("hanoi-2-b.html");
  await context.setOffline(true);
  await open(first);
  await expect(page).toHaveTitle("Hanói: 2º/B");
  await game.tap("14");
  expect(await game.state()).toMatchObject({ pegs: 4, position: "11114" });
  await expect(game.button("Hint")).toHaveCount(0);

  share = await openShare(page);
  await share.type("share-set:discs", "2");
  await share.options();
  await expect(game.node("share-set:seed-input")).toHaveValue(awkward.toLowerCase());
  await share.toggle("hide", "hint");
  const second = await share.download("file");
  await game.button("Copy the link").click();
  await expect(game.node("share-address-input")).toBeFocused();
  await expect(game.node("share-unhosted")).toContainText("A link needs a hosted copy");
  await expect(game.node("share-link")).toHaveCount(0);
  await share.type("share-address", "https://school.example/hanoi/");
  await expect(game.node("share-link")).toContainText("https://school.example/hanoi/?discs=2&pegs=4&seed=");
  await open(second);
  expect(await game.state()).toMatchObject({ pegs: 4, position: "11" });
  await expect(game.button("Hint")).toBeVisible();
});

test("in a sandbox, Share says that downloads are blocked", async ({ page }) => {
  const outer = `<iframe sandbox="allow-scripts" src="hanoi.html" width="1200" height="700"></iframe>`;
  const answer = (_, response, path) =>
    path === "/index.html" && response.writeHead(200, { "Content-Type": "text/html" }).end(outer);
  const host = await startHost({ folder: dist, answer });
  await page.goto(host.url);
  const game = await gameInFrame(page);
  const share = await openShare(game.frame);
  for (const way of ["file", "worksheet"]) {
    await share.way(way);
    await expect(game.node("share-sandboxed")).toContainText("blocked here");
  }
  await host.close();
});

test("every part of Share passes axe and fits the narrowest phone, and keys move a step", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await game.open("lang=es&theme=dark");
  await page.evaluate(axe.source);
  const faults = () =>
    page.evaluate(async () => [
      ...(await window.axe.run("dialog, #preview-bar", { resultTypes: ["violations"] })).violations.map(({ id }) => id),
      ...[...document.querySelectorAll("dialog, .dialog-body, dialog .scroll")].filter(
        (box) => box.scrollWidth > box.clientWidth,
      ),
    ]);
  await game.openDialog("share");
  expect(await faults()).toEqual([]);
  await game.node("share-from:method").click();
  await game.node("share-down:play").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(game.node("share-status")).toContainText("paso 3 de 7");
  const parts = ["Cambiar «Resuelve la torre»", "Añadir un paso", "Ajustes", "Repartir", "Hoja para el departamento"];
  for (const name of [...parts, "Enlace y código QR", "Ampliar el QR"]) {
    await game.button(name).click();
    expect(await faults(), name).toEqual([]);
  }
  await page.keyboard.press("Escape");
  await game.button("Probar como alumno").click();
  expect(await faults()).toEqual([]);
});
