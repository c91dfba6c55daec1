// Where things are, and not making them twice.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const BUNDLE = join(ROOT, "target/bundle");

/**
 * Text with LF line ends. A browser gives a page's scripts those before it checks their hashes.
 * @param {string} text
 */
export function withUnixLineEnds(text) {
  return text.replace(/\r\n?/g, "\n");
}

/**
 * A file's text, the same however it was checked out.
 * @param {string} path From the project's root.
 */
export function source(path) {
  return withUnixLineEnds(readFileSync(join(ROOT, path), "utf8"));
}

/**
 * @param {(string | Buffer)[]} contents
 * @param {"hex" | "base64"} encoding
 */
export function digest(contents, encoding = "hex") {
  return contents.reduce((hash, part) => hash.update(part), createHash("sha256")).digest(encoding);
}

/**
 * Calls `make` unless it last ran to its end with the same inputs.
 * @param {string} name
 * @param {(string | Buffer)[]} inputs
 * @param {() => void | Promise<void>} make
 */
export async function remakeIfChanged(name, inputs, make) {
  const [stamp, current] = [join(BUNDLE, `${name}.stamp`), digest(inputs)];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  mkdirSync(BUNDLE, { recursive: true });
  await make();
  writeFileSync(stamp, current);
}
