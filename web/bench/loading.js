import { statSync } from "node:fs";
import { join } from "node:path";
import { baselineBytes } from "../tests/support/baseline.js";
import { dist } from "../tests/support/host.js";
import { inFreshProfile, open } from "./probe.js";
import { figure, interleaved, ratioRow, row } from "./rows.js";

const bytesOf = (requests) => requests.reduce((sum, { bytes }) => sum + bytes, 0);

export async function bytes({ browser, game }) {
  const [first, second] = await inFreshProfile(browser, async (page) => {
    const visit = async () => {
      game.requests.length = 0;
      await open(page, game.url);
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.waitForTimeout(3000);
      return [...game.requests];
    };
    return [await visit(), await visit()];
  });
  const paint = bytesOf(first.filter(({ path }) => /index\.html|style\.css|loader\.js/.test(path)));
  const unread = first.filter(({ path }) => /language-(?!en\.)/.test(path));
  const single = statSync(join(dist, "hanoi.html")).size;
  const again = bytesOf(second.filter(({ path }) => /\.bin|part-/.test(path)));
  return [
    ratioRow("Bytes for a first visit", 1.15, bytesOf(first), baselineBytes(), "bytes"),
    row("Of those, the languages that are not read", "", `${figure(bytesOf(unread))} bytes`, ""),
    row("`dist/hanoi.html`", "≤ 5.5 MB", `${figure(single)} bytes`, single <= 5_500_000),
    row("Bytes before the first board", "≤ 50 KB", `${figure(paint)} bytes`, paint <= 50_000),
    row("Second visit", "no wasm", `${again} bytes of wasm`, again === 0),
  ];
}

// Taps two pegs as soon as they can be tapped, with the rest of the download under way.
// Returns the milliseconds from the start of navigation until the board has taken the move.
async function firstMove(page, url) {
  await page.addInitScript(() => {
    const watching = new MutationObserver(() => {
      if (document.querySelector('[aria-label^="Peg 2"][aria-label$=" a"]')) window.movedAt ??= performance.now();
    });
    watching.observe(document, { subtree: true, attributeFilter: ["aria-label"] });
    // The taps come from inside the page, since each of the driver's takes several round trips.
    function tapWhenDrawn() {
      const pegs = [...document.querySelectorAll('button[aria-label^="Peg"]')].slice(0, 2);
      if (pegs.length === 0) return requestAnimationFrame(tapWhenDrawn);
      // A task that a frame's callback sets runs once that frame has been painted.
      setTimeout(() => {
        for (const peg of pegs) {
          const { x, y, width, height } = peg.getBoundingClientRect();
          const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, isPrimary: true };
          const target = document.elementFromPoint(at.clientX, at.clientY);
          for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, at));
        }
      });
    }
    requestAnimationFrame(tapWhenDrawn);
  });
  await open(page, url);
  const { movedAt, position } = await page.evaluate(() => ({ movedAt: window.movedAt, ...window.hanoi.state() }));
  if (position !== "1112") throw new Error(`The first move did not reach the game, which is at ${position}`);
  return movedAt;
}

export async function start({ browser, game, baseline, packed }) {
  const rows = [];
  for (const rate of [1, 4]) {
    const throttled = (visit, host) => () =>
      inFreshProfile(browser, async (page, devtools) => {
        const network = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", network);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate });
        return visit(page, host.url);
      });
    const coldStarts = [game, baseline, packed].map((host) => throttled(open, host));
    const firstMoves = rate === 1 ? [throttled(firstMove, game)] : [];
    const [ours, empty, smaller, moved] = await interleaved(...coldStarts, ...firstMoves);
    if (moved) rows.push(ratioRow("First move accepted, against the baseline's cold start", 0.15, moved, empty, "ms"));
    rows.push(ratioRow(`Cold start at 10 Mbit/s${rate > 1 ? `, CPU slowed ${rate}×` : ""}`, 1.2, ours, empty, "ms"));
    rows.push({
      ...ratioRow("The same, with the baseline built and packed as the game is", 0, ours, smaller, "ms"),
      target: "",
      met: "",
    });
  }
  return rows;
}
