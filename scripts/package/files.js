// Where things are, and how they are read.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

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
