import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../tests/support/host.js";
import { inFreshProfile, open } from "./probe.js";
import { figure, interleaved, ratioRow, row } from "./rows.js";

const bytesOf = (requests) => requests.reduce((sum, { bytes }) => sum + bytes, 0);

export async function bytes({ browser, game, baselineWasm }) {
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
  const single = statSync(join(dist, "hanoi.html")).size;
  const again = bytesOf(second.filter(({ path }) => /wasm|part-/.test(path)));
  return [
    ratioRow(
      "Bytes for a first visit",
      1.25,
      bytesOf(first),
      gzipSync(readFileSync(baselineWasm), { level: 9 }).length,
      "bytes",
    ),
    row("`dist/hanoi.html`", "≤ 5.2 MB", `${figure(single)} bytes`, single <= 5_200_000),
    row("Bytes before the rules and the picture", "≤ 50 KB", `${figure(paint)} bytes`, paint <= 50_000),
    row("Second visit", "no wasm", `${again} bytes of wasm`, again === 0),
  ];
}

export async function start({ browser, game, baseline, squeezed }) {
  const rows = [];
  for (const rate of [1, 4]) {
    const coldStart = (host) => () =>
      inFreshProfile(browser, async (page, devtools) => {
        const network = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", network);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate });
        return open(page, host.url);
      });
    const [ours, empty, smaller] = await interleaved(coldStart(game), coldStart(baseline), coldStart(squeezed));
    rows.push(ratioRow(`Cold start at 10 Mbit/s${rate > 1 ? `, CPU slowed ${rate}×` : ""}`, 1.3, ours, empty, "ms"));
    rows.push({
      ...ratioRow("The same, with the baseline also squeezed", 0, ours, smaller, "ms"),
      target: "",
      met: "",
    });
  }
  return rows;
}
