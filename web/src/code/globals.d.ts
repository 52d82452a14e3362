/** The length in bytes of the script that each download of code begins with. The packer writes them in. */
declare const SCRIPT_SIZES: Record<string, number>;

/** The packer gives a script a style sheet that it imports as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
