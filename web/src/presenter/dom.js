/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Sets an attribute, or removes it when the value is empty.
 * @param {Element} target
 * @param {string} name
 * @param {string | number | false | undefined} value
 */
export function attribute(target, name, value) {
  if (value === undefined || value === false || value === "") target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** @param {string} path an icon from game/internal/kit/ui/icon.go */
export function icon(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const shape = svg.appendChild(document.createElementNS(namespace, "path"));
  attribute(svg, "viewBox", "0 0 24 24");
  attribute(svg, "aria-hidden", "true");
  attribute(shape, "d", path);
  attribute(shape, "fill", path.includes("Z") ? "currentColor" : "none");
  return svg;
}

/**
 * Makes a parent's children be the given ones, moving as few as possible, since
 * a moved element loses focus and scroll.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}
