/** Returns one of the messages "editor.NAME" in the page's language. @param {string} name */
export const word = (name) => (EDITOR_WORDS[document.documentElement.lang] ?? EDITOR_WORDS.en)[name];
