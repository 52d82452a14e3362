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

/**
 * The host's page comes first, so a new version is used as soon as it is there.
 * @param {Request} request
 * @param {string} name
 */
async function freshOrKept(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  const prompt = Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE))]).catch(() => {});
  const response = await prompt;
  return response?.status < 500 ? response : ((await kept(name).catch(() => {})) ?? fresh);
}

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
    event.respondWith(copy.then((found) => found ?? fetch(request)));
  }
};
