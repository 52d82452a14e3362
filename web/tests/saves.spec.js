// Progress survives, stays with its own link, and takes little room.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { dist } from "./support/host.js";
import { expect, gameIn, openGame, position, spareOfflineCopy, test, withoutWebGL } from "./support/school.js";

const SAVE = "torres-de-hanoi:link:/?discs=3";
const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function reload(page) {
  await page.reload();
  await gameIn(page).ready();
}

// Puts things in storage from one of the school's own pages.
async function hostWith(page, serve, items) {
  const host = await serve({ pages: { "/news": "News" } });
  await page.goto(`${host.url}news`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), items);
  return host;
}

test.beforeEach(({ context }) => withoutWebGL(context));
test.beforeEach(({ context }) => spareOfflineCopy(context));

test("the game, its history and the preferences survive a closed tab, each for its own link", async ({
  page,
  context,
  serve,
}) => {
  const host = await serve();
  let game = await openGame(page, `${host.url}?discs=3`);
  await game.tap("13 12");
  await game.button("Español").click();
  await page.close();

  const tab = await context.newPage();
  game = await openGame(tab, `${host.url}index.html?utm_source=mail&DISCS=3`);
  expect(await position(game)).toBe("123");
  await game.button("Deshacer").click();
  expect(await position(game)).toBe("113");

  game = await openGame(tab, `${host.url}?discs=3&id=homework`);
  expect(await position(game)).toBe("111");
  await expect(game.button("Pista")).toBeVisible();
});

test("a random start and a running playback are kept through a reload", async ({ page, serve }) => {
  const game = await openGame(page, `${(await serve()).url}?discs=20&start=random&speed=50`);
  const start = await position(game);
  await reload(page);
  expect(await position(game)).toBe(start);
  await game.button("Solve").click();
  await page.waitForFunction(() => hanoi.state().moves > 5);
  await page.evaluate(() => addEventListener("pagehide", () => (sessionStorage.moves = hanoi.state().moves)));
  await reload(page);
  expect((await game.state()).moves).toBe(await page.evaluate(() => sessionStorage.moves));
});

test("a link with a move, or load(), spares the earlier save until something changes", async ({ page, serve }) => {
  const host = await serve();
  const game = await openGame(page, `${host.url}?discs=3`);
  await game.tap("12");
  const earlier = (await storage(page))[SAVE];
  await game.load("discs=3");
  expect(await position(game)).toBe("111");

  await openGame(page, `${host.url}?discs=3&move=3`);
  expect(await position(game)).toBe("122");
  await reload(page);
  expect(await position(game)).toBe("122");
  expect((await storage(page))[SAVE]).toBe(earlier);
  await game.tap("13");
  await reload(page);
  expect(await position(game)).toBe("322");
});

test("a change of fragment opens the new link, and going back resumes the old", async ({ page, serve }) => {
  const game = await openGame(page, `${(await serve()).url}?pegs=4#discs=2`);
  await game.tap("14");
  await page.evaluate(() => (location.hash = "discs=5"));
  await expect.poll(() => game.state()).toMatchObject({ position: "11111", pegs: 4 });
  await page.goBack();
  await expect.poll(() => position(game)).toBe("14");
});

test("a newer save is set aside, and an earlier release's opens", async ({ page, serve }) => {
  const newer = '{"format":"hanoi","version":99,"parts":7}';
  const earlier = await readFile(join(dist, "../game/internal/shell/testdata/saves/v1-game.json"), "utf8");
  const host = await hostWith(page, serve, { [SAVE]: newer, "torres-de-hanoi:game:/?discs=3": earlier });
  const game = await openGame(page, `${host.url}?discs=3`);
  await expect(game.node("notices")).toContainText("newer version");
  expect(await position(game)).toBe("4411");
  expect(Object.values(await storage(page))).toEqual(expect.arrayContaining([newer, earlier]));
});

test("blocked storage gives a notice, and the game runs", async ({ page, serve }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  const game = await openGame(page, (await serve()).url);
  await expect(game.node("notice-not-kept")).toBeVisible();
  await game.button("Dismiss").click();
  await game.tap("13");
  expect(await position(game)).toBe("1113");
  await expect(game.node("notices")).toHaveCount(0);
});

test("full storage gives a notice, and costs neither an unreadable save nor the school's data", async ({
  page,
  serve,
}) => {
  const host = await hostWith(page, serve, { [SAVE]: "?".repeat(2000) });
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("school", (localStorage.getItem("school") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  const lengths = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .map(([name, text]) => [name, text.length])
        .sort(),
    );
  const before = await lengths();
  const game = await openGame(page, `${host.url}?discs=3`);
  await game.tap("13");
  await expect(game.node("notice-not-kept")).toBeVisible();
  await game.load("discs=5");
  await game.tap("13");
  expect(await lengths()).toEqual(before);
});

test("the oldest saves make room, and forgetting erases only the game's", async ({ page, serve }) => {
  const large = Object.fromEntries([1, 2, 3].map((n) => [`torres-de-hanoi:link:/old?id=${n}`, "x".repeat(450_000)]));
  const host = await hostWith(page, serve, { school: "marks", ...large });
  const game = await openGame(page, `${host.url}?discs=3`);
  expect(Object.values(await storage(page)).join("").length).toBeLessThan(1_000_000);
  await game.tap("12");
  await game.openDialog("forget");
  await game.button("Erase my progress").click();
  await expect(game.node("notices")).toContainText("erased");
  const left = await storage(page);
  expect(left.school).toBe("marks");
  expect(Object.keys(left).filter((name) => /^torres-de-hanoi:(link|work):/.test(name))).toEqual([]);
});

test("a stale tab catches up, and undoes nobody's progress or preferences", async ({ page, context, serve }) => {
  const address = `${(await serve()).url}?discs=3`;
  const idle = await openGame(page, address);
  const tab = await context.newPage();
  const busy = await openGame(tab, address);
  await busy.tap("13");
  await busy.button("Español").click();
  const saved = await storage(tab);
  await expect.poll(() => position(idle)).toBe("113");
  await page.setViewportSize({ width: 900, height: 600 });
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await expect.poll(() => storage(page)).toEqual(saved);

  await idle.load("discs=5");
  await idle.tap("12");
  expect((await storage(page))["torres-de-hanoi:preferences"]).toBe("lang=es");
});

test("set work in a new tab asks whose it is, a reload does not, and each tab keeps its place", async ({
  page,
  context,
  serve,
}) => {
  const link = `${(await serve()).url}?lesson=pattern&seed=7b`;
  const first = await openGame(page, link);
  await page.getByRole("textbox", { name: "Your answer" }).fill("3");
  await first.button("Check").click();
  const tab = await context.newPage();
  const second = await openGame(tab, link);
  await second.button("Continue with this work").click();
  await expect(second.button("Next")).toBeVisible();
  await second.node("screen").getByText("Play").click();
  await reload(page);
  await expect(first.button("Next")).toBeVisible();

  const third = await openGame(await context.newPage(), link);
  await third.button("I am someone else").click();
  await expect(third.button("Check")).toBeVisible();
  await first.button("Continue with this work").click();
  await expect(first.button("Check")).toBeVisible();
});

test("a file made by Share keeps its progress at another path of the site", async ({ page, serve }) => {
  const single = await readFile(join(dist, "hanoi.html"), "utf8");
  const shared = single.replace('name="hanoi-settings" content=""', 'name="hanoi-settings" content="discs=3"');
  const { url } = await serve({ pages: { "/1/hanoi.html": shared, "/2/hanoi.html": shared } });
  await (await openGame(page, `${url}1/hanoi.html`)).tap("12");
  expect(await position(await openGame(page, `${url}2/hanoi.html`))).toBe("112");
});
