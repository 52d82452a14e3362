import { expect, test } from "./support/game.js";
import { withoutWebGL } from "./support/school.js";
import { awkward, openShare } from "./support/share.js";

test.beforeEach(({ context }) => withoutWebGL(context));

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

// Each choice has what is shared, the headings on its sheet, and the pages that it fills.
const choices = [
  ["", 0, 2],
  ["lesson=induction", 1, 1],
  ["unit=formula", 3, 2],
  ["lesson=all", 10, 5],
];

test("the worksheet, its key and the department's sheet fill their pages, and nothing else prints", async ({
  game,
  page,
}, info) => {
  test.slow();
  await game.open("theme=dark");
  await page.evaluate(() => {
    window.print = () => {};
  });
  const paper = page.locator("#printout");
  for (const [i, [query, headings, pages]] of choices.entries()) {
    const lang = i % 2 ? "en" : "es";
    await game.load(`lang=${lang}`);
    const share = await openShare(page);
    if (query) await share.type("share-paste", query);
    await share.options();
    await share.type("share-set:title", awkward);
    await share.way("worksheet");
    await share.type("share-sheet-seed", "Oak");
    await expect(page.locator("#share-sheet h3")).toHaveCount(headings);
    // The browser's own Print gives the worksheet too, and not the dialog.
    if (i === 0) expect(pagesIn(await page.pdf({ format: "A4" }))).toBe(pages);
    await expect(paper).toHaveCount(i === 0 ? 1 : 0);
    for (const what of ["worksheet", "key"]) {
      await game.node(`share-take:${what}`).click();
      await expect(paper.locator("h2")).toHaveText(awkward);
      await expect(paper).toContainText(/[“«]oak[”»]/);
      await expect(paper.locator(".answer")).toHaveCount(what === "key" ? await paper.locator("li").count() : 0);
      for (const format of ["A4", "Letter"]) {
        const name = `${i}-${what}-${format}.pdf`;
        expect(pagesIn(await page.pdf({ format, path: info.outputPath(name) })), name).toBe(pages);
      }
    }
    await page.emulateMedia({ media: "print" });
    await expect(game.node("modal-share")).toBeHidden();
    const unused = await paper.locator(".sheet").evaluateAll((sheets) =>
      sheets.map((sheet) => {
        const last = [...sheet.querySelectorAll(".rules")].pop();
        return Math.round(sheet.getBoundingClientRect().bottom - last.getBoundingClientRect().bottom);
      }),
    );
    expect(unused).toEqual(Array(pages).fill(0));
    await page.emulateMedia({ media: null });
    if (query.startsWith("unit")) {
      await share.way("department");
      await game.node("share-take:department").click();
      await expect(paper.locator("h2")).toHaveText(awkward);
      expect(pagesIn(await page.pdf({ format: "A4" }))).toBe(1);
    }
    await page.keyboard.press("Escape");
    await expect(paper).toHaveCount(0);
  }
});
