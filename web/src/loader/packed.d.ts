/** The game's title in each of its languages. The packer writes it into the loader. */
declare const TITLES: Record<string, string>;
