// Ebitengine expects to own the page. Everything that makes it a guest in ours
// is in this file, and is tied to the version in go.mod: tests/canvas.spec.js
// covers each point.

/**
 * @typedef {object} Surface
 * @property {HTMLCanvasElement} canvas
 * @property {(width: number, height: number, scale: number) => void} resize sets the size in device pixels,
 *   and how many make a CSS pixel
 * @property {() => boolean} draw draws a frame; false if Ebitengine is not waiting for one
 * @property {() => void} release undoes everything, for an engine that has stopped
 */

/** Without WebGL2, Ebitengine fails and then panics on a resize, so it must not be started. */
export function hasWebGL2() {
  try {
    const context = document.createElement("canvas").getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(context);
  } catch {
    return false;
  }
}

/**
 * Runs the start of a Go program that imports Ebitengine, and tames what that
 * package's initialisation does to the page.
 * @param {() => void} start
 * @param {() => void} onContextLost
 * @returns {Surface}
 */
export function adopt(start, onContextLost) {
  const { body, head } = document;
  const listening = new AbortController();
  const size = { width: 1, height: 1 };

  // It sizes the canvas from the body, times a pixel ratio that it reads only
  // once. The Go side turns that ratio off, so it takes our device pixels as they are.
  Object.defineProperty(body, "clientWidth", { configurable: true, get: () => size.width });
  Object.defineProperty(body, "clientHeight", { configurable: true, get: () => size.height });

  // It polls for gamepads on every frame, which throws where a Permissions-Policy forbids them.
  // Whatever else a policy can forbid, it touches only when asked to.
  navigator.getGamepads = () => [];

  // It keeps the requestAnimationFrame that it finds, and asks for frames for
  // ever. This one holds each request until there is something to draw.
  /** @type {FrameRequestCallback | undefined} */
  let waiting;
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
    return 0;
  };
  // Its listeners would keep a stopped engine's memory alive.
  const targets = [window, document];
  for (const target of targets) {
    Object.assign(target, {
      /** @param {string} type @param {EventListener} listener */
      addEventListener: (type, listener) =>
        EventTarget.prototype.addEventListener.call(target, type, listener, { signal: listening.signal }),
    });
  }
  // Its observer of the canvas's size would make an engine that has failed draw, and panic.
  const { ResizeObserver } = window;
  window.ResizeObserver = class extends ResizeObserver {
    /** @param {Element} target */
    observe(target) {
      super.observe(target);
      listening.signal.addEventListener("abort", () => this.disconnect());
    }
  };
  const lastInHead = head.lastElementChild;
  try {
    start();
  } finally {
    Object.assign(window, { requestAnimationFrame, ResizeObserver });
    for (const target of targets) Reflect.deleteProperty(target, "addEventListener");
  }
  if (head.lastElementChild !== lastInHead) head.lastElementChild?.remove(); // a second viewport tag

  const canvas = /** @type {HTMLCanvasElement} */ (body.querySelector(":scope > canvas:last-of-type"));
  // It cancels every key, wheel and touch event that reaches the canvas, so none may.
  canvas.removeAttribute("style");
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");
  restorePageStyles();

  // Its own answer to a lost context is to reload the page.
  window.addEventListener(
    "webglcontextlost",
    (event) => {
      if (event.target !== canvas) return;
      event.stopImmediatePropagation();
      onContextLost();
    },
    { capture: true, signal: listening.signal },
  );

  return {
    canvas,
    resize(width, height) {
      Object.assign(size, { width, height });
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, size);
    },
    draw() {
      const callback = waiting;
      waiting = undefined;
      callback?.(performance.now());
      return Boolean(callback);
    },
    release() {
      listening.abort();
      canvas.remove();
    },
  };
}

/** Ebitengine styles html and body when it loads, and the body again when it starts. */
export function restorePageStyles() {
  document.documentElement.removeAttribute("style");
  document.body.removeAttribute("style");
}
