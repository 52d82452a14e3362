/** The length in bytes of the script that each download of code begins with. The packer writes them in. */
declare const SCRIPT_SIZES: Record<string, number>;

/** The block editor's words, by language and name: see web/internal/page/editor.go. */
declare const BLOCK_WORDS: Record<string, Record<string, string>>;

/** The packer gives a script a style sheet that it imports as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
