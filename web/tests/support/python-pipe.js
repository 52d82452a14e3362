// Lets Go's tests use the page's Python: a request on each line of input, and its trace as a line of JSON.
import { createInterface } from "node:readline";
import { runner } from "./python.js";

for await (const request of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await runner.run(request)));
}
process.exit();
