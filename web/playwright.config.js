import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./tests/support/chromium.js";
import { everything } from "./tests/support/sweep.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  // It rebuilds the whole product.
  testIgnore: everything ? [] : "new-language.spec.js",
  // Software WebGL keeps a core busy, so more workers only add waiting.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: testLaunchOptions,
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    actionTimeout: 30_000,
    // Each frame of a flight is drawn in software. A test about motion asks for it.
    reducedMotion: everything ? "no-preference" : "reduce",
  },
});
