// What only a browser can show of the built Worker: its stack, its globals, and that the page goes on meanwhile.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { dist, startHost } from "./support/host.js";
import { wasmBytes } from "./support/python.js";

const PAGE = `<script type="module">
  import { createRunner } from "/runner.js";
  const wasm = new Uint8Array(await (await fetch("/wasm")).arrayBuffer());
  window.runner = createRunner(() => new Worker("/python.js"), wasm);
  window.run = (code) => runner.run(JSON.stringify({ code, trials: [{}] }));
</script>`;

function startPythonHost() {
  const version = readdirSync(join(dist, "site")).find((name) => /^hanoi-[0-9a-f]+$/.test(name));
  const source = (name) => readFileSync(new URL(`../src/code/python/${name}`, import.meta.url));
  const files = { "/runner.js": source("runner.js"), "/records.js": source("records.js"), "/wasm": wasmBytes };
  return startHost({
    folder: join(dist, "site", version),
    pages: { "/index.html": PAGE },
    answer: (_, response, path) =>
      path in files && response.writeHead(200, { "Content-Type": "text/javascript" }).end(files[path]),
  });
}

test("the Worker recurses deeply, reaches nothing outside, and can be stopped", async ({ page }) => {
  const host = await startPythonHost();
  await page.goto(host.url);
  await page.waitForFunction(() => window.run);
  const lastRecord = async (code) => (await page.evaluate((text) => run(text), code)).split("\n").at(-2);

  const tooDeep = "error\t1\tRecursionError\tmaximum recursion depth exceeded";
  const sum = "def f(n): return n and n + f(n - 1)\n";
  expect(await lastRecord(`${sum}print(f(500))`)).toBe("print\t2\t125250\\n");
  expect(await lastRecord(`${sum}f(-1)`)).toBe(tooDeep);
  expect(await lastRecord(`${sum}import sys\nsys.setrecursionlimit(10**9)\nf(-1)`)).toBe(tooDeep);

  const bridge = "__import__.__globals__['native_import']";
  for (const js of ["__import__('js')", `${bridge}('js')`, `${bridge}('jsffi').to_js({})`]) {
    expect(await lastRecord(`${js}.fetch("${host.origin}/reached")`)).toMatch(/^error\t1\t(Import|System)Error/);
  }
  const names = ["fetch", "XMLHttpRequest", "WebSocket", "importScripts", "Worker", "indexedDB", "caches", "navigator"];
  expect(await page.workers()[0].evaluate((all) => all.filter((name) => name in self), names)).toEqual([]);
  expect(host.requests.map(({ path }) => path)).not.toContain("/reached");

  // The page's own timer stops it, so the page was free to run.
  const stopped = await page.evaluate(() => {
    setTimeout(runner.stop, 1500);
    return run("move(1, 2)\n10**10**9");
  });
  expect(stopped).toBe("trial\nmove\t1\t1\t2\nlimit\t2\tstopped\n");
  expect(await lastRecord("print('again')")).toBe("print\t1\tagain\\n");
  await host.close();
});
