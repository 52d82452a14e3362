// Reads the files that a person picked or dropped, and those in any folder among them.

/** One byte more than the game accepts, so that it can tell when a file is too large. */
const MAX_FILE_BYTES = 64 * 1024 * 1024 + 1;
/** The game's limits for a zip, which stop a whole disk from being read by mistake. */
const MAX_FILES = 10_000;
const MAX_BYTES = 256 * 1024 * 1024;

/** @typedef {File | FileSystemDirectoryEntry} Given */

/**
 * Call it during the drop: afterwards the browser has forgotten the items.
 * @param {DataTransfer} transfer
 * @returns {Given[]}
 */
export function dropped(transfer) {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? /** @type {Given} */ (entry) : (item.getAsFile() ?? []);
  });
}

/** @param {FileSystemDirectoryEntry} folder @returns {AsyncGenerator<[string, File]>} */
async function* walk(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} A browser lists a hundred at a time. */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    for (const entry of entries) {
      if (entry.isDirectory) {
        yield* walk(/** @type {FileSystemDirectoryEntry} */ (entry));
      } else {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        yield [entry.fullPath.slice(1), await new Promise((resolve, reject) => file.file(resolve, reject))];
      }
    }
  }
}

/** @param {Given} given @returns {AsyncGenerator<[string, File]>} each file with its path. An empty folder is an empty file. */
async function* filesIn(given) {
  if (given instanceof File) {
    yield [given.webkitRelativePath || given.name, given];
    return;
  }
  let empty = true;
  for await (const found of walk(given)) {
    empty = false;
    yield found;
  }
  if (empty) yield [given.name, new File([], given.name)];
}

/**
 * @param {Given[]} all
 * @param {boolean} many is false where only one file is taken, and no folder
 * @returns {Promise<{ files: [string, Uint8Array][], notice?: string }>} paths with their contents, and what went wrong
 */
export async function readFiles(all, many) {
  /** @type {[string, Uint8Array][]} */
  const files = [];
  let bytes = 0;
  let notice;
  for (const given of many ? all : all.slice(0, 1)) {
    if (!many && !(given instanceof File)) return { files, notice: "unreadable-file" };
    try {
      for await (const [path, file] of filesIn(given)) {
        const part = file.slice(0, MAX_FILE_BYTES);
        bytes += part.size;
        if (bytes > MAX_BYTES || files.length === MAX_FILES) return { files: [], notice: "too-many-files" };
        files.push([path, new Uint8Array(await part.arrayBuffer())]);
      }
    } catch {
      notice = "unreadable-file";
    }
  }
  return { files, notice };
}
