// Cargo's runner for the host's test as wasm. The test can print, and has no clock, randomness or other import.
import { readFileSync } from "node:fs";

const print = (text, length) => console.log(Buffer.from(instance.exports.memory.buffer, text, length).toString());
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { runner: { print } });
process.exitCode = instance.exports.main(0, 0);
