import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { everything } from "./sweep.js";

export { expect };

export const sizes = {
  wide: { width: 1280, height: 720 },
  frame: { width: 714, height: 504 },
  phone: { width: 390, height: 760 },
};

// The game in a page or a frame, as a player and a script see it.
export function gameIn(page) {
  const peg = (n) => page.getByRole("button", { name: new RegExp(`^(Peg|Varilla) ${n}`) });
  const node = (id) => page.locator(`[id="${id}"]`);
  return {
    peg,
    node,
    // Presses a button of the menus, from whichever holds it at this size.
    async openDialog(name) {
      const inTeachers = ["share", "guide"].includes(name) && (await node("dialog:teachers").count());
      if (!(await node(`dialog:${name}`).count())) await node(inTeachers ? "dialog:teachers" : "dialog:menu").click();
      await node(`dialog:${name}`).click();
    },
    ready: () => page.evaluate(() => window.hanoi.ready),
    state: () => page.evaluate(() => window.hanoi.state()),
    load: (query) => page.evaluate((settings) => window.hanoi.load(settings), query),
    button: (name) => page.getByRole("button", { name, exact: true }),
    // Moves are written "13 12 32".
    async tap(moves) {
      for (const n of moves.replaceAll(" ", "")) await peg(n).click();
    },
  };
}

// Making the offline copy is a third of a start's time. Tests of hosts need it, and a full run gives it to all.
export const spareOfflineCopy = (context) =>
  everything || context.addInitScript(() => delete Navigator.prototype.serviceWorker);

// `game.open(query)` opens the built site. Any error on the page fails the test.
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startHost();
      await use(host);
      await host.close();
    },
    { scope: "worker" },
  ],
  game: async ({ page, context, site }, use) => {
    await spareOfflineCopy(context);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /^panic|^fatal error/.test(message.text()) && errors.push(message.text()));
    const game = gameIn(page);
    await use({
      ...game,
      async open(query = "") {
        await page.goto(`${site.url}?${query}`);
        await game.ready();
      },
    });
    expect(errors).toEqual([]);
  },
});
