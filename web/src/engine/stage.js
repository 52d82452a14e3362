// Keeps the one canvas over the tree's drawing areas, sharp at any pixel density.

/** Weak graphics chips refuse larger textures. */
const MAX_PIXELS = 4096;

/**
 * @param {import("./engine.js").Engine["call"]} call
 * @param {import("./ebiten.js").Surface} surface
 */
export function createStage(call, surface) {
  const { canvas } = surface;
  const origin = { x: 0, y: 0 };
  let reported = "";
  /** The CSS pixels to each of the game's. */
  let zoom = 1;

  return {
    /**
     * Measures the areas, and reports whether they have changed.
     * @param {{id: string, element: HTMLElement}[]} areas
     * @param {number} treeScale how many times the tree is enlarged, and so its pictures too
     */
    place(areas, treeScale) {
      zoom = treeScale;
      const boxes = areas.map(({ element }) => element.getBoundingClientRect());
      const edges = boxes.length > 0 ? boxes : [new DOMRect()];
      // The canvas starts on a whole device pixel, or the browser would resample it.
      const ratio = window.devicePixelRatio;
      const snap = (/** @type {number} */ length) => Math.floor(length * ratio + 0.01) / ratio;
      origin.x = snap(scrollX + Math.min(...edges.map((box) => box.left)));
      origin.y = snap(scrollY + Math.min(...edges.map((box) => box.top)));
      const width = scrollX + Math.max(...edges.map((box) => box.right)) - origin.x;
      const height = scrollY + Math.max(...edges.map((box) => box.bottom)) - origin.y;
      const scale = Math.min(ratio, MAX_PIXELS / Math.max(width, height, 1));
      const round = (/** @type {number} */ length) => Math.round((length / zoom) * 64) / 64;
      const layout = {
        width: Math.max(1, Math.round(width * scale)),
        height: Math.max(1, Math.round(height * scale)),
        scale: scale * zoom,
        areas: boxes.map((box, i) => ({
          id: areas[i].id,
          x: round(scrollX + box.left - origin.x),
          y: round(scrollY + box.top - origin.y),
          w: round(box.width),
          h: round(box.height),
        })),
      };
      const written = JSON.stringify([layout, origin]);
      if (written === reported) return false;
      reported = written;
      surface.resize(layout.width, layout.height, layout.scale);
      Object.assign(canvas.style, {
        left: `${origin.x}px`,
        top: `${origin.y}px`,
        width: `${layout.width / scale}px`,
        height: `${layout.height / scale}px`,
      });
      call("place", JSON.stringify(layout));
      return true;
    },

    /** Returns an area's place on the canvas. @param {HTMLElement} area */
    boxOf(area) {
      const { left, top, width, height } = area.getBoundingClientRect();
      const [x, y] = [scrollX + left - origin.x, scrollY + top - origin.y];
      return { x: x / zoom, y: y / zoom, w: width / zoom, h: height / zoom };
    },

    /** Returns a pointer's place on the canvas. @param {MouseEvent} event */
    locate: (event) => [String((event.pageX - origin.x) / zoom), String((event.pageY - origin.y) / zoom)],
  };
}
