// window.hanoi, and the same calls from a parent page.
import { readFileSync } from "node:fs";
import { dist } from "./support/host.js";
import { expect, gameInFrame, openGame, position, spareOfflineCopy, test, withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));
test.beforeEach(({ context }) => spareOfflineCopy(context));

test("window.hanoi plays, seeks and loads, and explains each mistake", async ({ page, serve }) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => (window.early = Object.keys(hanoi).sort()), true),
  );
  const game = await openGame(page, `${(await serve()).url}?discs=3&hide=solve,minimum`);
  expect(await page.evaluate(() => early)).toEqual(["load", "move", "ready", "seek", "state"]);
  expect(await page.evaluate(() => hanoi.move(1, "3"))).toMatchObject({
    ...{ discs: 3, pegs: 3, position: "113", moves: "1", minimum: "7", remaining: "6" },
    ...{ minimumExact: true, exact: true, solved: false, byHand: true },
  });
  await expect(game.peg(3)).toHaveAccessibleName(/\ba\b/);

  for (const [call, reason] of [
    ["move(1, 3)", /larger|bigger|smaller/],
    ["move(2, 3)", /empty|no disc/],
    ["move(1, 1)", /peg/i],
    ["move(1, 4)", /peg/i],
    ["move(0, 2)", /peg/i],
    ["move(1, '18446744073709551618')", /no such peg/],
    ["move(1.5, 2)", /"from" must be a whole number/],
    ["move(1)", /"to" must be a whole number/],
    ["move([1], 2)", /"from" must be a whole number/],
    ["seek(-1)", /not negative/],
    ["seek(NaN)", /whole number/],
    ["seek('1e2')", /whole number/],
    ["seek(2 ** 53)", /as a string/],
    ["load({ discs: 5 })", /must be a string/],
  ]) {
    await expect(page.evaluate(`hanoi.${call}`), call).rejects.toThrow(reason);
    expect(await position(game), call).toBe("113");
  }

  expect(await page.evaluate(() => hanoi.seek(99))).toMatchObject({ moves: "7", solved: true, byHand: false });
  await game.load("?discs=64");
  expect(await page.evaluate(() => hanoi.seek("9223372036854775808").position)).toBe(`3${"2".repeat(63)}`);
  expect(await page.evaluate(() => hanoi.seek(2n ** 64n - 1n))).toMatchObject({
    moves: "18446744073709551615",
    solved: true,
  });
});

const parentPage = (address) => `<iframe width=400 height=500 src="${address}"></iframe>
  <iframe id="sibling" srcdoc=""></iframe>
  <script>
    const heard = [];
    addEventListener("message", (event) => heard.push(event.data));
    const post = (id, call, args) => frames[0].postMessage({ hanoi: 1, id, call, args }, "*");
    document.querySelector("iframe").onload = () => post("early", "state");
  </script>`;

test("a parent of another origin calls the game and hears its events", async ({ page, serve }) => {
  const site = await serve();
  const school = await serve({ pages: { "/class": parentPage(`${site.url}?discs=2`) } });
  await page.goto(`${school.origin}/class`);
  const game = await gameInFrame(page);
  const events = (name) => page.evaluate((event) => heard.filter((message) => message.event === event), name);
  const answer = async (id) =>
    (await page.waitForFunction((wanted) => heard.find((message) => message.id === wanted), id)).jsonValue();

  expect(await answer("early")).toMatchObject({ hanoi: 1, result: { position: "11" } });
  expect(await events("ready")).toMatchObject([{ hanoi: 1, state: { position: "11" } }]);
  const height = await game.frame.evaluate(() => document.documentElement.scrollHeight);
  await expect.poll(async () => Math.abs((await events("resize")).at(-1)?.height - height)).toBeLessThanOrEqual(1);

  await page.evaluate(() => {
    frames[1].eval('parent.frames[0].postMessage({ hanoi: 1, id: "sibling", call: "move", args: [1, 3] }, "*")');
    for (const noise of [null, "text", { call: "move", args: [1, 3] }]) frames[0].postMessage(noise, "*");
    post(1, "move", [2, 3]);
    post(2, "constructor");
    post(3, "seek", 1);
    post(4, "move", [1, 2]);
  });
  expect(await answer(1)).toEqual({ hanoi: 1, id: 1, error: expect.stringMatching(/empty|no disc/) });
  expect((await answer(2)).error).toContain("ready, state, move, seek, load");
  expect((await answer(3)).error).toContain("must be an array");
  expect((await answer(4)).result).toMatchObject({ position: "12", moves: "1" });
  await expect.poll(() => events("move")).toMatchObject([{ state: { position: "12" } }]);

  // Two moves in one frame make one event, which comes before the win.
  await game.frame.evaluate(() => hanoi.move(1, 3) && hanoi.move(2, 3));
  await expect.poll(() => events("solved")).toMatchObject([{ state: { solved: true, byHand: true, moves: "3" } }]);
  const order = await page.evaluate(() =>
    heard.flatMap(({ event, state }) => (state ? `${event} ${state.moves}` : [])),
  );
  expect(order).toEqual(["ready 0", "move 1", "move 3", "solved 3"]);

  await game.load("lesson=growth");
  await game.node("lesson-option:0").click();
  await game.node("lesson-check").click();
  const score = { right: expect.any(Number), asked: expect.any(Number), done: false };
  await expect.poll(() => events("lesson")).toEqual([{ hanoi: 1, event: "lesson", lesson: "growth", ...score }]);
  expect(await events("move")).toHaveLength(2);
});

test("the example host page drives the game", async ({ page, serve }) => {
  const example = readFileSync(new URL("../../docs/examples/host.html", import.meta.url));
  const host = await serve({ folder: dist, prefix: "/dist/", pages: { "/docs/examples/host.html": example } });
  await page.goto(`${host.origin}/docs/examples/host.html`);
  const game = await gameInFrame(page);
  await page.getByRole("button", { name: "Two discs" }).click();
  await page.getByRole("button", { name: "Move 1 → 2" }).click();
  await expect(page.getByRole("status")).toContainText("position 12");
  await page.getByRole("button", { name: "Move 1 → 2" }).click();
  await expect(page.getByRole("status")).toContainText("Refused");
  await game.tap("13 23");
  await expect(page.getByRole("status")).toHaveText("Solved by hand in 3 moves (minimum 3).");
});
