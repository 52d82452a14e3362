// The slips that model/mistake explains. Run this file to record what MicroPython says of each.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { only, run } from "./python.js";

const path = new URL("../../../game/internal/model/mistake/testdata/slips.txt", import.meta.url);
const [preface, ...entries] = readFileSync(path, "utf8").split("\n== ");

export const slips = entries.map((entry) => {
  const [name, ...lines] = entry.trimEnd().split("\n");
  const results = lines.filter((line) => line.startsWith("-- "));
  return { name, code: lines.filter((line) => !results.includes(line)).join("\n"), results };
});

/** Runs a slip, whose comments may give a call and an answer, and returns its error as the file writes it. */
export async function errorOf({ code }) {
  const setting = (name) => code.match(new RegExp(`^# ${name}: (.*)`, "m"))?.[1];
  const trials = setting("call") ? [{}, { call: setting("call") }] : [{}];
  const records = await run(code, { input: [setting("input") ?? ""], trials });
  const [, line, type, message] = only(records, "error")[0] ?? [];
  return `-- python ${line} ${type}: ${message}`.trimEnd();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const written = [preface];
  for (const slip of slips) {
    written.push([slip.name, slip.code, await errorOf(slip), ...slip.results.slice(1), ""].join("\n"));
  }
  writeFileSync(path, written.join("\n== "));
  process.exit();
}
