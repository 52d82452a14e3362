import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { dist } from "./support/host.js";
import { expect, test, withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));

const words = (text) => text.match(/\p{L}+/gu);

test("the guide shows every word on the narrowest phone, and prints whole with its links", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await game.open();
  await page.evaluate(axe.source);
  for (const lang of ["en", "es", "ca"]) {
    await game.load(`lang=${lang}&theme=dark`);
    await game.openDialog("guide");
    const source = await readFile(join(dist, `../docs/teachers.${lang}.md`), "utf8");
    const links = source.match(/(?<=`)\?[^`]+/g);
    const shown = await game.node("guide").innerText();
    const buttons = game.node("guide").getByRole("button");
    await expect(buttons).toHaveCount(links.length);
    expect(words(shown)).toEqual(words(source.replace(/.*/, "").replace(/`\?.*`/g, await buttons.first().innerText())));
    expect(shown).not.toMatch(/[*#|`[]/);
    const faults = await page.evaluate(async () => [
      ...(await window.axe.run("dialog", { resultTypes: ["violations"] })).violations.map(({ id }) => id),
      ...[...document.querySelectorAll("dialog, .dialog-body")].filter((box) => box.scrollWidth > box.clientWidth),
    ]);
    expect(faults).toEqual([]);

    const printed = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
    for (const link of links) expect(printed).toContain(link);
    expect(words(printed).slice(-8)).toEqual(words(source).slice(-8));
  }
});

test("a unit of the guide is tried and handed out from a site, a frame and the disk", async ({ page, serve }) => {
  const site = (await serve()).url;
  const copies = {
    async site() {
      await page.goto(site);
      return page;
    },
    async frame() {
      const blog = `<iframe src="${site}" sandbox="allow-scripts" width="1260" height="680"></iframe>`;
      const answer = async (_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(blog);
      await page.goto((await serve({ answer })).url);
      return page.frameLocator("iframe");
    },
    async disk() {
      await page.goto(pathToFileURL(join(dist, "hanoi.html")).href);
      return page;
    },
  };
  for (const [copy, open] of Object.entries(copies)) {
    const inside = await open();
    const button = (name) => inside.getByRole("button", { name, exact: true });
    const step = inside.getByRole("button", { name: /^Share: From a table to a formula/ });
    await button("Teachers").click();
    await button("Teachers’ guide").click();
    await step.click();
    await expect(button("Try it as a pupil"), copy).toBeFocused();
    await button("Link and QR code").click();
    if (copy === "disk") {
      await inside.getByLabel("Address of a hosted copy").fill(site);
      await page.keyboard.press("Enter");
    }
    await expect(inside.locator("#share-link")).toContainText(`${site}?unit=formula`);
    await button("Try it as a pupil").click();
    await expect(inside.getByRole("navigation", { name: "Steps" })).toBeVisible();

    await button("Back to Share").click();
    await page.keyboard.press("Escape");
    await expect(step, copy).toBeFocused();
  }
});
