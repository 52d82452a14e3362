import { inFreshProfile, open, watchWhile } from "./probe.js";
import { figure, median, RUNS, row } from "./rows.js";

const SOLUTION = `def hanoi(n, source, spare, target):
    if n > 0:
        hanoi(n - 1, source, target, spare)
        move(source, target)
        hanoi(n - 1, spare, source, target)`;

// Presses Run, and returns the milliseconds until the frame that shows the verdict.
const timeRun = (frame) =>
  frame.getByRole("button", { name: "Run", exact: true }).evaluate(async (button) => {
    const ended = new Promise((resolve) => {
      parent.addEventListener("message", ({ data }) => data.event === "task" && resolve(data));
    });
    const began = performance.now();
    button.click();
    if (!(await ended).passed) throw new Error("The solution did not pass");
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
  });

// Returns the bytes, the time per key and the time of the first run in a new profile.
async function visit(page, devtools, host) {
  await open(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Only a frame posts the event that tells of a verdict.
  await page.setContent('<iframe src="./" width="1250" height="690"></iframe>');
  const frame = page.frames()[1];
  await frame.evaluate(() => window.hanoi.ready);
  host.requests.length = 0;
  await frame.evaluate(() => window.hanoi.load("task=tower"));
  const box = frame.locator(".cm-content");
  await box.fill("");
  await page.waitForTimeout(2000);
  const bytes = host.requests.reduce((sum, request) => sum + request.bytes, 0);

  const { busy } = await watchWhile(devtools, frame, () => box.pressSequentially(SOLUTION, { delay: 100 }));
  return { bytes, perKey: busy / SOLUTION.length, run: await timeRun(frame) };
}

export async function editor({ browser, game }) {
  const visits = [];
  while (visits.length < RUNS)
    visits.push(await inFreshProfile(browser, (page, devtools) => visit(page, devtools, game)));
  const [bytes, perKey, run] = ["bytes", "perKey", "run"].map((name) => median(visits.map((each) => each[name])));
  return [
    row("Bytes for the editor and Python", "≤ 400 KB", `${figure(bytes)} bytes`, bytes <= 400_000),
    row("From Run to the verdict for `tower`", "≤ 1 s", `${figure(run)} ms`, run <= 1000),
    row("Main thread per key typed in the editor", "", `${figure(perKey, 1)} ms`, ""),
  ];
}
