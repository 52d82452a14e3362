// Prints the performance table. Usage: node bench/run.js BASELINE_FOLDER [PART...]
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { startHost } from "../tests/support/host.js";
import { codes } from "./codes.js";
import { editor } from "./editor.js";
import * as loading from "./loading.js";
import { native } from "./native.js";
import { RUNS } from "./rows.js";
import * as running from "./running.js";

const parts = { ...loading, ...running, editor, codes, native };
const [baselineFolder, ...chosen] = process.argv.slice(2);
const unknown = chosen.find((name) => !parts[name]);
if (unknown) throw new Error(`There is no part "${unknown}": choose from ${Object.keys(parts).join(", ")}`);

const browser = await chromium.launch(launchOptions);
const game = await startHost();
const baseline = await startHost({ folder: join(baselineFolder, "site") });
const packed = await startHost({ folder: join(baselineFolder, "packed", "site") });
const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}; Chromium ${browser.version()} with software WebGL; medians of ${RUNS} runs\n`);
console.log("| What | Target | Measured | Met |\n|---|---|---|---|");
try {
  for (const name of chosen.length ? chosen : Object.keys(parts)) {
    const rows = await parts[name]({ browser, game, baseline, packed });
    for (const { what, target, result, met } of rows)
      console.log(`| ${what} | ${target} | ${result} | ${{ true: "yes", false: "**no**" }[met] ?? ""} |`);
  }
} finally {
  await Promise.all([browser.close(), game.close(), baseline.close(), packed.close()]);
}
