// Paints the game's placements with Canvas 2D, as game/internal/host/render does with Ebitengine.

/**
 * See game/internal/host/page/picture_js.go.
 * @typedef {{numbers: number[], texts: string[] | null}} Picture
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {Box & {radius: number, width: number, below: string, size: number, bold: boolean, text: string}} Placement
 * @typedef {(context: CanvasRenderingContext2D, placement: Placement) => void} ShapePainter
 */

// The shapes and the capitals' height of game/internal/kit/sprite.
const [BOX, SHADE, LINE, TRIANGLE, TEXT, ICON, CLIP] = [0, 1, 2, 3, 4, 5, 6];
const CAP_HEIGHT = 0.723;
const NUMBERS_EACH = 11;
const ICON_GRID = 24;

/** @param {number} rgba */
const colour = (rgba) => `#${rgba.toString(16).padStart(8, "0")}`;

/** Puts a box on whole device pixels, which keeps its edges sharp. @param {Box} box */
function snap({ x, y, w, h }) {
  const [across, down] = [Math.max(Math.round(w), 1), Math.max(Math.round(h), 1)];
  // Lengths arrive rounded, which must not tip an exact half downwards.
  const pixel = (/** @type {number} */ length) => Math.round(length + 0.002);
  return { x: pixel(x + (w - across) / 2), y: pixel(y + (h - down) / 2), w: across, h: down };
}

/** Older browsers have no roundRect. @param {CanvasRenderingContext2D} context @param {Box} box @param {number} radius */
function traceRounded(context, { x, y, w, h }, radius) {
  if (w <= 0 || h <= 0) return;
  const r = Math.max(Math.min(radius, w / 2, h / 2), 0);
  context.moveTo(x + r, y);
  context.arcTo(x + w, y, x + w, y + h, r);
  context.arcTo(x + w, y + h, x, y + h, r);
  context.arcTo(x, y + h, x, y, r);
  context.arcTo(x, y, x + w, y, r);
  context.closePath();
}

/** @type {ShapePainter} */
function box(context, placement) {
  if (placement.w <= 0 || placement.h <= 0) return;
  const { x, y, w, h } = snap(placement);
  const radius = Math.min(placement.radius, w / 2, h / 2);
  context.beginPath();
  traceRounded(context, { x, y, w, h }, radius);
  if (placement.width > 0) {
    const edge = Math.max(placement.width, 1);
    traceRounded(context, { x: x + edge, y: y + edge, w: w - 2 * edge, h: h - 2 * edge }, radius - edge);
  }
  context.fill("evenodd");
}

/** @type {ShapePainter} */
function shade(context, placement) {
  const { x, y, w, h } = snap(placement);
  const gradient = context.createLinearGradient(0, y, 0, y + h);
  gradient.addColorStop(0, String(context.fillStyle));
  gradient.addColorStop(1, placement.below);
  context.fillStyle = gradient;
  context.fillRect(x, y, w, h);
}

/** @type {ShapePainter} */
function line(context, { x, y, w, h, width }) {
  if (w === 0 || h === 0) {
    const [across, down] = [Math.max(Math.abs(w), width), Math.max(Math.abs(h), width)];
    const bar = snap({ x: x + (w - across) / 2, y: y + (h - down) / 2, w: across, h: down });
    return context.fillRect(bar.x, bar.y, bar.w, bar.h);
  }
  Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: Math.max(width, 1), lineCap: "butt" });
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + w, y + h);
  context.stroke();
}

/** @type {ShapePainter} */
function triangle(context, { x, y, w, h }) {
  context.beginPath();
  context.moveTo(x + w / 2, y);
  context.lineTo(x + w, y + h);
  context.lineTo(x, y + h);
  context.fill();
}

/** @type {ShapePainter} */
function icon(context, placement) {
  const { x, y, w } = snap(placement);
  const path = new Path2D(placement.text);
  Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: 2, lineCap: "round", lineJoin: "round" });
  context.setTransform(w / ICON_GRID, 0, 0, w / ICON_GRID, x, y);
  if (placement.text.includes("Z")) context.fill(path);
  context.stroke(path);
  context.resetTransform();
}

/** @type {ShapePainter} */
function clip(context, placement) {
  const { x, y, w, h } = snap(placement);
  context.restore();
  context.save();
  context.beginPath();
  context.rect(x, y, w, h);
  context.clip();
}

/** @param {import("../engine/engine.js").Engine["call"]} call */
export function createPainter(call) {
  /** The game's own letters, since it has measured its text by them. @type {Map<string, {path: Path2D, advance: number}>} */
  const glyphs = new Map();

  /** @param {string} character @param {boolean} bold */
  function glyph(character, bold) {
    let found = glyphs.get(character + bold);
    if (!found) {
      const { path, advance } = call("outline", String(character.codePointAt(0)), bold ? "1" : "0");
      found = { path: new Path2D(path), advance };
      glyphs.set(character + bold, found);
    }
    return found;
  }

  /** @type {ShapePainter} */
  function text(context, { x, y, h, size, bold, text }) {
    const baseline = Math.round(y + h / 2 + (size * CAP_HEIGHT) / 2);
    for (const character of text) {
      const { path, advance } = glyph(character, bold);
      context.setTransform(size, 0, 0, size, x, baseline);
      context.fill(path);
      x += advance * size;
    }
    context.resetTransform();
  }

  /** @type {Record<number, ShapePainter>} */
  const shapes = {
    [BOX]: box,
    [SHADE]: shade,
    [LINE]: line,
    [TRIANGLE]: triangle,
    [TEXT]: text,
    [ICON]: icon,
    [CLIP]: clip,
  };

  /**
   * Paints the game as it stands on a blank canvas. It clears nothing, since a printer would paint that white.
   * @param {HTMLCanvasElement} canvas
   * @param {number} scale its pixels to each CSS pixel
   * @param {{x: number, y: number}} [corner] the point of the picture that goes in its corner
   * @param {string[]} [still] the id, width and height of a still picture to paint instead
   */
  return function paint(canvas, scale, corner = { x: 0, y: 0 }, still) {
    const context = canvas.getContext("2d");
    /** @type {Picture | null} */
    const picture = still ? call("still", ...still) : call("picture");
    if (!context || !picture) return;
    const { numbers, texts } = picture;
    const unit = scale / 4096;
    let nextText = 0;
    context.save();
    for (let i = 0; i < numbers.length; i += NUMBERS_EACH) {
      const [shape, x, y, w, h, radius, width, top, below, size, bold] = numbers.slice(i, i + NUMBERS_EACH);
      context.fillStyle = colour(top);
      shapes[shape](context, {
        x: x * unit - corner.x * scale,
        y: y * unit - corner.y * scale,
        w: w * unit,
        h: h * unit,
        radius: radius * unit,
        width: width * unit,
        below: colour(below),
        size: size * unit,
        bold: bold === 1,
        text: texts && (shape === TEXT || shape === ICON) ? texts[nextText++] : "",
      });
    }
    context.restore();
  };
}
