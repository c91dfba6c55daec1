// Checks results from their letters alone. Nothing here is shared with the engines.

import assert from "node:assert/strict";

/** @typedef {import("./inputs.js").Scores} Scores */

/** @type {[number, number][]} */
const NEIGHBOURS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
/** @type {[number, number][]} */
const DIRECTIONS = [...NEIGHBOURS, [1, 1], [1, -1], [-1, 1], [-1, -1]];

/** @param {string[]} rows */
const columns = (rows) => [...(rows[0] ?? "")].map((_, col) => rows.map((row) => row[col]).join(""));

/** @param {string[]} lines */
const runs = (lines) => lines.flatMap((line) => line.split("#")).filter((run) => run !== "");

/** @param {string[]} rows */
const entries = (rows) => runs([...rows, ...columns(rows)]).filter((run) => run.length > 1);

/**
 * How many groups of touching cells there are.
 * @param {string[]} rows
 */
function pieces(rows) {
  const unseen = rows.map((row) => [...row].map((cell) => cell !== "#"));
  let count = 0;
  for (const [top, line] of unseen.entries()) {
    while (line.includes(true)) {
      count += 1;
      /** @type {[number, number][]} */
      const queue = [[top, line.indexOf(true)]];
      for (const [row, col] of queue) {
        const cells = unseen[row];
        if (!cells?.[col]) continue;
        cells[col] = false;
        for (const [down, across] of NEIGHBOURS) queue.push([row + down, col + across]);
      }
    }
  }
  return count;
}

/**
 * The complete entries that only their crossings spell: each letter is also in a complete entry
 * that must have been typed, because it has a letter that is in no other.
 * @param {string[]} pattern
 */
function byProducts(pattern) {
  const width = pattern[0]?.length ?? 0;
  /** @type {(lines: string[], cell: (line: number, at: number) => number) => {word: string, cells: number[]}[]} */
  const complete = (lines, cell) =>
    lines.flatMap((text, line) =>
      [...text.matchAll(/[^#]{2,}/g)]
        .filter(([word]) => !word.includes("."))
        .map(({ 0: word, index }) => ({ word, cells: [...word].map((_, at) => cell(line, index + at)) })),
    );
  const whole = [
    ...complete(pattern, (row, col) => row * width + col),
    ...complete(columns(pattern), (col, row) => row * width + col),
  ];
  const typed = whole.filter(({ cells }) => cells.some((cell) => whole.filter((it) => it.cells.includes(cell)).length === 1));
  const typedCells = new Set(typed.flatMap(({ cells }) => cells));
  return whole.filter((it) => !typed.includes(it) && it.cells.every((cell) => typedCells.has(cell))).map(({ word }) => word);
}

/**
 * Throws unless `fill` is a valid fill of `pattern`. Gives the mean score of the entries put in.
 * @param {string[]} pattern
 * @param {string[]} fill
 * @param {Scores} scores
 * @param {number} floor
 */
export function checkFill(pattern, fill, scores, floor) {
  assert.match(fill.join("/"), new RegExp(`^${pattern.join("/").replaceAll(".", "[A-Z0-9]")}$`));
  const [slots, words] = [entries(pattern), entries(fill)];
  assert.equal(new Set(words).size, words.length, `An entry is repeated in ${fill}.`);
  for (const word of byProducts(pattern)) assert.ok((scores.get(word) ?? -1) >= floor, `${word} was not typed in ${fill}.`);
  const added = words.filter((_, at) => slots[at]?.includes(".")).map((word) => scores.get(word) ?? -1);
  assert.ok(Math.min(...added) >= floor, `An entry is unlisted or under the floor in ${fill}.`);
  return added.reduce((sum, score) => sum + score) / added.length;
}

/**
 * Throws unless a designed grid is symmetrical, in one piece, free of walls of blocks, checked as its
 * style requires, and has only the wanted words and listed ones, each once. Returns its entries.
 * @param {string[]} rows
 * @param {string[]} wanted
 * @param {(word: string) => boolean} isListed
 * @param {boolean} isLattice
 */
export function checkDesign(rows, wanted, isListed, isLattice) {
  const words = entries(rows);
  assert.equal(new Set(words).size, words.length, `An entry is repeated in ${rows}.`);
  for (const word of words) assert.ok(word.length >= 3 && (wanted.includes(word) || isListed(word)), `${word} is not allowed in ${rows}.`);
  const blocks = rows.map((row) => row.replace(/[^#]/g, "."));
  const mirrored = blocks.map((row) => [...row].toReversed().join(""));
  assert.ok([mirrored, mirrored.toReversed()].some((it) => String(it) === String(blocks)), `${rows} is not symmetrical.`);
  assert.equal(pieces(rows), 1, `${rows} is in pieces.`);
  for (const lines of [blocks, columns(blocks)]) {
    for (const [at, line] of lines.entries()) {
      const beside = (/** @type {number} */ cell) => `${lines[at - 1]?.[cell] ?? "#"}${lines[at + 1]?.[cell] ?? "#"}`;
      const checks = [...line].map((cell, index) => (cell === "#" ? "#" : beside(index) === "##" ? "u" : "c")).join("");
      const isWeak = (/** @type {string} */ run) => run.length > 1 && (run.includes("uu") || 2 * run.replaceAll("u", "").length < run.length);
      assert.ok(isLattice ? !checks.split("#").some(isWeak) : !checks.includes("u"), `${rows} has too many unchecked cells.`);
      const hasSquare = [...line].some((_, cell) => line.startsWith("##", cell) && lines[at + 1]?.startsWith("##", cell));
      assert.ok(isLattice || !(line.includes("#####") || hasSquare), `${rows} has a wall of blocks.`);
    }
  }
  return words;
}

/**
 * Whether the theme lies across in mirrored pairs, with no other across entry longer than any of it.
 * @param {string[]} rows
 * @param {string[]} theme
 */
export function isCustomary(rows, theme) {
  const across = runs(rows);
  const shortest = Math.min(...theme.map((entry) => entry.length));
  const fits = (/** @type {string} */ entry, /** @type {number} */ at) => (theme.includes(entry) ? theme.includes(across.at(-1 - at) ?? "") : entry.length <= shortest);
  return theme.every((entry) => across.includes(entry)) && across.every(fits);
}

/**
 * The listed words in a freeform crossword, and what keeps it from being valid, if anything does.
 * @param {string[]} rows
 * @param {string[]} words
 */
export function judgeCrossword(rows, words) {
  const [found, listed] = [entries(rows), new Set(words)];
  const placed = new Set(found.filter((run) => listed.has(run))).size;
  const fault = placed < found.length ? "stray runs" : pieces(rows) > 1 ? "islands" : "";
  return { placed, fault };
}

/**
 * Every place of a word, as its cells, by trying each cell and direction. A palindrome counts once.
 * @param {string[]} rows
 * @param {string} word
 */
export function scanFor(rows, word) {
  const places = new Map();
  for (const [row, line] of rows.entries()) {
    for (let col = line.indexOf(word.charAt(0)); col >= 0; col = line.indexOf(word.charAt(0), col + 1)) {
      for (const [down, across] of DIRECTIONS) {
        let at = 1;
        while (at < word.length && rows[row + at * down]?.[col + at * across] === word[at]) at += 1;
        if (at < word.length) continue;
        const cells = [...word].map((_, step) => `${row + step * down},${col + step * across}`).sort();
        places.set(cells.join(" "), cells);
      }
    }
  }
  return /** @type {string[][]} */ ([...places.values()]);
}

/**
 * The words that a word search has just once, and its offensive words. Neither counts what lies
 * inside a longer listed word.
 * @param {string[]} rows
 * @param {string[]} words
 * @param {string[]} offensive
 */
export function judgeWordSearch(rows, words, offensive) {
  const listed = words.flatMap((word) => scanFor(rows, word).map((cells) => ({ word, cells })));
  const apart = (/** @type {string} */ word) =>
    scanFor(rows, word).filter(
      (cells) => !listed.some((other) => other.word !== word && cells.every((cell) => other.cells.includes(cell))),
    );
  return {
    placed: words.filter((word) => apart(word).length === 1).length,
    rude: offensive.filter((word) => !words.includes(word) && apart(word).length > 0).length,
  };
}
