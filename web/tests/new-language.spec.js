// A new language is one gettext file. This builds a copy of the repository with just
// that added, and uses the result. Only "make test-full" runs it.
import { execFile } from "node:child_process";
import { cp, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { dist } from "./support/host.js";
import { expect, isDownload, openGame, position, test, withoutWebGL } from "./support/school.js";

// The rest is left untranslated.
const polish = {
  "language.name": "Polski",
  "language.number": "12\u00a0345,6",
  "language.four-digits": "1234",
  title: "Wieże Hanoi",
  "move.sentence": "Przełóż krążek {1} ze słupka {2} na słupek {3}.",
  "score.moves": "{1|ruch|ruchy|ruchów}",
  "loader.loading": "Ładowanie gry…",
};

let copy;
const run = async (program, ...args) => (await promisify(execFile)(program, args, { cwd: copy })).stdout;

test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  test.setTimeout(900_000);
  const root = join(dist, "..");
  copy = await mkdtemp(join(tmpdir(), "hanoi-language-"));
  const sources = ["game", "solver", "wasm", "docs", "web/cmd", "web/internal", "web/src"];
  for (const name of [...sources, "web/package.json", "go.mod", "go.sum", "Makefile"]) {
    await cp(join(root, name), join(copy, name), { recursive: true });
  }
  await symlink(join(root, "web/node_modules"), join(copy, "web/node_modules"));

  // Like Poedit, msginit knows the language's plural rule.
  const messages = join(copy, "game/internal/kit/locale/messages");
  const started = ["--no-translator", "--no-wrap", "-l", "pl_PL.UTF-8", "-o", "-"];
  let file = await run("msginit", ...started, "-i", join(messages, "template.pot"));
  for (const [key, text] of Object.entries(polish)) {
    const entry = new RegExp(`(msgctxt "${key}"\nmsgid .*\nmsgstr )""`);
    expect(file).toMatch(entry);
    file = file.replace(entry, `$1"${text}"`);
  }
  await writeFile(join(messages, "pl.po"), file);

  await run("make", "--old-file=web/node_modules", "program", "site-quick");
});

test.afterAll(() => rm(copy, { recursive: true, force: true }));

test("the command line speaks it and offers it", async () => {
  const hanoi = (words) => run(join(copy, "dist/hanoi"), ...words.split(" "));
  expect(await hanoi("solve --discs 1 --format sentences --lang pl")).toBe(
    "Przełóż krążek a ze słupka 1 na słupek 3.\n",
  );
  expect(await hanoi("solve --help --lang en")).toContain("es, ca, pl or en");
});

test("the loader picks it from the link or the browser", async ({ page, serve }) => {
  const host = await serve({
    folder: join(copy, "dist/site"),
    answer: (_request, _response, path) => isDownload(path),
  });
  const expectShell = async (title, status) => {
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("status")).toHaveText(status, { useInnerText: true });
  };
  await page.goto(`${host.url}?lang=pl`);
  await expectShell("Wieże Hanoi", "Ładowanie gry…");
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["cs", "pl-PL", "en"] }));
  await page.goto(host.url);
  await expectShell("Wieże Hanoi", "Ładowanie gry…");
  await page.goto(`${host.url}?lang=es`);
  await expectShell("Torres de Hanói", "Cargando el juego…");
});

test("the game speaks it, writes its numbers and falls back on the English guide", async ({ page, serve }) => {
  const host = await serve({ folder: join(copy, "dist/site") });
  const game = await openGame(page, `${host.url}?lang=pl&discs=20&move=12345`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Wieże Hanoi");
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  expect(await page.locator("#game").textContent()).toContain("1\u00a0048\u00a0575");
  await expect(page.locator("#game")).toContainText("ruchów");
  await game.openDialog("guide");
  await expect(page.getByRole("heading", { name: "Choose a unit" })).toHaveAttribute("lang", "en");
});

test("only its readers fetch it, and once chosen it works offline", async ({ page, context, serve }) => {
  await withoutWebGL(context);
  let reachable = true;
  const host = await serve({
    folder: join(copy, "dist/site"),
    headers: { "Cache-Control": "no-store" },
    answer: (_request, response) => !reachable && response.destroy(),
  });
  const heading = page.getByRole("heading", { level: 1 });
  const game = await openGame(page, host.url);
  await game.tap("13");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(host.requests.filter(({ path }) => /-pl\b/.test(path))).toEqual([]);

  reachable = false;
  await page.evaluate(() => localStorage.setItem("torres-de-hanoi:preferences", "lang=pl"));
  await page.reload();
  await game.ready();
  await expect(game.node("notice-no-language")).toBeVisible();
  await expect(heading).toHaveText("Tower of Hanoi");
  expect(await position(game)).toBe("1113");

  reachable = true;
  await game.load("lang=pl");
  await expect(heading).toHaveText("Wieże Hanoi");
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join(),
    );
  await expect.poll(kept).toMatch(/words-pl\.js.*language-pl\.bin/);
  reachable = false;
  await openGame(page, `${host.url}?lang=pl`);
  await expect(heading).toHaveText("Wieże Hanoi");
});

test("the single file's loader speaks it", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${pathToFileURL(join(copy, "dist/hanoi.html"))}?lang=pl`);
  await expect(page.getByRole("heading")).toHaveText("Wieże Hanoi");
  await expect(page).toHaveTitle("Wieże Hanoi");
});
