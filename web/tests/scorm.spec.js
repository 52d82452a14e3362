import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/game.js";
import { dist } from "./support/host.js";
import { startPlatform } from "./support/platform.js";
import { awkward, gameInFrame, openShare, withoutCanvas } from "./support/share.js";

const released = join(dist, "hanoi-scorm.zip");

test.beforeEach(({ context }) => withoutCanvas(context));

async function packageFromShare(game, page, query) {
  await game.open(query);
  const share = await openShare(page);
  await share.type("share-title", awkward);
  await share.tab("Files");
  return startPlatform(page, await (await share.download("scorm")).path());
}

test("a game is resumed, marked once solved by hand, and never shared between pupils", async ({ game, page }) => {
  const platform = await packageFromShare(game, page, "discs=2");
  expect(platform.title).toBe(awkward);

  let ana = await platform.enter("ana");
  expect((await platform.record("ana")).core).toMatchObject({ lesson_status: "incomplete", exit: "suspend" });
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
  const full = { lesson_status: "completed", score: { raw: "100.0", min: "0" } };
  expect((await platform.record("ana")).core).toMatchObject(full);
  await ana.button("New game").click();
  await platform.leave();

  ana = await platform.enter("ana");
  await ana.tap("13");
  await platform.leave();
  expect((await platform.record("ana")).core).toMatchObject({ ...full, exit: "suspend" });
  await platform.close();
});

test("a lost commit is sent again, a launch mends the mark, and a preview writes nothing", async ({ game, page }) => {
  const platform = await packageFromShare(game, page, "discs=1");
  const full = { lesson_status: "completed", score: { raw: "100.0" } };
  const ana = await platform.enter("ana");
  await platform.setOffline(true);
  await ana.tap("13");
  await expect(ana.node("notices")).toContainText("Keep this page open");
  expect((await platform.record("ana")).core.lesson_status).toBe("incomplete");
  await platform.setOffline(false);
  await ana.frame.evaluate(() => dispatchEvent(new Event("online")));
  await expect(ana.node("notices")).toHaveCount(0);
  expect((await platform.record("ana")).core).toMatchObject(full);
  await ana.button("New game").click();
  await platform.leave();

  // The save arrived, and the mark did not.
  const { suspend_data } = await platform.record("ana");
  const unmarked = { suspend_data, core: { lesson_status: "incomplete", score: { raw: "0.0" } } };
  await page.evaluate((record) => void Object.assign(window.records, { ben: record }), unmarked);
  for (const [visit, words, task] of [
    [{ lesson_mode: "browse", credit: "no-credit" }, "preview", /yourself\.$/],
    [{ lesson_mode: "review" }, "does not count", /Done/],
    [{ credit: "no-credit" }, "does not count", /Done/],
  ]) {
    const ben = await platform.enter("ben", visit);
    await expect(ben.node("notices")).toContainText(words);
    await expect(ben.node("assignment")).toHaveText(task);
    await ben.tap("13");
    await platform.leave();
    expect(await platform.record("ben")).toEqual(unmarked);
  }
  await platform.enter("ben");
  expect((await platform.record("ben")).core).toMatchObject(full);
  await platform.leave();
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

test("attempts made with eight lessons keep their status and their denominator", async ({ page }) => {
  const platform = await startPlatform(page, released);
  for (const [pupil, sample, lesson_status, raw] of [
    ["ana", "v1-course-scorm.json", "completed", "73.5"],
    ["ben", "v1-half-course-scorm.json", "incomplete", "39.7"],
  ]) {
    const saved = await readFile(join(dist, "../game/internal/shell/testdata/saves", sample), "utf8");
    const record = { suspend_data: saved.trim(), core: { lesson_status, score: { raw } } };
    await page.evaluate((records) => Object.assign(window.records, records), { [pupil]: record });
  }

  const ana = await platform.enter("ana");
  await expect(ana.node("lesson-extra")).toContainText("never lower it");
  await ana.node("lesson:induction").click();
  await ana.node("lesson-next").click();
  await ana.button(/^Three discs/).click();
  await platform.leave();
  expect(await platform.record("ana")).toMatchObject({
    suspend_data: expect.stringContaining('"induction":{"marks":"-w"'),
    core: { lesson_status: "completed", score: { raw: "73.5" } },
  });

  // One more right answer makes 28 of the 68 questions that the course had.
  const ben = await platform.enter("ben");
  await ben.node("lesson:recursion").click();
  await ben.node("lesson-next").click();
  const [, discs, from, spare, to] = /hanoi\((\d), (\d), (\d), (\d)\)/.exec(
    await ben.node("lesson-question").textContent(),
  );
  await ben.button(`hanoi(${discs - 1}, ${from}, ${to}, ${spare})`).click();
  await platform.leave();
  expect((await platform.record("ben")).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "41.2" } });
  await platform.close();
});

test("an unreadable save is never destroyed, and a platform that refuses is reported", async ({ page }) => {
  const platform = await startPlatform(page, released);
  const newer = `{"format":"hanoi","version":99}`;
  await page.evaluate((suspend_data) => {
    const record = { suspend_data, core: { lesson_status: "incomplete", score: { raw: "40.0" } } };
    Object.assign(window.records, { ana: record, ben: record });
  }, newer);

  const ana = await platform.enter("ana");
  await expect(ana.node("notices")).toContainText("newer version");
  await expect(ana.frame.locator('[id^="lesson:"]')).toHaveCount(10);
  await ana.node("lesson:growth").click();
  await expect(ana.node("notices")).not.toContainText("has not received");
  await platform.setOffline(true);
  await stumble(ana);
  await stumble(ana);
  await expect(ana.node("notices")).toContainText("has not received");
  await platform.setOffline(false);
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
