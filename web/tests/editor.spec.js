// Typing in the editor. editor-hosts.spec.js covers how it and Python arrive.
import AxeSource from "axe-core";
import { EDITOR_LINK, editorIn } from "./support/editor.js";
import { sizes } from "./support/game.js";
import { expect, openGame, spareOfflineCopy, test, withoutWebGL } from "./support/school.js";

const PROGRAM = `def hanoi(n, source, spare, target):  # "carries" n discs:
    if n == 0:
        return

    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare,
          source, target)
for año in [1, 2]:
  print('(', año)
hanoi(3, 1, 2, 3)`;

async function openEditor(page, serve) {
  const game = await openGame(page, (await serve()).url + EDITOR_LINK);
  const editor = editorIn(page);
  await editor.loaded();
  await editor.box.fill("");
  return { game, editor };
}

const paste = (box, text) =>
  box.evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test.beforeEach(({ context }) => withoutWebGL(context));
test.beforeEach(({ context }) => spareOfflineCopy(context));

test("a program comes out as meant, whoever does the indenting", async ({ page, serve }) => {
  const { editor } = await openEditor(page, serve);
  const { keyboard } = page;
  await keyboard.type(PROGRAM);
  await editor.expectText(PROGRAM);

  await editor.box.fill("");
  await keyboard.type("def f(n):  # why\nif n:\nreturn 1\nx = 2\n");
  await keyboard.press("Backspace");
  await keyboard.type("f(1)");
  const indented = "def f(n):  # why\n    if n:\n        return 1\n    x = 2\nf(1)";
  await editor.expectText(indented);
  await keyboard.press("Tab");
  await editor.expectText(indented.replace("f(1)", "    f(1)"));
  await keyboard.press("Shift+Tab");
  await editor.expectText(indented);

  await editor.box.fill("");
  await keyboard.type("def f(n):\nif n:\nfor i in n:\ng(i)\nelif n[1:]:\nreturn\nelse:\ng(n)");
  await editor.expectText(
    "def f(n):\n    if n:\n        for i in n:\n            g(i)\n    elif n[1:]:\n        return\n    else:\n        g(n)",
  );

  await editor.box.fill(PROGRAM);
  await editor.expectText(PROGRAM);
  await keyboard.press("ControlOrMeta+a");
  await paste(editor.box, 'if 1:\r\n\tif 2:\r\n\t\tprint(“a”, "\t")');
  const pasted = 'if 1:\n    if 2:\n        print(“a”, "\t")';
  await editor.expectText(pasted);
  await keyboard.press("ControlOrMeta+z");
  await editor.expectText(PROGRAM);
  await keyboard.press(process.platform === "darwin" ? "Meta+Shift+z" : "Control+y");
  await editor.expectText(pasted);

  // Most of a long program is not in the page at all.
  await editor.box.fill("x = 1\n".repeat(400));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("z");
  await editor.expectText("z");
  await editor.box.fill("x = 1\n".repeat(400));
  await editor.box.fill("if 1:\n\tx = 1");
  await keyboard.type("\nif 2:\ny = 2");
  await editor.expectText("if 1:\n\tx = 1\n\tif 2:\n\t\ty = 2");
});

test("keys stay in the editor, and Tab has a way out", async ({ page, serve }) => {
  const { editor } = await openEditor(page, serve);
  const { keyboard } = page;
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.key));
  });
  await keyboard.type("h 123 s r n?");
  expect(await page.evaluate(() => taken)).toEqual([]);
  await expect(editor.box).toHaveAccessibleDescription(/Esc and then Tab/);
  await keyboard.press("Tab");
  await expect(page.getByText(/Esc and then Tab/)).toBeVisible();
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  await expect(editor.box).not.toBeFocused();
  // Someone who is only passing through changes nothing.
  await keyboard.press("Shift+Tab");
  await expect(editor.box).toBeFocused();
  await keyboard.press("Shift+Tab");
  await expect(editor.box).not.toBeFocused();
  await keyboard.press("Tab");
  await keyboard.type("!");
  await keyboard.press("Tab");
  await editor.expectText("        h 123 s r n?!");
});

test("text from the game is one change to undo, and each task has its own history", async ({ page, serve }) => {
  const game = await openGame(page, `${(await serve()).url}?task=two,free`);
  const editor = editorIn(page);
  const choose = (task) => page.getByRole("combobox").first().selectOption(task);
  await editor.loaded();
  await editor.box.fill("mine = 1");
  await editor.box.evaluate((box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["theirs = 2\r\nmore = 3"], "theirs.py"));
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await editor.expectText("theirs = 2\nmore = 3");
  await choose("free");
  await editor.box.fill("other = 4");
  await choose("two");
  await editor.box.press("ControlOrMeta+z");
  await editor.expectText("mine = 1");
  // The game has heard of the undo too.
  await page.reload();
  await game.ready();
  await editor.expectText("mine = 1");
});

test("a fault's line is lit and shown without moving the caret, legibly in every theme", async ({ page, serve }) => {
  const { editor } = await openEditor(page, serve);
  await editor.box.fill(`x = 1\nif x: raise ValueError("a" * 2)  # here\n${"x = 2\n".repeat(60)}y`);
  await page.keyboard.press("ControlOrMeta+Enter");
  const lit = page.locator(".cm-line.faulty-line");
  await expect(lit).toContainText("raise");
  await expect(lit).toBeInViewport();

  await page.evaluate(AxeSource.source);
  for (const theme of ["light", "dark", "projector"]) {
    const contrasts = await lit.evaluate((line, name) => {
      document.documentElement.dataset.theme = name;
      const { Color, getContrast } = axe.commons.color;
      const colour = (text) => new Color().parseString(text.trim());
      const style = getComputedStyle(line);
      const inks = [line, ...line.children].map((part) => colour(getComputedStyle(part).color));
      const papers = ["--card", "--accent-soft", "--bad-soft"].map((paper) => colour(style.getPropertyValue(paper)));
      return papers.flatMap((paper) => inks.map((ink) => getContrast(paper, ink)));
    }, theme);
    // Plain text, a keyword, a string, a number and a comment, on each of three backgrounds.
    expect(new Set(contrasts).size, theme).toBe(15);
    expect(Math.min(...contrasts), theme).toBeGreaterThanOrEqual(4.5);
  }
  expect((await page.evaluate(() => axe.run(".editor"))).violations).toEqual([]);

  await page.keyboard.type("es");
  await expect(page.locator(".cm-line").last()).toHaveText("yes");
});

test.describe("on a phone", () => {
  test.use({ viewport: sizes.phone, hasTouch: true, isMobile: true });

  test("the buried keys are in a row that leaves the focus alone", async ({ page, serve }) => {
    const { game, editor } = await openEditor(page, serve);
    for (const [name, value] of Object.entries({ autocorrect: "off", autocapitalize: "off", spellcheck: "false" })) {
      await expect(editor.box).toHaveAttribute(name, value);
    }
    await expect(editor.box).toHaveCSS("font-size", "16px");
    await editor.box.evaluate((box) => box.addEventListener("blur", () => box.classList.add("left")));
    await page.keyboard.type("f");
    for (const key of ["(", "-", ")", "=", "#", ":", "Indent"]) await game.button(key).tap();
    await editor.expectText("    f(-)=#:");
    await game.button("Undo typing").tap();
    await editor.expectText("f(-)=#:");
    for (const key of ["Redo typing", "Indent", "Remove indent"]) await game.button(key).tap();
    await editor.expectText("    f(-)=#:");
    await expect(editor.box).not.toHaveClass(/left/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(sizes.phone.width);

    // The keyboard opens, and covers the row's own place.
    const { y } = await game.button(":").boundingBox();
    await page.setViewportSize({ width: sizes.phone.width, height: Math.round(y) - 20 });
    await expect(game.button(":")).toBeInViewport({ ratio: 0.99 });
    await expect(editor.box).toBeFocused();
  });
});
