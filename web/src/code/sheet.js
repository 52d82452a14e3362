// Both editors' libraries write their styles into <style> tags, which a strict Content Security Policy refuses.
// Rules that a script inserts into a sheet are allowed.

function writableSheet() {
  if (document.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    return sheet;
  }
  // Safari before 16.4. A tag that the policy has refused has no sheet.
  return document.head.appendChild(document.createElement("style")).sheet ?? document.styleSheets[0];
}

/** Returns what adds rules to a new sheet, as one group, in which a browser skips those that it does not know. */
export function createSheet() {
  const sheet = writableSheet();
  return (/** @type {string} */ rules) => sheet.insertRule(`@media all{${rules}}`, sheet.cssRules.length);
}
