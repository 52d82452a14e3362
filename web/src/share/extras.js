// Share, the teachers' guide and the learning platform.

import { download, isSandboxed } from "../browser/effects.js";
import { singleFile } from "../engine/bundle.js";
import { guide } from "./guide.js";
import { plainPaper, printPaper, worksheet } from "./paper.js";
import { diagram, qrCode } from "./pictures.js";
import { project } from "./projector.js";
import { openPlatform } from "./scorm.js";
import { scormPackage } from "./scorm-package.js";

/**
 * @typedef {object} Extras
 * @property {(id: string, host: HTMLElement, value: string) => void} embed fills any embed node but "licences"
 * @property {(effect: Effect) => void} onEffect sees every effect
 * @property {() => void} onTree is called after each new tree
 * @property {() => void} start is called once the game runs, and again after a restart
 */

/** @type {import("../engine/engine.js").Engine["call"]} */
let callGame = () => null;
/** @type {ReturnType<typeof openPlatform>} */
let platform = null;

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
  callGame = call;

  /** @param {string} name @param {string} query @param {(page: string) => Blob} wrap */
  const save = (name, query, wrap) =>
    singleFile(query, () => warn("share-no-editor"))
      .then((page) => download(name, wrap(page)))
      .catch(() => warn("share-failed"));

  /** @param {HTMLElement} paper */
  function print(paper) {
    printPaper(paper);
    if (isSandboxed() && !document.getElementById("share-sandboxed")) warn("no-printing");
  }

  /** @type {Record<string, (value: string) => Element[]>} */
  const embeds = {
    guide,
    "share-board": (value) => [diagram(value)],
    "share-qr": (value) => [qrCode(.../** @type {[string, string]} */ (value.split("\n")))],
    "share-sheet": () => [worksheet(call("worksheet"))],
  };

  /** @type {Record<string, (name: string, data: string) => void>} */
  const effects = {
    "print-text": (title, text) => print(plainPaper(title, text)),
    "share-print": (which) => print(worksheet(call("worksheet", which))),
    "share-projector": (title, words) => project(title, JSON.parse(words)),
    "share-file": (title, query) =>
      save(`${fileName(title)}.html`, query, (page) => new Blob([page], { type: "text/html" })),
    "share-scorm": (title, query) =>
      save(`${fileName(title)}-scorm.zip`, query, (page) => scormPackage(title, query, page)),
  };

  return {
    embed: (id, host, value) => host.replaceChildren(...(embeds[id]?.(value) ?? [])),
    onEffect: ({ kind, name = "", data = "" }) => effects[kind]?.(name, data),
    onTree() {
      // The bar lies outside the header and the main part, so it is a landmark of its own.
      document.getElementById("preview-bar")?.setAttribute("role", "region");
    },
    start() {
      platform?.resume();
      refresh();
    },
  };
}

/**
 * Is called once, before the download has arrived and before createExtras.
 * @returns {import("../storage/keeper.js").PlatformStore | null} the store of the learning platform that holds the page, if one does
 */
export function findLmsStore() {
  platform = openPlatform((...args) => callGame(...args));
  return platform?.store ?? null;
}
