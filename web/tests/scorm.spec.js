import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/game.js";
import { dist } from "./support/host.js";
import { startPlatform } from "./support/platform.js";
import { gameInFrame, withoutWebGL } from "./support/school.js";
import { awkward, openShare } from "./support/share.js";

const released = join(dist, "hanoi-scorm.zip");
const full = { lesson_status: "completed", score: { raw: "100.0" } };

test.beforeEach(({ context }) => withoutWebGL(context));

async function packageFromShare(game, page, query) {
  await game.open(query);
  const share = await openShare(page);
  await share.options();
  await share.type("share-set:title", awkward);
  return startPlatform(page, await (await share.download("scorm")).path());
}

test("a game is resumed, marked once solved by hand, and never shared between pupils", async ({ game, page }) => {
  const platform = await packageFromShare(game, page, "discs=2");
  expect(platform.title).toBe(awkward);

  let ana = await platform.enter("ana");
  const launched = await platform.record("ana");
  expect(launched.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
  expect(platform.item).toBe(`hanoi-work-${JSON.parse(launched.suspend_data).activity}`);
  await ana.tap("12");
  await platform.leave();

  const ben = await platform.enter("ben");
  expect((await ben.state()).position).toBe("11");
  await ben.frame.evaluate(() => window.hanoi.seek(3));
  await platform.leave();
  // The computer's moves are no attempt, so there is no score, not even 0.
  expect((await platform.record("ben")).core.lesson_status).toBe("incomplete");
  expect((await platform.record("ben")).core.score).toEqual({});

  ana = await platform.enter("ana");
  expect((await ana.state()).position).toBe("12");
  await expect(ana.node("assignment")).toContainText("solve 2 discs");
  await ana.button("Fewer discs").click();
  await ana.tap("13");
  await expect(ana.node("assignment")).toContainText("does not count");
  await ana.button("Back to the task").click();
  await ana.tap("12 13 23");
  expect((await platform.record("ana")).core).toMatchObject(full);
  await ana.button("New game").click();
  await platform.leave();

  ana = await platform.enter("ana");
  await ana.tap("13");
  await platform.leave();
  expect((await platform.record("ana")).core).toMatchObject({ ...full, exit: "suspend" });
  await platform.close();
});

test("marks that a commit has lost arrive when the line is back, or at that pupil's next launch", async ({
  game,
  page,
}) => {
  const platform = await packageFromShare(game, page, "discs=1");
  const core = async (pupil) => (await platform.record(pupil)).core;
  await page.clock.install();
  for (const [pupil, hostAnswers, wait] of [
    ["ana", false, 10_000],
    ["ben", true, 30_000],
  ]) {
    const { node, tap } = await platform.enter(pupil);
    await platform.setOffline(true, hostAnswers);
    await tap("13");
    if (!hostAnswers) await expect(node("notices")).toContainText("Keep this page open");
    await page.clock.fastForward(60_000);
    expect((await core(pupil)).lesson_status).toBe("incomplete");
    await platform.setOffline(false);
    await expect.poll(() => page.clock.fastForward(wait).then(() => core(pupil))).toMatchObject(full);
    await expect(node("notices")).toHaveCount(0);
    await platform.leave();
  }

  const cruz = await platform.enter("cruz");
  await platform.setOffline(true);
  await cruz.tap("13");
  await platform.leave();
  await platform.setOffline(false);
  expect((await (await platform.enter("dani")).state()).position).toBe("1");
  await platform.leave();
  expect([(await core("cruz")).score, (await core("dani")).score]).toEqual([{}, {}]);
  await platform.enter("cruz");
  expect(await core("cruz")).toMatchObject(full);
  await platform.leave();

  // A new attempt starts afresh, although the browser has the last.
  await page.evaluate(() => delete window.records.ana);
  expect((await (await platform.enter("ana")).state()).position).toBe("1");
  await platform.close();
});

test("a stale tab lowers nothing, and a preview or a review writes nothing", async ({ game, page }) => {
  const platform = await packageFromShare(game, page, "challenge=cyclic-1,adjacent-1");
  const busy = await platform.enter("ana");
  const tab = await platform.openTab();
  const stale = await platform.enter("ana", {}, tab);
  await busy.node("challenge:cyclic-1").click();
  await busy.tap("12 23");
  await stale.node("challenge:adjacent-1").click();
  await stale.tap("12 23");
  await expect.poll(async () => (await platform.record("ana")).core).toMatchObject(full);
  await tab.close();
  await platform.leave();

  // The save arrived, and the mark did not.
  const { suspend_data } = await platform.record("ana");
  const unmarked = { suspend_data, core: { lesson_status: "incomplete", score: { raw: "0.0" } } };
  await page.evaluate((record) => void Object.assign(window.records, { ben: record }), unmarked);
  for (const [visit, words] of [
    [{ lesson_mode: "browse", credit: "no-credit" }, "preview"],
    [{ lesson_mode: "review" }, "does not count"],
  ]) {
    const ben = await platform.enter("ben", visit);
    await expect(ben.node("notices")).toContainText(words);
    await ben.button("Play").click();
    await ben.tap("13");
    await platform.leave();
    expect(await platform.record("ben")).toEqual(unmarked);
  }
  await platform.enter("ben");
  expect((await platform.record("ben")).core).toMatchObject(full);
  await platform.close();
});

// Gets the current step of the lesson on growth wrong if it is typed, and goes on to the next.
async function stumble({ node, frame }) {
  if (await node("answer-input").count()) {
    await node("answer-input").fill("5");
  } else {
    await node("lesson-option:0").click();
  }
  await node("lesson-check").click();
  await frame.locator("#lesson-show, #lesson-next").waitFor();
  if (await node("lesson-show").count()) await node("lesson-show").click();
  await node("lesson-next").click();
}

test("a lesson commits each answer, resumes, completes and prints its summary", async ({ game, page }) => {
  const platform = await packageFromShare(game, page, "lesson=growth&seed=oak");
  let ana = await platform.enter("ana");
  await stumble(ana);
  expect((await platform.record("ana")).core.score).toEqual({});
  const discs = (await ana.peg(1).getAttribute("aria-label")).split("from the bottom,")[1].split(",").length;
  await ana.node("answer-input").fill(String(2 ** discs - 1));
  await ana.node("lesson-check").click();
  const { core } = await platform.record("ana");
  expect([core.lesson_status, Number(core.score.raw) > 0]).toEqual(["incomplete", true]);
  await ana.node("lesson-next").click();
  const question = await ana.node("lesson-question").textContent();
  await platform.leave();

  ana = await platform.enter("ana");
  await expect(ana.node("lesson-question")).toHaveText(question);
  while (!(await ana.node("lesson-print").count())) await stumble(ana);
  const last = () => page.evaluate(() => window.lessonEvents.at(-1));
  await expect.poll(last).toMatchObject({ done: true });
  const { right, asked } = await last();
  expect(right).toBeGreaterThan(0);
  expect(right).toBeLessThan(asked);
  const score = { raw: ((100 * right) / asked).toFixed(1) };
  expect((await platform.record("ana")).core).toMatchObject({ lesson_status: "completed", score });
  const { objectives, interactions } = await platform.record("ana");
  expect(objectives).toMatchObject({ 0: { id: "lesson.growth", status: "completed", score } });
  const results = Object.values(interactions).map(({ result }) => result);
  expect([results.length, results.filter((result) => result === "correct").length]).toEqual([asked, right]);
  expect(interactions[1]).toMatchObject({ id: expect.stringMatching(/^growth\.2\./), student_response: "shown 5" });

  await ana.frame.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", document.getElementById("printout").textContent);
  });
  await ana.node("lesson-print").click();
  await expect(ana.frame.locator("body")).toHaveAttribute(
    "data-printed",
    new RegExp(`: Exponential growth.*${right} .*${asked}`, "s"),
  );
  await platform.leave();
  await platform.close();
});

test("an earlier release's attempt keeps its mark, and another package's starts afresh", async ({ page }) => {
  const platform = await startPlatform(page, released);
  const samples = join(dist, "../game/internal/shell/testdata/saves");
  const core = { lesson_status: "completed", score: { raw: "73.5" } };
  for (const [pupil, sample] of [
    ["ana", "v1-course-scorm.json"],
    ["ben", "v2-scorm.json"],
  ]) {
    const suspend_data = (await readFile(join(samples, sample), "utf8")).trim();
    await page.evaluate((records) => Object.assign(window.records, records), { [pupil]: { suspend_data, core } });
  }
  await expect((await platform.enter("ana")).node("status-pattern")).toContainText("7");
  await platform.leave();
  expect(await platform.record("ana")).toMatchObject({ core, suspend_data: expect.stringContaining('"version":2') });
  await platform.enter("ben");
  expect((await platform.record("ben")).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
  const { suspend_data } = await platform.record("ben");
  expect(platform.item).toBe(`hanoi-work-${JSON.parse(suspend_data).activity}`);

  const alone = await page.context().newPage();
  await alone.goto(platform.url + platform.href);
  await expect(alone.locator("#notices")).toContainText("is not recording your work");
  await platform.close();
});

test("an unreadable save is never destroyed, and a platform that refuses is reported", async ({ page }) => {
  const platform = await startPlatform(page, released);
  const newer = `{"format":"hanoi","version":99}`;
  await page.evaluate((suspend_data) => {
    const record = { suspend_data, core: { lesson_status: "incomplete", score: { raw: "40.0" } } };
    Object.assign(window.records, { ana: record, ben: structuredClone(record) });
  }, newer);

  const ana = await platform.enter("ana");
  await expect(ana.node("notices")).toContainText("newer version");
  await expect(ana.frame.locator('[id^="lesson:"]')).toHaveCount(10);
  await ana.node("lesson:growth").click();
  await expect(ana.node("notices")).not.toContainText("has not received");
  await platform.leave();
  const kept = { comments: newer, suspend_data: expect.stringContaining("growth"), core: { score: { raw: "40.0" } } };
  expect(await platform.record("ana")).toMatchObject(kept);

  // Comments are optional in SCORM 1.2.
  await page.evaluate(() => window.refused.push("cmi.comments"));
  const ben = await platform.enter("ben");
  await expect(ben.node("notices")).toContainText("has not received");
  await ben.node("lesson:growth").click();
  await platform.leave();
  expect((await platform.record("ben")).suspend_data).toBe(newer);
  await platform.close();
});

test("the platform is found through an opener and past a foreign frame", async ({ page }) => {
  const platform = await startPlatform(page, released);
  await page.evaluate(() => window.logIn("ana"));
  // The same server under another name is another origin, whose windows throw when asked.
  const foreign = `${platform.url.replace("127.0.0.1", "localhost")}player.html`;
  const [player] = await Promise.all([page.waitForEvent("popup"), page.evaluate((url) => void open(url), foreign)]);
  await player.waitForLoadState();
  await player.evaluate((src) => {
    document.body.append(Object.assign(document.createElement("iframe"), { src, width: 1200, height: 680 }));
  }, platform.url + platform.href);
  const ana = await gameInFrame(player);
  await ana.node("lesson:growth").click();
  const resumable = { suspend_data: expect.stringContaining("growth"), core: { lesson_status: "incomplete" } };
  await expect.poll(() => platform.record("ana")).toMatchObject(resumable);
  await platform.close();
});

test("a written answer reaches the platform whole, and is not scored", async ({ game, page }) => {
  await game.open();
  const share = await openShare(page);
  await share.type("share-paste", "steps=write:1,challenge:adjacent-1");
  const platform = await startPlatform(page, await (await share.download("scorm")).path());
  const pupil = await platform.enter("ana");
  const words = `${"Porque sí. ".repeat(30)}Fin.`;
  await pupil.frame.getByRole("textbox", { name: "Your answer" }).fill(words);
  await pupil.button("Next step").click();
  await pupil.tap("12 23");
  await platform.leave();
  const { core, interactions } = await platform.record("ana");
  expect(core).toMatchObject(full);
  const pieces = Object.values(interactions).map((each) => each.student_response.replace(/…$/, ""));
  expect(pieces.join("")).toBe(words);
  await platform.close();
});
