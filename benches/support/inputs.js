// The benchmarks' inputs, and grids to and from the worker's form.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../../scripts/package/files.js";

/** @typedef {Map<string, number>} Scores */

/** @param {string} path */
const lines = (path) =>
  readFileSync(path, "utf8")
    .split(/\r?\n/)
    .filter((line) => line !== "");

/** @param {string} text */
const spelling = (text) => text.normalize().toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @param {string} name */
export const builtInPath = (name) => join(ROOT, `static/words/${name}.txt`);

/** @param {string} name */
const builtInLines = (name) => lines(builtInPath(name)).filter((line) => !line.startsWith("#"));

export function sampleGrids(name = "grids") {
  const folder = join(ROOT, "benches/inputs", name);
  return readdirSync(folder)
    .sort()
    .map((file) => ({ name: file.replace(".txt", ""), path: join(folder, file), rows: lines(join(folder, file)) }));
}

/** @param {string} name */
export function sampleWords(name) {
  return lines(join(ROOT, `benches/inputs/lists/${name}.txt`)).map((line) => spelling(line.split("\t")[0] ?? ""));
}

export const offensiveWords = () => builtInLines("offensive");

/**
 * A list of `WORD;SCORE` lines.
 * @param {string} path
 */
export function listScores(path) {
  /** @type {Scores} */
  const scores = new Map();
  for (const [text = "", score] of lines(path).map((line) => line.split(";"))) {
    scores.set(spelling(text), Math.max(Number(score), scores.get(spelling(text)) ?? 0));
  }
  return scores;
}

/** The letters of each entry of the word bank. */
export function bankWords() {
  return new Set(builtInLines("bank").map((line) => (line.split("|")[0] ?? "").normalize("NFD").toUpperCase().replace(/[^A-Z]/g, "")));
}

/**
 * The wide list, as it is before the bank is put in front of it.
 * @returns {Scores}
 */
export function builtInScores() {
  let word = "";
  const entries = builtInLines("fill").map((line) => {
    const [ending = "", score = ""] = line.slice(1).split(";");
    word = word.slice(0, line.charCodeAt(0) - "0".charCodeAt(0)) + ending;
    return /** @type {const} */ ([word, parseInt(score)]);
  });
  return new Map(entries);
}

/**
 * Draws from a seeded linear congruential generator, by its high bits.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  const below = (/** @type {number} */ limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  /**
   * So many different items, in random order.
   * @template T
   * @param {T[]} items
   * @param {number} count
   */
  const sample = (items, count) =>
    items
      .map((item) => ({ item, key: below(2 ** 32) }))
      .sort((a, b) => a.key - b.key)
      .slice(0, count)
      .map(({ item }) => item);
  return { below, sample };
}

/** @param {number} side */
export const square = (side) => ({ rows: side, cols: side });

/** @param {string[]} rows */
export function toPattern(rows) {
  const cell = (/** @type {string} */ it) => (it === "#" ? "Block" : it === "." ? "Empty" : { Letter: it });
  return { size: { rows: rows.length, cols: rows[0]?.length }, cells: [...rows.join("")].map(cell) };
}

/**
 * A pattern or a grid of letters, as rows of text.
 * @param {{ size: { rows: number, cols: number }, cells: (string | { Letter: string })[] }} grid
 */
export function toRows({ size, cells }) {
  const symbols = cells.map((it) => (typeof it !== "string" ? it.Letter : ({ Block: "#", Empty: "." }[it] ?? it)));
  return Array.from({ length: size.rows }, (_, row) => symbols.slice(row * size.cols, (row + 1) * size.cols).join(""));
}
