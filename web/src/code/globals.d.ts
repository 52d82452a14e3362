/** The lengths in bytes of the first two pieces of the editor's download. The packer writes them in. */
declare const EDITOR_SIZES: { editor: number; worker: number };

/** The packer gives a script a style sheet that it imports as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
