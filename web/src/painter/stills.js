// A still picture has a small canvas of its own, so that it scrolls, and prints, with what is around it.

/**
 * @param {{id: string, element: HTMLElement}[]} pictures
 * @param {ReturnType<typeof import("./paint.js").createPainter>} paint
 */
export function paintStills(pictures, paint) {
  const ratio = window.devicePixelRatio;
  const boxes = pictures.map(({ element }) => element.getBoundingClientRect());
  pictures.forEach(({ id, element }, i) => {
    const canvas = /** @type {HTMLCanvasElement} */ (element.firstChild);
    // Whole device pixels, or the browser would resample it.
    canvas.width = Math.round(boxes[i].width * ratio);
    canvas.height = Math.round(boxes[i].height * ratio);
    const [width, height] = [canvas.width / ratio, canvas.height / ratio];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    paint(canvas, ratio, { x: 0, y: 0 }, [id, String(width), String(height)]);
  });
}
