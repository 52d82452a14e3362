import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { dist } from "./host.js";

// The hand-in codes of a made-up class, one to a line. A part is a lesson, "unit=week", or another that classtest.Work takes.
export function classCodes(pupils, ...parts) {
  const args = ["run", "./game/internal/model/gradebook/classtest/codes", String(pupils), ...parts];
  return execFileSync("go", args, { cwd: join(dist, ".."), encoding: "utf8", maxBuffer: Infinity });
}

export async function pasteCodes(game, codes) {
  await game.node("class-text").getByRole("textbox").fill(codes);
  await game.node("class-read").click();
  await game.node("class-table").waitFor();
}
