// Stands in for Ebitengine's canvas where there is no WebGL2.
import { attribute, element } from "../presenter/dom.js";

/**
 * @param {ReturnType<typeof import("./paint.js").createPainter>} paint
 * @returns {import("../engine/ebiten.js").Surface}
 */
export function createPaintedSurface(paint) {
  const canvas = element("canvas");
  let density = 1;
  attribute(canvas, "aria-hidden", "true");
  document.body.append(canvas);
  // A browser that is short of memory takes the pixels away, and later gives back blank ones.
  canvas.addEventListener("contextrestored", () => paint(canvas, density));
  return {
    canvas,
    resize(width, height, scale) {
      density = scale;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    },
    draw() {
      canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
      paint(canvas, density);
      return true;
    },
    release: () => canvas.remove(),
  };
}
