// The programs of testdata/python. Run this file to record what python3 prints for each:
//   node web/tests/support/python-programs.js
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../testdata/python", import.meta.url));

/** A program gives its answers to input() in comments: `# input: 3`. */
export const programs = readdirSync(folder)
  .filter((name) => name.endsWith(".py"))
  .map((name) => {
    const path = join(folder, name);
    const code = readFileSync(path, "utf8");
    const input = [...code.matchAll(/^# input: (.*)$/gm)].map((match) => match[1]);
    return { name, path, code, input, outputPath: path.replace(/py$/, "out") };
  });

// A terminal shows what is typed, and so does the page.
const ECHOING = `
import builtins, runpy, sys
read = input
builtins.input = lambda prompt="": (answer := read(prompt), print(answer))[0]
runpy.run_path(sys.argv.pop(), run_name="__main__")`;

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-python-"));
  for (const { path, input, outputPath } of programs) {
    const options = { cwd, input: input.join("\n") };
    writeFileSync(outputPath, execFileSync("python3", ["-X", "utf8", "-c", ECHOING, path], options));
  }
  rmSync(cwd, { recursive: true });
}
