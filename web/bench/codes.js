import { classCodes } from "../tests/support/class.js";
import { inFreshProfile, open, watchWhile } from "./probe.js";
import { figure, interleaved, median, row } from "./rows.js";

// Runs in the page. It returns the milliseconds from the drop until a frame has shown the table.
async function dropAndWait(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "codes.txt"));
  const began = performance.now();
  document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  while (!document.getElementById("class-table")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

export async function codes({ browser, game }) {
  const text = classCodes(1000, "induction");
  const busy = [];
  const [time] = await interleaved(() =>
    inFreshProfile(browser, async (page, devtools) => {
      await open(page, `${game.url}?screen=class`);
      // Software WebGL holds up the first frames after a start.
      await page.waitForTimeout(2000);
      let taken = 0;
      const watched = await watchWhile(devtools, page, async () => {
        taken = await page.evaluate(dropAndWait, text);
      });
      busy.push(watched.busy);
      return taken;
    }),
  );
  const result = `${figure(time)} ms, ${figure(median(busy))} of them on the main thread`;
  return [row("From dropping 1,000 hand-in codes to their table", "≤ 1 s", result, time <= 1000)];
}
