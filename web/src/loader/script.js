/** Resolves when a script has run, and rejects if it could not be had. @param {string} src */
export const runScript = (src) =>
  new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject });
    document.head.append(script);
  });
