import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, sizes, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";
import { sample } from "./support/sweep.js";

test.beforeEach(({ context }) => withoutWebGL(context));

const samples = new URL("../../game/internal/model/judge/testdata/samples/", import.meta.url);

const headlines = {
  optimal: "Perfect!",
  longer: "It works, but it could be shorter",
  "other-peg": "Nearly: the wrong peg",
  unfinished: "Not finished",
  illegal: "A move breaks the rules",
  "wrong-disc": "A move names the wrong disc",
  unreadable: "This list could not be read",
};

// Drops a file of the solution for a number of discs, made in the page.
const dropSolution = (page, discs) =>
  page.evaluate((n) => {
    const solve = (k, from, spare, to) =>
      k ? `${solve(k - 1, from, to, spare)}${from} -> ${to}\n${solve(k - 1, spare, from, to)}` : "";
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([solve(n, "A", "B", "C")], "moves.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, discs);

test("the samples get their verdicts through the file chooser", async ({ game, page }) => {
  test.slow();
  const rows = readFileSync(new URL("expected.tsv", samples), "utf8").split("\n").slice(1).filter(Boolean);
  expect(rows.length).toBeGreaterThan(20);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("lang=en");
  for (const [file, discs, verdict, moves, line] of sample(rows, 6).map((row) => row.split("\t"))) {
    await test.step(file, async () => {
      await game.load(`screen=program&views=none&discs=${discs}`);
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        game.button("Choose a file").press("Enter"),
      ]);
      await chooser.setFiles(fileURLToPath(new URL(file, samples)));
      if (file === "two-runs.txt") {
        await expect(game.node("verdict")).toContainText(`the second run begins at line ${line}`);
        await page.getByLabel("Run to check").selectOption({ label: `Run 2, from line ${line}` });
        await expect(game.node("verdict")).toContainText(headlines.optimal);
        return;
      }
      await expect(game.node("verdict")).toContainText(headlines[verdict]);
      if (verdict !== "unreadable") await expect(game.node("total")).toHaveText(`/ ${moves}`);
      if (line) await expect(page.locator("#program-source [aria-current] td").first()).toHaveText(line);
    });
  }
});

test("a pupil pastes a list, reloads, corrects the reading and mends the fault", async ({ game, page }) => {
  await page.setViewportSize(sizes.frame);
  await game.open("screen=program&lang=es");
  await game.button("Pega su salida").click();
  const field = page.getByLabel("Los movimientos de tu programa");
  const list = "<b>Hanói</b>\nrojo -> verde\nrojo -> verde\nverde -> azul";
  await field.fill(list);
  await page.reload();
  await expect(field).toHaveValue(list);

  await game.button("Comprobar").press("Enter");
  await page.getByLabel("Nombres de las varillas").fill("rojo, verde, azul");
  await page.keyboard.press("Enter");
  await expect(game.node("verdict")).toContainText("Línea 3, movimiento 2");
  await expect(page.getByRole("status")).toContainText("Línea 3, movimiento 2");
  await expect(game.node("program-skipped")).toContainText("<b>Hanói</b>");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(sizes.frame.height);

  await game.button("Editar la lista").press("Enter");
  await expect(field).toBeFocused();
  await field.fill("rojo -> verde\nrojo -> azul\nverde -> azul");
  await game.button("Comprobar").press("Enter");
  await expect(game.node("program-carried")).toContainText("rojo, verde, azul");
  await expect(game.node("verdict")).toContainText("¿Tu programa movía 2 discos?");
  await game.button("Sí, 2 discos").press("Enter");
  await expect(game.node("verdict")).toContainText("¡Perfecto!");
  await expect(game.peg(3)).toHaveAccessibleName(/b, a$/);
});

test("a long dropped list shows progress, can be cancelled, and replays", async ({ game, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("lang=en");
  await dropSolution(page, 20);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.button("Cancel").press("Enter");
  await expect(game.node("program-held")).toContainText("moves.txt");
  await expect(game.node("verdict")).toHaveCount(0);

  await dropSolution(page, 16);
  await game.button("Yes, 16 discs").press("Enter", { timeout: 60_000 });
  await expect(game.node("verdict")).toContainText("16 discs in 65,535 moves");
  await game.button("Replay").press("Enter");
  await game.node("last").press("Enter");
  await expect(game.peg(3)).toHaveAccessibleName(/p, o, .*, a$/);
});

test("a huge paste never enters the field, and can be cancelled", async ({ game, page, context }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("screen=program&lang=en");
  await game.button("Paste its output").click();
  const field = page.getByLabel("Your program’s moves");
  await field.evaluate((input) => {
    input.addEventListener("input", () => input.setAttribute("data-entered", ""));
    return navigator.clipboard.writeText("Move the disc from A to B\nMove the disc from B to A\n".repeat(600_000));
  });
  await field.press("ControlOrMeta+v");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(field).not.toHaveAttribute("data-entered");
  await game.button("Cancel").press("Enter");
  await expect(game.node("program-held")).toContainText("Pasted text");
  await expect(field).toHaveValue("");

  await page.evaluate(() => navigator.clipboard.writeText("A -> C"));
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue("A -> C");
});

test("editing opens at the faulty line, level with its number", async ({ game, page }) => {
  await game.open("screen=program&lang=en&discs=3");
  const field = page.getByLabel("Your program’s moves");
  const legal = "Move disc 1 from A to B\nMove disc 1 from B to A\n".repeat(150);
  await field.fill(`${legal}Move disc 1 from C to B\n${legal}`);
  await game.button("Check my moves").press("Enter");
  await expect(game.node("verdict")).toContainText("Disc 1 is on peg A. Peg C is empty");
  await expect(game.peg(1)).toHaveAccessibleName(/3, 2, 1$/);

  await game.button("Edit the list").press("Enter");
  const mark = game.node("program-list").locator("mark");
  await expect(mark).toHaveText("301");
  await expect(mark).toBeInViewport();
  await expect(game.node("program-mending")).toContainText("Line 301");
  const { caret, top } = await field.evaluate((input) => {
    const { paddingTop, lineHeight } = getComputedStyle(input);
    const text = input.getBoundingClientRect().top + input.clientTop + parseFloat(paddingTop) - input.scrollTop;
    return { caret: input.selectionStart, top: text + 300 * parseFloat(lineHeight) };
  });
  expect(caret).toBe(legal.length);
  expect((await mark.boundingBox()).y).toBeCloseTo(top, 0);
});
