import { readFile } from "node:fs/promises";
import { crc32, inflateRawSync } from "node:zlib";
import { expect, gameIn } from "./game.js";

// A title that would break a page, an attribute, a manifest or a template if it were not kept as text.
export const awkward = `2º B <b>"&amp;"</b> {id} {{size}} $&`;

// Opens Share in a page or a frame that is wide enough for its three columns, on what the screen shows.
export async function openShare(page) {
  const { node, openDialog } = gameIn(page);
  await openDialog("share");
  await node("share-from:screen").click();
  const way = async (name) => {
    if (!(await node(`share-for-${name}`).count())) await node(`share-way:${name}`).click();
  };
  return {
    way,
    options: () => node("share-pane").getByRole("button").nth(1).click(),
    choose: (name, value) => node(`share-set:${name}-input`).selectOption(value),
    toggle: (name, word) => node(`share-toggle:${name} ${word}`).click(),
    async type(id, text) {
      await node(`${id}-input`).click();
      await expect(node(`${id}-input`)).toBeFocused();
      await node(`${id}-input`).fill(text);
      await node(`${id}-input`).press("Enter");
    },
    async download(what) {
      await way(what);
      const [download] = await Promise.all([page.waitForEvent("download"), node(`share-take:${what}`).click()]);
      return download;
    },
  };
}

// Reads an archive through its directory, as platforms do, and checks each file against it.
export async function unzip(path) {
  const zip = await readFile(path);
  const end = zip.length - 22;
  expect(zip.readUInt32LE(end)).toBe(0x06054b50);
  const files = {};
  for (let at = zip.readUInt32LE(end + 16), left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const [header, nameLength] = [zip.readUInt32LE(at + 42), zip.readUInt16LE(at + 28)];
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const stored = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    const content = zip.readUInt16LE(at + 10) ? inflateRawSync(stored) : stored;
    expect([crc32(content), content.length]).toEqual([zip.readUInt32LE(at + 16), zip.readUInt32LE(at + 24)]);
    files[zip.toString("utf8", at + 46, at + 46 + nameLength)] = content;
    at += 46 + nameLength + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return files;
}
