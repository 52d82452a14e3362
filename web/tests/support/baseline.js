import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./host.js";

// The size of an empty Ebitengine app, compiled as usual and gzipped.
export function baselineBytes() {
  const cwd = join(dist, "..");
  const wasm = ".cache/baseline/empty.wasm";
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  execFileSync("go", ["build", "-trimpath", "-ldflags", "-s -w", "-o", wasm, "./web/bench/baseline"], { cwd, env });
  return gzipSync(readFileSync(join(cwd, wasm)), { level: 9 }).length;
}
