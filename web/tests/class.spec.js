import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { violations } from "./support/axe.js";
import { classCodes, pasteCodes } from "./support/class.js";
import { expect, gameIn, sizes, test } from "./support/game.js";
import { dist } from "./support/host.js";
import { withoutWebGL } from "./support/school.js";

test.beforeEach(({ context }) => withoutWebGL(context));

const codes = classCodes(30, "pattern", "challenges").trim().split("\n");
const file = (name, text, encoding) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

test("codes that are pasted, picked and dropped make one table, which tabs share", async ({ game, page, site }) => {
  await game.open();
  await game.node("dialog:teachers").click();
  await game.button("Class results").click();
  await page.getByRole("textbox").fill(`Hello!\n> ${codes[0].toLowerCase()}\n${codes[1].slice(0, 50)}`);
  await game.button("Read the codes").click();
  await expect(game.node("class-warnings")).toHaveText(/Line 3: the code from Pupil 2 is cut short/);

  await game.button("Add more codes").click();
  const choosing = page.waitForEvent("filechooser");
  await game.button("Choose files").click();
  await (await choosing).setFiles([file("a.txt", codes[1]), file("b.csv", `\ufeff${codes[2]}`, "utf16le")]);
  await expect(game.node("class-news")).toHaveText("2 codes read. New work from: Pupil 2, Pupil 3.");
  await game.button("Keep it on this computer").click();

  const otherTab = await page.context().newPage();
  await otherTab.goto(`${site.url}?screen=class`);
  await gameIn(otherTab).ready();
  await page.evaluate((rest) => {
    const dataTransfer = new DataTransfer();
    for (const [i, code] of rest.entries()) dataTransfer.items.add(new File([code], `${i}.txt`));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, codes.slice(3));
  await expect(otherTab.getByRole("heading", { name: "30 handed in" })).toBeAttached();
  await otherTab.close();

  await page.reload();
  await game.ready();
  await game.button("Questions").click();
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "Pupil 30" }) });
  await row.scrollIntoViewIfNeeded();
  await expect(row.getByRole("cell").nth(1)).toHaveAccessibleName(/first try|second try or later|answer shown/);
  await expect(page.getByRole("columnheader", { name: "Question 8" })).toBeInViewport();

  const downloading = page.waitForEvent("download");
  await game.button("Download the marks").click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toMatch(/^\ufeffName,.*\r\n(Pupil \d+,.*\r\n){30}$/);

  await page.evaluate(() => {
    window.print = () => window.dispatchEvent(new Event("beforeprint"));
  });
  await game.button("Print").click();
  await expect(page.getByRole("table")).toHaveCount(1);
  await expect(game.node("main").getByRole("button")).toHaveCount(0);
});

test("a folder can be dropped or chosen, with a spreadsheet in it", async ({ game, page }, info) => {
  const folder = info.outputPath("submissions");
  for (const [i, code] of codes.entries()) {
    mkdirSync(join(folder, `Pupil ${i + 1}`), { recursive: true });
    writeFileSync(join(folder, `Pupil ${i + 1}`, "code.txt"), code);
  }
  await game.open("screen=class");
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 20, y: 200, data });
  }
  await expect(game.node("class-news")).toHaveText("30 codes read.");

  copyFileSync(join(dist, "../game/internal/model/gradebook/testdata/form.xlsx"), join(folder, "form.xlsx"));
  await game.button("Add more codes").click();
  const choosing = page.waitForEvent("filechooser");
  await game.button("Choose a folder").click();
  await (await choosing).setFiles(folder);
  await expect(game.node("class-news")).toContainText("35 codes read. 31 were repeats.");
  await expect(game.node("class-warnings")).toHaveText(/submissions\/form.xlsx, line 7: the code from Pupil 4/);
});

test("the table and a question put to the class are accessible and fit the window", async ({ game, page }) => {
  await game.open("screen=class&lang=es");
  await page.evaluate(axe.source);
  expect(await violations(page)).toEqual([]);
  await pasteCodes(game, codes.join("\n"));
  expect(await violations(page)).toEqual([]);
  await game.button("Preguntas").click();
  for (const [name, viewport] of Object.entries(sizes)) {
    await page.setViewportSize(viewport);
    await game.node("class-show").press("Enter");
    await expect(game.node("lesson-question")).toBeFocused();
    expect.soft(await violations(page), name).toEqual([]);
    await (name === "wide" ? page.goBack() : page.keyboard.press("Escape"));
    await expect(game.node("class-table")).toBeVisible();
    expect.soft(await violations(page), name).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(viewport.width);
  }
});

test("a table that is longer than a sheet is printed whole, and nothing is printed over it", async ({ game, page }) => {
  await game.open("screen=class");
  await pasteCodes(game, classCodes(70, "pattern", "rhythm"));
  await game.button("Questions").click();
  const printed = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await page.pdf(), encoding: "utf8" });
  const pupils = Array.from({ length: 70 }, (_, i) => `Pupil ${i + 1}`);
  expect(printed.match(/Pupil \d+|The rhythm|forged/g)).toEqual([
    "The rhythm",
    ...pupils,
    "The rhythm",
    ...pupils,
    "forged",
  ]);
});

test("a pupil's program is fetched and run only when asked, and keys judge the answers", async ({
  game,
  page,
  site,
}) => {
  await game.open("screen=class");
  await page.evaluate(axe.source);
  await pasteCodes(game, classCodes(4, "unit=recursion"));
  await page.getByRole("rowheader", { name: "Pupil 3" }).click();
  await expect(game.node("class-pupil-name")).toBeFocused();
  expect(await violations(page)).toEqual([]);
  const editorRequests = () => site.requests.filter(({ path }) => /editor|python/.test(path));
  expect(editorRequests()).toEqual([]);
  await page.locator('[id^="class-run:"][id$=":task:tower"]').click();
  await expect(game.node("class-verdict")).toContainText("Passed!");
  expect(editorRequests()).not.toEqual([]);

  await page.keyboard.press("Escape");
  await game.node("class-start-reading").press("Enter");
  await page.keyboard.press("2");
  await expect(game.node("class-last-judged")).toContainText("Partly");
  expect(await violations(page)).toEqual([]);
});
