// Tells the game about the window and the reader's system settings.
import { isSandboxed } from "./effects.js";

/** Ends the settings that are built into a SCORM package, as in web/cmd/scorm. */
export const PACKAGE_MARK = "scorm";

/**
 * Returns what does not change while the game runs: see Device in game/internal/kit/device.
 * @param {string} builtIn the settings built into a single file
 * @param {boolean} lms
 */
export function describeDevice(builtIn, lms) {
  const address = location.href.replace(/[?#].*/, "");
  const query = location.search.slice(1) + location.hash;
  return {
    lms,
    package: builtIn.split("&").includes(PACKAGE_MARK),
    framed: window.parent !== window,
    utcOffset: -new Date().getTimezoneOffset(),
    page: { address, query, builtIn, sandboxed: isSandboxed() },
  };
}

/**
 * @param {(id: string, value: string) => void} report
 * @param {() => void} onLayout is called when the page may have been laid out anew
 * @param {AbortSignal} signal
 * @returns {() => void} reports the window's size again
 */
export function watchDevice(report, onLayout, signal) {
  for (const [id, query] of [
    ["dark", "(prefers-color-scheme: dark)"],
    ["reduced-motion", "(prefers-reduced-motion: reduce)"],
  ]) {
    const media = matchMedia(query);
    const tell = () => report(id, media.matches ? "1" : "0");
    media.addEventListener("change", tell, { signal });
    tell();
  }
  report("no-fullscreen", document.fullscreenEnabled ? "0" : "1");

  let height = 0;
  let width = 0;
  const measure = () => {
    // On a phone innerWidth grows with whatever overflows, such as the layout from before a turn.
    const { clientWidth, clientHeight } = document.documentElement;
    // A frame in a collapsed section has no size until it is opened.
    if (clientWidth === 0 || clientHeight === 0) return;
    if (document.documentElement.classList.contains("on-paper")) return;
    // An on-screen keyboard shrinks the window; a new layout would take the field away.
    const typing =
      clientWidth === width &&
      clientHeight < height &&
      document.activeElement?.matches("input, textarea, [contenteditable]");
    if (!typing) [width, height] = [clientWidth, clientHeight];
    report("size", `${width} ${height}`);
  };
  window.addEventListener("resize", measure, { signal });
  measure();

  // Moving a window to another screen changes the pixel ratio with no resize.
  const watchRatio = () => {
    const changed = () => {
      watchRatio();
      onLayout();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { signal, once: true });
  };
  watchRatio();
  return measure;
}
