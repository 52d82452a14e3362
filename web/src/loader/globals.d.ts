/** The loader's messages, by language and name, or null until they are fetched. The packer writes them into it: see web/internal/page/shell.go. */
declare const WORDS: Record<string, Record<string, string> | null>;

/** Every name that a link can set, also from the packer. */
declare const SETTING_NAMES: string[];

/** The languages whose readers get Spanish if we lack their own, also from the packer. */
declare const ALSO_READ_SPANISH: string[];
