// Puts like functions side by side in a WebAssembly module, which makes it nearly a tenth smaller gzipped.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "./files.js";
import { byLikeness } from "./likeness.js";

const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
const HEADER_BYTES = 8;
const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];

/**
 * The number that starts at a place, and the place after it.
 * @param {Buffer} bytes
 * @param {number} at
 * @returns {[number, number]}
 */
function numberAt(bytes, at) {
  const byte = bytes.readUInt8(at);
  if (byte < 128) return [byte, at + 1];
  const [rest, end] = numberAt(bytes, at + 1);
  return [byte - 128 + 128 * rest, end];
}

/**
 * @param {number} number
 * @returns {number[]}
 */
function encoded(number) {
  return number < 128 ? [number] : [128 + (number % 128), ...encoded(number >> 7)];
}

/** @param {number[]} bytes */
function sized(bytes) {
  return [...encoded(bytes.length), ...bytes];
}

/** @param {Buffer} module */
function functionBodies(module) {
  let [length, at] = [0, HEADER_BYTES];
  while (module[at + length] !== CODE_SECTION) [length, at] = numberAt(module, at + length + 1);
  [, at] = numberAt(module, at + length + 1);
  const [count, first] = numberAt(module, at);
  at = first;
  return Array.from({ length: count }, () => {
    [length, at] = numberAt(module, at);
    return module.subarray(at, (at += length));
  });
}

/**
 * A section that names each function after its place in an order, since wasm-opt can sort by name.
 * @param {number[]} order
 * @param {number} imported
 */
function namesInOrder(order, imported) {
  /** @type {number[][]} */
  const names = [];
  order.forEach((body, place) => {
    names[body] = [...encoded(imported + body), ...sized([...Buffer.from(`f${String(place).padStart(6, "0")}`)])];
  });
  const contents = [...sized([...Buffer.from("name")]), FUNCTION_NAMES, ...sized([...encoded(order.length), ...names.flat()])];
  return Buffer.from([CUSTOM_SECTION, ...sized(contents)]);
}

/**
 * @param {Buffer} module
 * @param {string[]} passes
 * @param {string} path A file to work in.
 */
function afterPasses(module, passes, path) {
  writeFileSync(path, module);
  execFileSync(process.execPath, [WASM_OPT, path, ...passes, "--strip-debug", "--strip-producers", "-o", path]);
  const bytes = readFileSync(path);
  rmSync(path);
  return bytes;
}

/**
 * A module with like functions together, and no names. wasm-opt's slow passes are not run: after
 * link-time optimisation they take under 1% off the gzipped size.
 * @param {string} path
 */
export function reordered(path) {
  const scratch = `${path}.sorted`;
  // Without the hashes that end their names, the copies of a generic function stay in order of size.
  const named = Buffer.from(readFileSync(path, "latin1").replace(/::h[0-9a-f]{16}/g, `::h${"0".repeat(16)}`), "latin1");
  const module = afterPasses(named, ["--duplicate-function-elimination", "--reorder-locals", "--reorder-functions-by-name"], scratch);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(module))).filter((it) => it.kind === "function").length;
  const names = namesInOrder(byLikeness(functionBodies(module)), imported);
  return afterPasses(Buffer.concat([module, names]), ["--reorder-functions-by-name"], scratch);
}
