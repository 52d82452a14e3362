/** The loader's messages, by language and name. The packer writes them into it: see web/internal/page/shell.go. */
declare const WORDS: Record<string, Record<string, string>>;

/** Every name that a link can set, also from the packer. */
declare const SETTING_NAMES: string[];
