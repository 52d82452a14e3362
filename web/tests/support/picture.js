import { PNG } from "pngjs";

const discColours = [0xf2b632, 0xef8354, 0xc93d6c, 0x7457c4, 0x2272ab, 0x35b8ab, 0x3d7f30, 0xb5c944];

export async function pixelsOf(locator) {
  const { width, height, data } = PNG.sync.read(await locator.screenshot(), { checkCRC: false });
  const colourAt = (x, y) => data.readUInt32BE(4 * (y * width + x)) >>> 8;
  return { width, height, colourAt, at: (x, y) => colourAt(x, y).toString(16).padStart(6, "0") };
}

export const bytesOnScreen = async (page) => PNG.sync.read(await page.screenshot()).data;

// Chromium may round an edge's shade differently each time that it repaints.
export const looksAlike = (one, other) =>
  one.length === other.length && one.every((level, i) => Math.abs(level - other[i]) <= 8);

// Reads up to eight discs off a screenshot of the light theme's board, largest first.
// A disc that is not resting above the next larger one on its peg reads as "?".
export async function positionOnScreen(board, discs, pegs = 3) {
  const { width, height, colourAt } = await pixelsOf(board);
  const found = discColours.slice(0, discs).map(() => ({ x: 0, y: 0, count: 0 }));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const disc = found[discColours.indexOf(colourAt(x, y))];
      if (disc) Object.assign(disc, { x: disc.x + x, y: disc.y + y, count: disc.count + 1 });
    }
  }
  const tops = Array(pegs).fill(height * 0.9);
  return found
    .reverse()
    .map(({ x, y, count }) => {
      const peg = Math.floor((x / count / width) * pegs);
      const rise = tops[peg] - y / count;
      tops[peg] = y / count;
      return rise > 0 && rise < height / 6 ? peg + 1 : "?";
    })
    .join("");
}
