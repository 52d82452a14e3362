import { classCodes } from "../tests/support/class.js";
import { inFreshProfile, open } from "./probe.js";
import { figure, interleaved, row } from "./rows.js";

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
  const [time] = await interleaved(() =>
    inFreshProfile(browser, async (page) => {
      await open(page, `${game.url}?screen=class`);
      return page.evaluate(dropAndWait, text);
    }),
  );
  return [row("From dropping 1,000 hand-in codes to their table", "≤ 1 s", `${figure(time)} ms`, time <= 1000)];
}
