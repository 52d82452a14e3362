// Python has no way to call JavaScript. In case one is ever found, the Worker also gives up what reaches outside it.

const WAYS_OUT = `
  fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts FontFace fonts Notification
  Worker SharedWorker BroadcastChannel navigator indexedDB caches cookieStore
  webkitRequestFileSystem webkitRequestFileSystemSync webkitResolveLocalFileSystemURL
  webkitResolveLocalFileSystemSyncURL`;

/** @param {object} scope */
export function seal(scope) {
  for (let holder = scope; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of WAYS_OUT.trim().split(/\s+/)) Reflect.deleteProperty(holder, name);
  }
}
