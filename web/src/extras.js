// Share, the teachers' guide and the learning platform.

/**
 * @typedef {object} Extras
 * @property {(id: string, host: HTMLElement, value: string) => void} embed fills any embed node but "licences"
 * @property {(effect: Effect) => void} onEffect sees every effect
 * @property {() => void} onTree is called after each new tree
 * @property {() => void} start is called once the game runs, and again after a restart
 */

/**
 * @param {object} _game always reaches the engine that is running now
 * @param {import("./engine.js").Engine["call"]} _game.call
 * @param {(id: string, value?: string) => void} _game.send
 * @param {() => void} _game.refresh
 * @returns {Extras}
 */
export function createExtras(_game) {
  return { embed() {}, onEffect() {}, onTree() {}, start() {} };
}

/**
 * Is called once, before the download has arrived and before createExtras.
 * @returns {import("./store.js").Store | null} the store of the learning platform that holds the page, if one does
 */
export function findLmsStore() {
  return null;
}
