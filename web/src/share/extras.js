// Share and the teachers' guide.

import { PACKAGE_MARK } from "../browser/device.js";
import { download, isSandboxed } from "../browser/effects.js";
import { prepareSingleFile, singleFile } from "../engine/bundle.js";
import { guide, guidePaper } from "./guide.js";
import { copiedPaper, layPaper, plainPaper, worksheet } from "./paper.js";
import { diagram, qrCode } from "./pictures.js";
import { project } from "./projector.js";
import { scormPackage } from "./scorm-package.js";

/**
 * @typedef {object} Extras
 * @property {(id: string, host: HTMLElement, value: string) => void} embed fills any embed node but "licences"
 * @property {(effect: Effect) => void} onEffect sees every effect
 * @property {() => void} onTree is called after each new tree
 */

/** Returns a title as a file's name that every system accepts. @param {string} title */
function fileName(title) {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-") ?? "hanoi";
}

/**
 * @param {object} game always reaches the engine that is running now
 * @param {import("../engine/engine.js").Engine["call"]} game.call
 * @param {(notice: string) => void} game.warn
 * @param {() => void} game.refresh
 * @returns {Extras}
 */
export function createExtras({ call, warn, refresh }) {
  let offeredFile = false;

  /** @param {string} name @param {string} query @param {string[]} editors @param {(page: string) => Blob} wrap */
  const save = (name, query, editors, wrap) =>
    singleFile(query, editors, warn)
      .then((page) => download(name, wrap(page)))
      .catch(() => warn("share-failed"));

  /** @param {HTMLElement} paper */
  function print(paper) {
    layPaper(paper);
    window.print();
    if (isSandboxed() && !document.getElementById("share-sandboxed")) warn("no-printing");
  }

  // The browser's own Print, over a paper's preview or the guide. This comes before the game lays itself out for paper.
  window.addEventListener("beforeprint", () => {
    const previewed = document.getElementById("share-sheet");
    if (previewed && !document.getElementById("printout")) layPaper(worksheet(call("worksheet")));
    const department = document.getElementById("share-department");
    if (department) layPaper(copiedPaper(department));
    const openGuide = document.getElementById("guide");
    if (openGuide) layPaper(guidePaper(openGuide));
  });

  /** @param {string} query */
  function shareStep(query) {
    call("control", "guide", query);
    refresh();
  }

  /** @type {Record<string, (value: string) => Element[]>} */
  const embeds = {
    guide: (value) => guide(value, shareStep),
    "share-board": (value) => [diagram(value)],
    "share-qr": (value) => [qrCode(.../** @type {[string, string]} */ (value.split("\n")))],
    "share-sheet": () => [worksheet(call("worksheet"))],
  };

  /** @type {Record<string, (name: string, data: string, editors: string[]) => void>} */
  const effects = {
    "print-text": (title, text) => print(plainPaper(title, text)),
    "share-print": (which) => {
      const department = document.getElementById("share-department");
      print(department ? copiedPaper(department) : worksheet(call("worksheet", which)));
    },
    "share-projector": (title, words) => project(title, JSON.parse(words)),
    "share-file": (title, query, editors) =>
      save(`${fileName(title)}.html`, query, editors, (page) => new Blob([page], { type: "text/html" })),
    "share-scorm": (title, query, editors) =>
      save(`${fileName(title)}-scorm.zip`, `${query}&${PACKAGE_MARK}`, editors, (page) =>
        scormPackage(title, call("work-id", query), page),
      ),
  };

  return {
    embed: (id, host, value) => host.replaceChildren(...(embeds[id]?.(value) ?? [])),
    onEffect: ({ kind, name = "", data = "", editors }) => effects[kind]?.(name, data, editors?.split(" ") ?? []),
    onTree() {
      const offersFile = Boolean(document.getElementById("share-take:file"));
      if (offersFile && !offeredFile) prepareSingleFile();
      offeredFile = offersFile;
    },
  };
}
