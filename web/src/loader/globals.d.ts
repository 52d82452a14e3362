/** The game's title in each of its languages. The packer writes it into the loader. */
declare const TITLES: Record<string, string>;

/** Defined by gunzip.js. */
declare function hanoiGunzip(onPiece: (piece: Uint8Array) => void): { push(chunk: Uint8Array, last: boolean): void };
