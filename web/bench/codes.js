import { classCodes } from "../tests/support/class.js";
import { inFreshProfile, open, watchWhile } from "./probe.js";
import { figure, median, RUNS, ratioRow, row } from "./rows.js";

// Runs in the page. It returns the milliseconds from the drop until a frame has shown the table.
async function dropAndWait() {
  const began = performance.now();
  document.dispatchEvent(new DragEvent("drop", { dataTransfer: Reflect.get(window, "dropped") }));
  while (!document.getElementById("class-table")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

// Returns the processor time of the longest task on a page's main thread, while something is done.
async function longestTask(browser, page, act) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 600))));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    (event) => event.tdur && threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length === 0) throw new Error("The trace has no tasks");
  return tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000;
}

// What a teacher does with a table, after reading it.
function uses(page) {
  const press = (id) => page.locator(`[id="${id}"]`).dispatchEvent("click");
  const tab = (place) => page.locator("#class-tab button").nth(place).dispatchEvent("click");
  const download = (id) => Promise.all([page.waitForEvent("download", { timeout: 120_000 }), press(id)]);
  return {
    keeping: () => press("class-keep-here"),
    sorting: () => press("class-hide"),
    "turning a page": () => press("class-next"),
    "the questions": () => tab(1),
    judging: () => tab(2).then(() => press("class-judge:2")),
    "a pupil": () => tab(0).then(() => page.locator("#class-table tbody th").first().dispatchEvent("click")),
    "the marks": () => press("class-close-pupil").then(() => download("class-download")),
    "every question": () => download("class-details"),
    "the table": () => download("class-save"),
  };
}

function measure(browser, game, text, withUses) {
  return inFreshProfile(browser, async (page, devtools) => {
    await open(page, `${game.url}?screen=class`);
    await page.evaluate((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "codes.txt"));
      Object.assign(window, { dropped });
    }, text);
    // Software WebGL holds up the first frames after a start.
    await page.waitForTimeout(2000);
    const result = { wall: 0, busy: 0, freezes: {} };
    const read = async () => {
      result.wall = await page.evaluate(dropAndWait);
    };
    if (!withUses) return Object.assign(result, { busy: (await watchWhile(devtools, page, read)).busy });
    for (const [name, act] of Object.entries({ reading: read, ...uses(page) })) {
      result.freezes[name] = await longestTask(browser, page, act);
    }
    // The table is opened after the start, whose own tasks have rows of their own.
    await open(page, `${game.url}?discs=3`);
    await page.waitForTimeout(2000);
    await page.locator('[id="dialog:teachers"]').click();
    result.freezes.reopening = await longestTask(browser, page, async () => {
      await page.locator('[id="screen:class"]').dispatchEvent("click");
      await page.locator("#class-table").waitFor();
    });
    return result;
  });
}

export async function codes({ browser, game }) {
  const many = classCodes(3000, "unit=week", "wordy");
  const few = many.split("\n").slice(0, 300).join("\n");
  const [small, large, used] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    small.push(await measure(browser, game, few, false));
    large.push(await measure(browser, game, many, false));
    used.push(await measure(browser, game, many, true));
  }
  const middle = (results, field) => median(results.map((result) => result[field]));
  const groups = {
    "in the page": [
      "reading",
      "keeping",
      "reopening",
      "sorting",
      "turning a page",
      "the questions",
      "judging",
      "a pupil",
    ],
    "for a download": ["the marks", "every question", "the table"],
  };
  const time = `${figure(middle(small, "wall"))} ms, ${figure(middle(small, "busy"))} of them on the main thread`;
  return [
    row("From dropping 300 whole-week hand-ins to their table", "≤ 2 s", time, middle(small, "wall") <= 2000),
    ratioRow("The main thread's time for 3,000 of them", 12, middle(large, "busy"), middle(small, "busy"), "ms"),
    ...Object.entries(groups).map(([what, names]) => {
      const times = names.map((name) => median(used.map(({ freezes }) => freezes[name])));
      const result = names.map((name, i) => `${name} ${figure(times[i])}`).join(", ");
      return row(`The longest freeze with 3,000, ${what}`, "≤ 200 ms", result, Math.max(...times) <= 200);
    }),
  ];
}
