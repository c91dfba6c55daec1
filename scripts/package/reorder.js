// Puts like functions side by side in a WebAssembly module, which makes it a twentieth smaller gzipped.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./files.js";

const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
const PASSES = ["--duplicate-function-elimination", "--reorder-locals", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/**
 * Sorts a module's functions by name, and drops the names. wasm-opt's slow passes are not run: after
 * link-time optimisation they take under 1% off the gzipped size.
 * @param {string} path
 */
export function reordered(path) {
  const sorted = `${path}.sorted`;
  // Without the hashes that end their names, the copies of a generic function stay in order of size.
  writeFileSync(sorted, readFileSync(path, "latin1").replace(/::h[0-9a-f]{16}/g, `::h${"0".repeat(16)}`), "latin1");
  execFileSync(process.execPath, [WASM_OPT, sorted, ...PASSES, "-o", sorted]);
  const bytes = readFileSync(sorted);
  rmSync(sorted);
  return bytes;
}
