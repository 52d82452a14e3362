// Keeps a copy of the site for worker.js to serve. Every file is written from
// what is already in memory, so nothing is downloaded twice and versions cannot mix.
import { packedBytes, pageFile } from "../engine/bundle.js";
import { element } from "../presenter/dom.js";

const WORKER = "hanoi-worker.js";

/** @type {Record<string, string>} */
const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };

/** @param {import("../loader/main.js").Loader} loader */
export async function keepOffline({ build, script }) {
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
  if (!(await cache.match("index.html"))) {
    /** @type {[string, BodyInit][]} */
    const files = [
      [`${build.folder}game.wasm.gz`, await packedBytes()],
      [`${build.folder}game.js`, script],
    ];
    for (const name of ["loader.js", "gunzip.js", "style.css"]) files.push([build.folder + name, pageFile(name)]);
    // The page goes last, so a copy that has it is whole.
    for (const name of ["hanoi-icon.svg", "hanoi-manifest.json", "index.html"]) files.push([name, pageFile(name)]);
    for (const [address, content] of files) {
      const headers = { "Content-Type": TYPES[address.replace(/.*\./, "")] ?? "application/octet-stream" };
      await cache.put(address, new Response(content, { headers }));
    }
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + build.version) await caches.delete(name);
  }
  await navigator.serviceWorker.register(WORKER);
  // Added only here, since elsewhere the browser would refuse it with an error.
  document.head.append(element("link", { rel: "manifest", href: "hanoi-manifest.json" }));
}
