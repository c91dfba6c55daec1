// Puts like functions side by side in a WebAssembly module, which makes it a twentieth smaller gzipped.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./files.js";

const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

/**
 * Sorts a module's functions by name, and drops the names. wasm-opt's optimisations are not run: after
 * link-time optimisation they take under 1% off the gzipped size.
 * @param {string} path
 */
export function reordered(path) {
  const sorted = `${path}.sorted`;
  execFileSync(process.execPath, [WASM_OPT, path, "--reorder-functions-by-name", "--strip-debug", "--strip-producers", "-o", sorted]);
  const bytes = readFileSync(sorted);
  rmSync(sorted);
  return bytes;
}
