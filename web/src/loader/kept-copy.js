// When a new version cannot be had whole, the offline copy of the one before runs instead.

/** A first visit stays one, or a link with a move would resume some earlier game: see ../storage/autosave.js. */
function reloadUnnoticed() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "navigate") history.replaceState({ untouched: true }, "");
  location.reload();
}

/**
 * Tells ../offline/worker.js that this version has failed, and reloads if it has another to serve.
 * @param {import("./download.js").Build} build
 */
export function runKeptCopy({ version, folder }) {
  // A sandbox throws at the very mention of the service worker.
  if (!folder || window.origin === "null") return;
  const worker = navigator.serviceWorker?.controller;
  if (!worker?.scriptURL.endsWith("/hanoi-worker.js")) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = reloadUnnoticed;
  worker.postMessage({ failed: version }, [port2]);
}
