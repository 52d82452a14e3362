// The service worker. It serves the copy that offline.js keeps, and leaves
// every request that is not for one of the game's files to the browser.

/** How long the page waits for a bad connection before the copy is used. */
const PATIENCE = 3000;

/** The types of a worker's globals cannot be loaded together with a page's. @type {any} */
const worker = self;
const home = new URL(".", location.href).href;

/** Looks in the newest copy first. @param {string} name */
async function kept(name) {
  for (const cacheName of (await caches.keys()).reverse()) {
    const found = cacheName.startsWith(`torres-de-hanoi ${home} `) && (await caches.match(home + name, { cacheName }));
    if (found) return found;
  }
}

/** The loader has found that the host's version is not all there, and is about to reload the page. */
let keptCopyWanted = false;

/** @param {string} page */
const versionOf = (page) => /hanoi-([0-9a-f]{10})\//.exec(page)?.[1];

/** @template T @param {Promise<T>} answer @returns {Promise<T | undefined>} nothing if it fails or is late */
const promptly = (answer) =>
  Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE))]).catch(() => {});

/** Reports whether a file has the mark that the packer puts at its end. @param {string} name */
async function isWhole(name) {
  const response = await fetch(home + name, { cache: "no-cache" });
  return response.ok && (await response.text()).includes("hanoiEnd");
}

/**
 * Reports whether the host's page is fit to be shown. One of the game's needs its style
 * sheet and scripts; the loader then looks after the download.
 * @param {Response} response
 * @param {Response} copy
 */
async function canStart(response, copy) {
  // A redirection or a request to log in is the host's own business.
  if (!response.ok) return true;
  const [page, keptPage] = await Promise.all([response.text(), copy.text()]);
  const isAnotherPage = !page.includes("hanoi-build") && !keptPage.startsWith(page.split("hanoi-settings")[0]);
  if (isAnotherPage) return true;
  const version = versionOf(page);
  if (!version || !/id="?game\b/.test(page)) return false;
  if (version === versionOf(keptPage)) return true;
  const files = ["style.css", "loader.js", "game.js"];
  const whole = await Promise.all(files.map((name) => isWhole(`hanoi-${version}/${name}`)));
  return whole.every(Boolean);
}

/**
 * The host's file comes first, so a new version is used as soon as it is there.
 * @param {Request} request
 * @param {string} name
 */
async function freshOrKept(request, name) {
  const isPage = name === "index.html";
  const copy = await kept(name).catch(() => {});
  if (copy && isPage && keptCopyWanted) {
    keptCopyWanted = false;
    return copy;
  }
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return fresh;
  const response = await promptly(fresh);
  if (!response || response.status === 404 || response.status >= 500) return copy;
  return !isPage || (await promptly(canStart(response.clone(), copy.clone()))) ? response : copy;
}

/** Answers only if there is another version to run. @param {string} failed @param {MessagePort} loader */
async function offerKeptCopy(failed, loader) {
  const page = await (await kept("index.html"))?.text();
  if (!page || versionOf(page) === failed) return;
  keptCopyWanted = true;
  loader.postMessage("reload");
}

worker.onmessage = (/** @type {any} */ event) => {
  if (event.data?.failed && event.ports[0]) event.waitUntil(offerKeptCopy(event.data.failed, event.ports[0]));
};
worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onfetch = (/** @type {{request: Request, respondWith: (response: Promise<Response>) => void}} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const name = request.url.slice(home.length).replace(/[?#].*/, "") || "index.html";
  if (/^(index\.html|hanoi-icon\.svg|hanoi-manifest\.json)$/.test(name)) {
    event.respondWith(freshOrKept(request, name));
  } else if (/^hanoi-[0-9a-f]{10}\//.test(name)) {
    const copy = kept(name).catch(() => {});
    // The browser's cache may hold a file from when it was half uploaded.
    event.respondWith(copy.then((found) => found ?? fetch(request, { cache: "no-cache" })));
  }
};
