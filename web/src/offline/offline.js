// Keeps a copy of the site for worker.js to serve. Only the languages that others fall back on are fetched
// for it. The rest is written from memory, so nothing is downloaded twice and versions cannot mix.
import { CODE_DOWNLOADS, downloadCode } from "../code/download.js";
import { packedBytes, pageFile } from "../engine/bundle.js";
import { arrivals, arrived, CODES, downloadLanguage } from "../engine/languages.js";
import { element } from "../presenter/dom.js";

const WORKER = "hanoi-worker.js";

/** @type {Record<string, string>} */
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** How long a new worker may take to begin answering for this page. */
const PATIENCE = 3000;

/** @typedef {import("../code/download.js").CodeDownload} CodeDownload */

/** @param {Cache} cache @param {[string, BodyInit][]} files */
async function put(cache, files) {
  for (const [address, content] of files) {
    const headers = { "Content-Type": TYPES[address.replace(/.*\./, "")] ?? "application/octet-stream" };
    await cache.put(address, new Response(content, { headers }));
  }
}

/** @param {string} folder @param {CodeDownload} download @returns {[string, BodyInit][]} */
const codeFiles = (folder, { name, script, packed }) => [
  [`${folder}${name}.js`, script],
  [`${folder}${name}.bin`, packed],
];

/** @param {string} folder @param {string} code @returns {Promise<[string, BodyInit][]>} */
async function languageFiles(folder, code) {
  const { name, packed, wordsScript } = await downloadLanguage(code);
  /** @type {[string, BodyInit][]} */
  const words = wordsScript ? [[`${folder}words-${code}.js`, wordsScript]] : [];
  return [...words, [`${folder}${name}.bin`, packed]];
}

/** Returns the names of the files in some copies, without their folders. @param {string[]} cacheNames */
async function namesIn(cacheNames) {
  const requests = await Promise.all(cacheNames.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => url.replace(/.*\//, ""));
}

/** Reports whether the worker answers for this page, which after a forced reload it never will. */
async function isServed() {
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) {
    await new Promise((resolve) => {
      serviceWorker.addEventListener("controllerchange", resolve, { once: true });
      setTimeout(resolve, PATIENCE);
    });
  }
  return Boolean(serviceWorker.controller?.scriptURL.endsWith(`/${WORKER}`));
}

/**
 * Starts making the copy. Where the browser refuses, the game simply needs its connection.
 * @param {import("../loader/main.js").Loader} loader
 * @param {Promise<void>} ready the copy waits for it, so as not to slow the start
 * @returns {(download: CodeDownload) => Promise<boolean>} adds an editor or Python, and reports whether the copy now serves it
 */
export function keepOffline(loader, ready) {
  const copying = ready.then(() => copyGame(loader)).catch(() => {});
  /** @param {string} code */
  async function addLanguage(code) {
    const cache = await copying;
    const { folder } = loader.build;
    if (cache && !(await cache.match(`${folder}language-${code}.bin`)))
      await put(cache, await languageFiles(folder, code));
  }
  const keepLanguages = () => Promise.allSettled(Object.keys(arrived).map(addLanguage));
  arrivals.addEventListener("language", keepLanguages);
  keepLanguages();

  /** @param {CodeDownload} download */
  async function addCode(download) {
    const cache = await copying;
    if (!cache) return false;
    const { folder } = loader.build;
    if (!(await cache.match(`${folder}${download.name}.bin`))) await put(cache, codeFiles(folder, download));
    return isServed();
  }
  return (download) => addCode(download).catch(() => false);
}

/** @param {import("../loader/main.js").Loader} loader @returns {Promise<Cache | undefined>} */
async function copyGame({ build, script }) {
  const home = new URL(".", location.href).href;
  // Under another name, the folder's index.html would be someone else's page.
  const isIndex = /\/(index\.html)?$/.test(location.pathname);
  if (!build.folder.startsWith(home) || !isIndex || !home.startsWith("http") || !navigator.serviceWorker) return;
  // A folder has only one worker, and the school's own must stay.
  const present = await navigator.serviceWorker.getRegistration(home);
  const worker = present?.active ?? present?.waiting ?? present?.installing;
  if (present?.scope === home && worker && worker.scriptURL !== home + WORKER) return;

  const family = `torres-de-hanoi ${home} `;
  const cache = await caches.open(family + build.version);
  const earlier = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + build.version);
  if (!(await cache.match("index.html"))) {
    /** @type {[string, BodyInit][]} */
    const files = [
      [`${build.folder}game.bin`, await packedBytes()],
      [`${build.folder}game.js`, script],
    ];
    for (const name of ["loader.js", "style.css"]) files.push([build.folder + name, pageFile(name)]);
    // What worked offline before an update must work after it.
    const had = await namesIn(earlier);
    const languages = CODES.filter(
      (code) => FALLBACK_LANGUAGES.includes(code) || code in arrived || had.includes(`language-${code}.bin`),
    );
    files.push(...(await Promise.all(languages.map((code) => languageFiles(build.folder, code)))).flat());
    for (const name of CODE_DOWNLOADS) {
      if (had.includes(`${name}.js`)) files.push(...codeFiles(build.folder, await downloadCode(build, name)));
    }
    // The page goes last, so a copy that has it is whole.
    for (const name of ["hanoi-icon.svg", "hanoi-manifest.json", "index.html"]) files.push([name, pageFile(name)]);
    await put(cache, files);
  }
  for (const name of earlier) await caches.delete(name);
  await navigator.serviceWorker.register(WORKER);
  // Added only here, since elsewhere the browser would refuse it with an error.
  document.head.append(element("link", { rel: "manifest", href: "hanoi-manifest.json" }));
  return cache;
}
