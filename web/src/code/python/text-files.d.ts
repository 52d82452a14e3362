/** The packer gives a script a Python file that it imports as text. */
declare module "*.py" {
  const text: string;
  export default text;
}
