import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { violations } from "./support/axe.js";
import { expect, gameIn, sizes, test } from "./support/game.js";
import { startHost } from "./support/host.js";
import { startPlatform } from "./support/platform.js";
import { gameInFrame, withoutWebGL } from "./support/school.js";
import { openShare } from "./support/share.js";

test.beforeEach(({ context }) => withoutWebGL(context));
test.use({ reducedMotion: "reduce" });

const tower = `def hanoi(k, a, b, c):
    if k == 0:
        return
    hanoi(k - 1, a, c, b)
    move(a, c)
    hanoi(k - 1, b, a, c)
`;
const loop = `def hanoi(n, source, spare, target):
    ring = [source, target, spare] if n % 2 else [source, spare, target]
    turn = 0
    while True:
        move(ring[turn % 3], ring[(turn + 1) % 3])
        if height(target) == n:
            break
        a, b = ring[turn % 3], ring[(turn + 2) % 3]
        if top(a) == 0 or 0 < top(b) < top(a):
            a, b = b, a
        move(a, b)
        turn += 1
`;
const adjacent = `def hanoi(n, a, m, z):
    if n > 0:
        hanoi(n - 1, a, m, z)
        move(a, m)
        hanoi(n - 1, z, m, a)
        move(m, z)
        hanoi(n - 1, a, m, z)
`;
const count = "def count(n):\n    if n == 0:\n        return 0\n    return 2 * count(n - 1) + 1\n";
const printing = tower.replace("move(a, c)", 'print(f"Disc {k}: {a} -> {c}")');

// For each task, a solution and a mistake, with what it is told. Go's model/task tries many more.
const tasks = {
  two: ["move(1, 2)\nmove(1, 3)\nmove(2, 3)", ["move(1, 3)\nmove(1, 3)", "Line 2, move 2: Disc b is larger"]],
  three: ["move_two(1, 3, 2)\nmove(1, 3)\nmove_two(2, 1, 3)", ["movetwo(1, 3, 2)", "Did you mean move_two?"]],
  tower: [
    printing.replace('f"Disc {k}: {a} -> {c}"', 'a + " to " + c'),
    [tower.replace("    if k == 0:\n        return\n", ""), /^Line 2: .*k = -1.*base case/],
  ],
  // A browser's own stack may run out before Python's.
  count: [count, [`${count}print(count(1700))`, /^Line 5: There is no room here.*still counting down/]],
  loop: [loop, [tower, "Line 4: hanoi is called from inside itself"]],
  adjacent: [adjacent, [tower, /^Move 1: .*in two steps/]],
  free: [`${printing}hanoi(4, "A", "B", "C")`, [`${tower}hanoi(20, 1, 2, 3)`, "Try a smaller tower"]],
};

// The editor in a page or a frame.
function editorIn(page, keyboard = page.keyboard) {
  const { node } = gameIn(page);
  const box = page.getByRole("textbox", { name: /^(Your Python program|Tu programa en Python)$/ });
  const loaded = () => expect(box).toHaveAttribute("contenteditable", "true");
  async function type(code) {
    await loaded();
    await box.press("ControlOrMeta+a");
    await keyboard.insertText(code);
  }
  return {
    box,
    type,
    loaded,
    choose: (task) => node("task-choice-input").selectOption(task),
    async run(code, verdict) {
      if (code) await type(code);
      await box.press("ControlOrMeta+Enter");
      await expect(node("task-edited")).toHaveCount(0);
      await expect(node("verdict")).toContainText(verdict);
    },
  };
}

test("every task fails with a mistake and passes with a solution, and each run is posted", async ({ page, site }) => {
  const lesson = `<iframe src="${site.url}?task=${Object.keys(tasks)}&lang=en" width="1240" height="680"></iframe>`;
  const school = await startHost({ pages: { "/class": lesson } });
  await page.goto(`${school.origin}/class`);
  await page.evaluate(() => {
    window.runs = [];
    addEventListener("message", ({ data }) => data.event === "task" && window.runs.push(data));
  });
  const game = await gameInFrame(page);
  const editor = editorIn(game.frame, page.keyboard);
  const runs = [];
  for (const [task, [solution, ...mistakes]] of Object.entries(tasks)) {
    await test.step(task, async () => {
      await expect(game.node("task-choice-input")).toHaveValue(task);
      for (const [code, verdict] of mistakes) await editor.run(code, verdict);
      await editor.run(solution, "Passed!");
      const results = [...mistakes.map(() => false), true];
      runs.push(...results.map((passed) => ({ hanoi: 1, event: "task", task, passed })));
      // After tower, its questions take the place of the button.
      if (task === "tower") await editor.choose("count");
      else if (task !== "free") await game.button("Next task").click();
    });
  }
  await expect(game.node("verdict")).toContainText("You have passed every task");
  await expect.poll(() => page.evaluate(() => window.runs)).toEqual(runs);
  await school.close();
});

test("a run is replayed, stopped and answered by keyboard, and axe finds no violation", async ({ game, page }) => {
  const editor = editorIn(page);
  await game.open("task=tower,free&lang=en");
  await page.evaluate(axe.source);
  const check = async (state) => expect.soft(await violations(page), state).toEqual([]);

  await editor.run(tower.replace("a, c, b", "a, b, c"), "Move 2");
  await expect(game.node("announcer")).toContainText("Where should line 4");
  await game.button("Hint").press("Enter");
  await expect(game.node("announcer")).toContainText("Hint 1 of 3");
  await game.button("More").press("Enter");
  await check("a fault, a hint and the tools");

  await editor.run(tower.replace("move(a, c)", 'move(a, c); print("<b>", k)'), "Passed!");
  await game.button("See the questions").press("Enter");
  await expect(game.node("own-question")).toBeFocused();
  const [, n, a, b, c] = /\((\d),.(\d),.(\d),.(\d)\)/.exec(await game.node("own-question").innerText());
  await game.button(`hanoi(${n - 1}, ${a}, ${c}, ${b})`).press("Enter");
  await check("a question about the program");
  await game.button("Check").press("Enter");
  await expect(game.node("own-reply")).toContainText("Right at the first try");
  await game.button("Next").press("Enter");
  await page.getByLabel("Your answer").fill("9");
  for (const name of ["Check", "Show me", "Finish"]) await game.button(name).press("Enter");
  await game.button("2 discs: passed").press("Enter");
  await page.keyboard.press("ArrowLeft");
  await expect(game.node("task-calls")).toContainText("hanoi(k=2, a=1, b=2, c=3)  at line 5");
  await game.button("Printed").press("Enter");
  await expect(game.node("task-printed")).toHaveText("<b> 1");
  await game.button("Rhythm").press("Enter");
  await check("a pass");

  await page.setViewportSize(sizes.phone);
  await page.emulateMedia({ colorScheme: "dark" });
  await editor.run("def hanoi(n, a, b, c):\n    mvoe(a, c)", "Line 2");
  await expect(game.node("task-python")).toContainText("NameError");
  await check("an error, on a dark phone");

  await page.setViewportSize(sizes.frame);
  await editor.choose("free");
  await editor.type("while True:\n    pass");
  await game.button("Run").press("Enter");
  await game.button("Stop").press("Enter");
  await expect(game.node("verdict")).toContainText("You stopped the program");
  await expect(game.button("Run")).toBeFocused();

  await editor.type(`${printing}hanoi(int(input("Discs? ")), "A", "B", "C")`);
  await game.button("Run").press("Enter");
  await expect(page.getByLabel("Your program asks: Discs?")).toBeFocused();
  await check("a question");
  await page.keyboard.type("5\n");
  await expect(game.node("verdict")).toContainText("5 discs in 31 moves");
});

test("code outlasts a reload, a second tab, a fresh start and a file", async ({ game, page, context, site }) => {
  const editor = editorIn(page);
  await game.open("task=two,tower,free&lang=es");
  await editor.type("move(1, 3)  # primera");

  const other = await context.newPage();
  await other.goto(`${site.url}?task=tower`);
  await editorIn(other).type("# segunda");
  await editor.choose("tower");
  await expect(editor.box).toHaveText("# segunda");
  await other.close();
  await page.goBack();
  await expect(game.node("task-choice-input")).toHaveValue("two");
  await page.reload();
  await editor.loaded();
  await expect(editor.box).toHaveText("move(1, 3)  # primera");

  await game.button("Más").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Descargar").click()]);
  expect(await readFile(await download.path(), "utf8")).toBe("move(1, 3)  # primera");
  await game.button("Empezar de nuevo").click();
  await expect(editor.box).toContainText("Un movimiento por línea");
  await game.button("Recuperar mi código").click();

  await editor.box.evaluate((box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["# del archivo"], "mío.py"));
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(editor.box).toHaveText("# del archivo");
  await game.button("Recuperar mi código").press("Enter");
  await expect(editor.box).toHaveText("move(1, 3)  # primera");

  await game.button("Pega su salida").click();
  await page.getByLabel("Los movimientos de tu programa").fill(`${printing}hanoi(3, "A", "B", "C")`);
  await game.button("Ejecutarlo aquí").click();
  await expect(game.node("verdict")).toContainText("3 discos en 7 movimientos");
  expect(page.url()).toBe(`${site.url}?task=two,tower,free&lang=es`);
});

test("a learning platform gets the share of tasks passed, and keeps the code that fits", async ({ game, page }) => {
  await game.open("task=two,tower&lang=en");
  const share = await openShare(page);
  const platform = await startPlatform(page, await (await share.download("scorm")).path());
  const enter = async () => {
    const pupil = await platform.enter("ana");
    return { ...pupil, ...editorIn(pupil.frame, page.keyboard) };
  };
  const core = async () => (await platform.record("ana")).core;

  let ana = await enter();
  await ana.run(tasks.two[0], "Passed!");
  await expect.poll(core).toMatchObject({ lesson_status: "incomplete", score: { raw: "50.0" } });
  await ana.button("Next task").click();
  await ana.run(tower + "# a long comment\n".repeat(300), "Passed!");
  await expect(ana.node("task-not-kept")).toContainText("no room for the code of: Any tower");
  await platform.leave();
  expect(await core()).toMatchObject({ lesson_status: "completed", score: { raw: "100.0" } });

  await page.evaluate(() => localStorage.clear()); // another computer has no copy
  ana = await enter();
  await expect(ana.node("task-not-kept")).toContainText("had no room");
  await ana.choose("two");
  await ana.loaded();
  await expect(ana.box).toContainText("move(2, 3)");
  await platform.leave();
  await platform.close();
});
