// What the game asks of the browser.
import { element } from "../presenter/dom.js";

/** @param {string} name @param {Blob} content */
export const download = (name, content) => offer(name, URL.createObjectURL(content));

/** @param {string} name @param {string} href a blob's address */
function offer(name, href) {
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text @returns {Promise<boolean>} whether it was copied */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Frames and plain http have no clipboard API, but still allow the old command.
    const focused = document.activeElement;
    const field = element("textarea", { value: text, className: "unseen" });
    (document.querySelector("dialog") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return copied;
  }
}

/** How long, in milliseconds, a host page may take to fit its frame to the content. */
const FITTING_TIME = 500;

/** @param {string} id */
function bringIntoSight(id) {
  const show = () => document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  show();
  // A frame that grows stops scrolling inside, and then its host must scroll instead.
  window.addEventListener("resize", show);
  setTimeout(() => window.removeEventListener("resize", show), FITTING_TIME);
}

/** A sandboxed frame has no origin, and drops downloads without a word. */
export const isSandboxed = () => window.origin === "null" && window.parent !== window;

/** A sandbox drops downloads unless it allows them, and only a frame of the same origin can be asked. */
function canSurelyDownload() {
  for (let view = /** @type {Window} */ (window); view.parent !== view; view = view.parent) {
    const frame = /** @type {HTMLIFrameElement | null} */ (view.frameElement);
    if (!frame || (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads"))) return false;
  }
  return true;
}

/**
 * Carries out an effect, if it is one of this file's.
 * @param {Effect} effect
 * @param {(notice: string) => void} notify
 * @param {() => void} confirm says that a copy or a download has worked
 */
export function perform({ kind, name = "", data = "" }, notify, confirm) {
  if (kind === "copy") {
    copy(data).then((copied) => (copied ? confirm() : notify("not-copied")));
  } else if (kind === "download") {
    offer(name, data);
    if (canSurelyDownload()) confirm();
    else notify("download-blocked");
  } else if (kind === "print") {
    window.print();
    if (isSandboxed()) notify("no-printing");
  } else if (kind === "top") {
    scrollTo(0, 0);
  } else if (kind === "scroll") {
    bringIntoSight(name);
  } else if (kind === "fullscreen") {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => notify("no-fullscreen"));
  } else if (kind === "new-tab" && !window.open(location.href, "_blank")) {
    notify("no-new-tab");
  }
}
