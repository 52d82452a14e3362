/** The editor's messages, by language and name. The packer writes them in: see web/internal/page/editor.go. */
declare const EDITOR_WORDS: Record<string, Record<string, string>>;

/** The lengths in bytes of the pieces of the editor's download, in their order. Also from the packer. */
declare const EDITOR_SIZES: { editor: number; worker: number; wasm: number };

/** The packer gives a script a style sheet that it imports as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
