import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { dist } from "../tests/support/host.js";
import { figure, median, RUNS, ratioRow, row } from "./rows.js";

// Runs Go benchmarks RUNS times over, and returns a reader of the medians by name and unit.
function benchmarks(folder, pattern, ...flags) {
  const lines = [];
  for (let run = 0; run < RUNS; run++) {
    const args = ["test", "-run", "^$", "-bench", pattern, "-benchmem", ...flags, folder];
    lines.push(...execFileSync("go", args, { cwd: join(dist, ".."), encoding: "utf8" }).split("\n"));
  }
  return (name, unit) => {
    const words = lines
      .map((line) => line.split(/\s+/))
      .filter(([first]) => first.replace(/-\d+$/, "") === `Benchmark${name}`);
    if (!words[0]?.includes(unit)) throw new Error(`Benchmark${name} reported no ${unit}`);
    return median(words.map((line) => Number(line[line.indexOf(unit) - 1])));
  };
}

export function native() {
  const solver = benchmarks("./solver", "At64|At40|Table");
  const cli = benchmarks("./game/internal/host/cli", "Pairs|Check");
  const desktop = benchmarks("./game/cmd/hanoi", "Idle", "-tags", "window")("Idle", "%core");
  const [at, allocations] = [solver("At64", "ns/op"), solver("At64", "allocs/op")];
  const [ours, textbook] = [cli("SolvePairs", "ns/op") / 1e6, cli("TextbookPairs", "ns/op") / 1e6];
  const [small, large] = ["1x", "10x"].map((size) => cli(`Check/${size}`, "B/op") / 1e6);
  const searches = ["12discs4pegs", "10discs5pegs", "9discs6pegs"].map((size) => `Table/${size}`);
  const [slowest, largest] = ["ns/op", "B/op"].map(
    (unit) => Math.max(...searches.map((name) => solver(name, unit))) / 1e6,
  );
  return [
    row("Desktop while nothing moves", "≤ 2% of a core", `${figure(desktop, 2)}%`, desktop <= 2),
    row(
      "Move k and its position, 64 discs",
      "≤ 1 µs, no allocation",
      `${figure(at)} ns, ${allocations} allocations`,
      at <= 1000 && !allocations,
    ),
    ratioRow(
      "The same for 40 discs: the slower of the two other rules against the classic one",
      3,
      Math.max(solver("At40/adjacent", "ns/op"), solver("At40/cyclic", "ns/op")),
      solver("At40/classic", "ns/op"),
      "ns",
    ),
    row(
      "`hanoi solve --discs 26 --format pairs`",
      "≥ 2 × as fast",
      `${figure(textbook / ours, 1)} × (${figure(ours)} against ${figure(textbook)} ms)`,
      textbook >= 2 * ours,
    ),
    ratioRow(
      "`hanoi check` on ten times the moves: time",
      12,
      cli("Check/10x", "ns/op") / 1e6,
      cli("Check/1x", "ns/op") / 1e6,
      "ms",
    ),
    ratioRow("The same: memory allocated", 1.1, large, small, "MB", 2),
    row(
      "First exact hint: the costliest of 12 discs on 4 pegs, 10 on 5 and 9 on 6",
      "≤ 2 s, ≤ 128 MB",
      `${figure(slowest)} ms, ${figure(largest)} MB`,
      slowest <= 2000 && largest <= 128,
    ),
  ];
}
