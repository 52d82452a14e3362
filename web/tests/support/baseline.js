import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./host.js";

const cwd = join(dist, "..");

// Compiling the empty app takes as long as a dozen tests, and gives the same bytes until Go or Ebitengine changes.
const recorded = { "go1.26.8 v2.10.6": 2_953_940 };

export function recordedBaselineBytes() {
  const ask = (...args) => execFileSync("go", args, { cwd, encoding: "utf8" }).trim();
  const ebitengine = ask("list", "-m", "-f", "{{.Version}}", "github.com/hajimehoshi/ebiten/v2");
  return recorded[`${ask("env", "GOVERSION")} ${ebitengine}`];
}

// The size of an empty Ebitengine app, compiled as usual and gzipped.
export function baselineBytes() {
  const wasm = ".cache/baseline/empty.wasm";
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  execFileSync("go", ["build", "-trimpath", "-ldflags", "-s -w", "-o", wasm, "./web/bench/baseline"], { cwd, env });
  return gzipSync(readFileSync(join(cwd, wasm)), { level: 9 }).length;
}
