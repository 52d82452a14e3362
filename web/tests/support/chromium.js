import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { everything } from "./sweep.js";

// Each name is a program on PATH, or a whole path.
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (!found) throw new Error(`Found none of ${names.join(", ")}`);
  return found;
}

const browsers = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

// The whole browser, compiling as it does for a pupil. The benchmark uses it.
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram(...browsers),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};

// Each test opens a new profile, so start-up is most of its cost. The headless shell builds no window round
// the page, only WebGL needs a GPU made of software, and no test lasts long enough to repay optimising the wasm.
export const testLaunchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram(...(everything ? browsers : ["chromium-headless-shell", ...browsers])),
  args: [
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    ...(everything ? [] : ["--js-flags=--liftoff-only --wasm-lazy-validation"]),
  ],
};
