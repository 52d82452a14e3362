// Compresses its input to its output. Usage: node zstandard.js LEVEL
import { buffer } from "node:stream/consumers";
import zstandard from "@bokuweb/zstd-wasm";

await zstandard.init();
process.stdout.write(zstandard.compress(await buffer(process.stdin), Number(process.argv[2])));
