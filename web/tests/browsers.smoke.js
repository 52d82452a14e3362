// Firefox and WebKitGTK each finish a game and run a program, with real input. "make test-browsers"
// runs this under a virtual display, and leaves screenshots in test-results.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";
import { findProgram } from "./support/chromium.js";
import { EDITOR_LINK } from "./support/editor.js";
import { dist, startHost } from "./support/host.js";
import { positionOnScreen } from "./support/picture.js";

async function until(what, holds) {
  for (const deadline = Date.now() + 90_000; !(await holds()); await pause(200)) {
    assert.ok(Date.now() < deadline, `waited in vain until ${what}`);
  }
}

async function firefox(t) {
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  return {
    open: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}

async function webkit(t) {
  const spare = await startHost();
  await spare.close();
  const driver = spawn(findProgram("WebKitWebDriver"), [`--port=${new URL(spare.origin).port}`], { stdio: "ignore" });
  let base = spare.origin;
  async function command(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  t.after(async () => {
    await command("", undefined, "DELETE").catch(() => {}); // there may be no session to end
    if (driver.kill()) await once(driver, "exit");
  });
  await until("the driver listens", () => command("/status").catch(() => false));
  base += `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
  await command("/timeouts", { script: 120_000 });
  await command("/window/rect", { width: 1280, height: 780 });
  const act = (type, actions) => command("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => command("/url", { url }),
    evaluate: (expression) => command("/execute/sync", { script: `return ${expression}`, args: [] }),
    press(key) {
      const value = key === "\n" ? "\ue007" : key; // WebDriver's Enter
      return act("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
    },
    drag: (from, to) =>
      act("pointer", [
        { type: "pointerMove", ...from },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", ...to, duration: 50 },
        { type: "pointerUp", button: 0 },
      ]),
    screenshot: async () => Buffer.from(await command("/screenshot"), "base64"),
  };
}

// WebKitGTK's own screenshot of an element is partly black.
async function pictureOfBoard(browser) {
  const box = await browser.evaluate("document.getElementById('board').getBoundingClientRect().toJSON()");
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.floor);
  const board = new PNG({ width, height });
  PNG.bitblt(PNG.sync.read(await browser.screenshot()), board, x, y, width, height, 0, 0);
  return PNG.sync.write(board);
}

async function finishGame(browser, url) {
  await browser.open(`${url}?discs=3&lang=en&theme=light`);
  await browser.evaluate("hanoi.ready.then(() => true)");
  const pegs = await browser.evaluate(`[...document.querySelectorAll("#board .peg")].map((peg) => {
    const box = peg.getBoundingClientRect();
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height * 0.6) };
  })`);
  const expectPosition = (position) =>
    until(`the position is ${position}`, async () => (await browser.evaluate("hanoi.state().position")) === position);

  await browser.drag(pegs[0], pegs[2]);
  await expectPosition("113");
  for (const peg of [0, 1, 2, 1]) await browser.drag(pegs[peg], pegs[peg]);
  await expectPosition("122");
  for (const key of "13212313") await browser.press(key);
  await expectPosition("333");
  assert.deepEqual(await browser.evaluate("(({ byHand, moves }) => [byHand, moves])(hanoi.state())"), [true, "7"]);
  assert.equal(await browser.evaluate("document.querySelectorAll('canvas').length"), 1, "WebGL2 is in use");
  const board = { screenshot: () => pictureOfBoard(browser) };
  await until("the tower is drawn on peg 3", async () => (await positionOnScreen(board, 3)) === "333");
}

async function runProgram(browser, url) {
  await browser.open(`${url}${EDITOR_LINK}&lang=en`);
  await until("the editor has loaded", () => browser.evaluate("Boolean(document.querySelector('.cm-content'))"));
  await browser.evaluate(`((box) => {
    box.focus();
    getSelection().selectAllChildren(box);
  })(document.querySelector(".cm-content"))`);
  for (const key of "if 1:\n  n = 6\nraise ValueError(n * 7)") await browser.press(key);
  await browser.evaluate(
    `[...document.querySelectorAll("button")].find((button) => button.textContent === "Run").click()`,
  );
  await until("Python has run", () => browser.evaluate("/ValueError.{1,2}42/.test(document.body.innerText)"));
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} finishes a game and runs Python, on the site and in the single file`, {
    timeout: 600_000,
  }, async (t) => {
    const host = await startHost({ folder: dist });
    t.after(host.close);
    const browser = await launch(t);
    await finishGame(browser, `${host.url}hanoi.html`);
    await runProgram(browser, `${host.url}hanoi.html`);
    await runProgram(browser, `${host.url}site/`);
    await finishGame(browser, `${host.url}site/`);
    await mkdir("test-results", { recursive: true });
    await writeFile(`test-results/${launch.name}.png`, await browser.screenshot());

    await until("the offline copy is kept", () => browser.evaluate("Boolean(navigator.serviceWorker.controller)"));
    await host.close();
    await browser.open(`${host.url}site/index.html?discs=3`);
    assert.equal(await browser.evaluate("hanoi.ready.then(() => hanoi.state().position)"), "333", "resumed offline");
    await runProgram(browser, `${host.url}site/`);
  });
}
