import { inFreshProfile, open, watch } from "./probe.js";
import { figure, interleaved, median, ratioRow, row } from "./rows.js";

const TOP_SPEED = "discs=64&speed=1e18&autoplay=1";
const EVERY_VIEW = "views=rhythm,binary,recursion,map,colours,list";

export async function idle({ browser, game }) {
  let draws = 0;
  const busyShare = (arrange) => () =>
    inFreshProfile(browser, async (page, devtools) => {
      const frame = await arrange(page);
      await page.waitForTimeout(2000);
      const { busy, wall, frames } = await watch(page, devtools, 5, frame);
      draws += frames;
      return (100 * busy) / wall;
    });
  const [still, offScreen] = await interleaved(
    busyShare((page) => open(page, game.url).then(() => page)),
    busyShare(async (page) => {
      // A host page of the same origin shares the frame's main thread.
      const body = `<iframe src="./?${TOP_SPEED}" width="900" height="600"></iframe><p style="height:400vh">`;
      await page.route("**/school", (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto(`${game.url}school`);
      const frame = page.frames()[1];
      await frame.waitForFunction(() => window.counters.frames > 5);
      await page.evaluate(() => scrollTo(0, 2000));
      return frame;
    }),
  );
  const result = `${figure(still, 2)}% still, ${figure(offScreen, 2)}% off screen, ${draws} draws`;
  return [
    row(
      "Main thread while nothing moves, or off screen",
      "≤ 1%, no draws",
      result,
      Math.max(still, offScreen) <= 1 && !draws,
    ),
  ];
}

export async function frames({ browser, game, baseline }) {
  const perFrame = (url, arrange) => () =>
    inFreshProfile(browser, async (page, devtools) => {
      await open(page, url);
      await arrange?.(page);
      await page.waitForTimeout(2000);
      const { busy, frames: drawn } = await watch(page, devtools, 4);
      return busy / drawn;
    });
  const tabs = ["Recursion", "Map", "List"].map(
    (name) => (page) => page.locator("#tab").getByRole("button", { name }).click(),
  );
  const playFullestPicture = async (page) => {
    for (let beat = 1; beat < 6; beat++) await page.locator("#why-next").press("Enter");
    await page.locator("#why-do").press("Enter");
  };
  // On more pegs even 64 discs take few moves, so these are the top speeds at which playback outlasts the watch.
  const towers = {
    "The same with every view on, slowest tab": TOP_SPEED,
    "The same for 40 discs under the adjacent rule": "discs=40&rule=adjacent&speed=1e17&autoplay=1",
    "The same for 40 discs under the cyclic rule": "discs=40&rule=cyclic&speed=1e16&autoplay=1",
    "The same for 64 discs on 4 pegs, at 1,000 moves a second": "discs=64&pegs=4&speed=1000&autoplay=1",
    "The same for 64 discs on 5 pegs, at 64 moves a second": "discs=64&pegs=5&speed=64&autoplay=1",
  };
  const [empty, overlays, chapter, ...tall] = await interleaved(
    perFrame(`${baseline.url}?autoplay=1`),
    perFrame(`${game.url}?${TOP_SPEED}`),
    perFrame(`${game.url}?chapter=same`, playFullestPicture),
    ...Object.values(towers).flatMap((tower) => tabs.map((tab) => perFrame(`${game.url}?${tower}&${EVERY_VIEW}`, tab))),
  );
  return [
    ratioRow("Main thread per frame: top speed, 64 discs, both overlays", 2.5, overlays, empty, "ms", 2),
    ...Object.keys(towers).map((what) => ratioRow(what, 4, Math.max(...tall.splice(0, tabs.length)), empty, "ms", 2)),
    ratioRow("The same while the last picture of a chapter plays", 4, chapter, empty, "ms", 2),
  ];
}

export async function input({ browser, game }) {
  const delays = await inFreshProfile(browser, async (page) => {
    await open(page, game.url);
    await page.evaluate(() => {
      window.delays = [];
      // These listeners come after the game's, and so do their animation frames.
      const count = async () => {
        const before = window.counters.frames;
        let waited = 0;
        for (; window.counters.frames === before && waited < 60; waited++) await new Promise(requestAnimationFrame);
        window.delays.push(waited);
      };
      for (const type of ["keydown", "pointerdown"]) window.addEventListener(type, count);
    });
    for (let i = 0; i < 10; i++) {
      await (i % 2 ? page.keyboard.press("1") : page.locator('[id="peg:1"]').click());
      await page.waitForTimeout(800);
    }
    return page.evaluate(() => window.delays);
  });
  const worst = Math.max(...delays);
  return [row("Input to changed picture", "≤ 2 frames", `${median(delays)} frame, at worst ${worst}`, worst <= 2)];
}

export async function memory({ browser, game }) {
  const minutes = Number(process.env.MINUTES ?? 10);
  // Nine discs and more on four pegs are left out, since a hint there builds a table.
  const links = [
    TOP_SPEED,
    "discs=8&speed=8&autoplay=1",
    "discs=7&pegs=5&speed=4&autoplay=1",
    "discs=20&speed=256&autoplay=1",
  ];
  const keys = ["1", "2", "3", "1", "2", "3", "Control+z", "Control+y", "ArrowRight", "ArrowLeft", "h"];
  const megabytes = await inFreshProfile(browser, async (page) => {
    await open(page, game.url);
    let seed = 1883;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const samples = [];
    for (const began = Date.now(); samples.length < minutes; ) {
      await page.evaluate((link) => window.hanoi.load(link), `${links[below(links.length)]}&${EVERY_VIEW}`);
      await page.locator("#tab button").nth(below(3)).click();
      await page.waitForTimeout(4000);
      for (let i = 0; i < 60; i++) {
        await (below(3)
          ? page.keyboard.press(keys[below(keys.length)])
          : page.mouse.click(20 + below(920), 60 + below(640)));
        await page.keyboard.press("Escape");
      }
      if (Date.now() - began >= 60_000 * (samples.length + 1)) {
        samples.push(await page.evaluate(() => window.counters.memories.at(-1).buffer.byteLength / 1e6));
      }
    }
    return samples;
  });
  const [middle, last] = [megabytes[Math.floor((minutes - 1) / 2)], megabytes.at(-1)];
  const result = `${figure(megabytes[0], 1)} MB after a minute, ${figure(middle, 1)} halfway, ${figure(last, 1)} at the end`;
  return [
    row(`Wasm memory over ${minutes} minutes`, "levels off, ≤ 64 MB", result, last <= 64 && last <= 1.1 * middle),
  ];
}
