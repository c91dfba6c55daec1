// Making word searches beside word-search-generator, and solving them beside a word-by-word scan.

import assert from "node:assert/strict";

import { builtInPath, builtInScores, offensiveWords, sampleWords, seeded, square, toRows } from "../support/inputs.js";
import { median, row, table } from "../support/report.js";
import { python, saved } from "../support/tools.js";
import { judgeWordSearch, scanFor } from "../support/validate.js";
import { chromiumWorker } from "../support/workers.js";

/** @typedef {import("../support/workers.js").Browser} Browser */

const SEEDS = [1, 2, 3, 4, 5];
const SIDES = { elements: 12, countries: 14, animals: 17 };
const DIRECTIONS = ["E", "SE", "S", "SW", "W", "NW", "N", "NE"];
/** Few enough that they all fit along the rows: 5,000 on the largest grid. */
const CELLS_PER_WORD = 50;

/** @param {Browser} browser */
export async function hide(browser) {
  const offensive = offensiveWords();
  const worker = await chromiumWorker(browser);
  await worker.supply("Offensive", builtInPath("offensive"));
  table("List", "Words", "Board", "word-search-generator", "Its grids with a rude word", "Chromium", "Chromium, ms");
  for (const [name, side] of Object.entries(SIDES)) {
    const words = sampleWords(name);
    const letters = words.map((word) => [...word]);
    const problem = { words: letters, size: square(side), directions: DIRECTIONS, overlap: "allow", message: [] };
    const theirs = [];
    const ours = [];
    const times = [];
    for (const seed of SEEDS) {
      const job = { words, side, seed };
      theirs.push(judgeWordSearch(saved(["word-search-generator", job], () => python("word_search", job)), words, offensive));
      const { outcome, elapsed_ms } = await worker.order({ Hide: { problem, seed, limits: { seconds: 1 } } });
      const { placed, rude } = judgeWordSearch(toRows(outcome.Hiding.grid), words, offensive);
      assert.equal(rude, 0);
      ours.push(placed);
      times.push(elapsed_ms);
    }
    const rudeGrids = `${theirs.filter(({ rude }) => rude > 0).length} of ${SEEDS.length}`;
    row(name, words.length, side, median(theirs.map(({ placed }) => placed)), rudeGrids, median(ours), median(times));
  }
  await worker.close();
}

/** @param {Browser} browser */
export async function solve(browser) {
  const random = seeded(1);
  const everyday = [...builtInScores()].filter(([word, score]) => score >= 60 && /^.{5,10}$/.test(word));
  const worker = await chromiumWorker(browser);
  table("Grid", "Words", "Chromium, ms", "Word-by-word scan, ms");
  for (const side of [50, 100, 200, 500]) {
    const words = random.sample(everyday, side ** 2 / CELLS_PER_WORD).map(([word]) => word);
    const rows = gridOf(words, side, random);
    const times = [];
    let found = [];
    while (times.length < 3) {
      const { outcome, elapsed_ms } = await worker.order({ Solve: { text: rows.join("\n"), words: words.join("\n") } });
      found = outcome.Solved.Ok.search.words;
      times.push(elapsed_ms);
    }
    const started = performance.now();
    const scanned = words.map((word) => scanFor(rows, word).length);
    const scanMs = performance.now() - started;
    assert.deepEqual(found.map((/** @type {[string, string, unknown[]]} */ [, , places]) => places.length), scanned);
    row(`${side} × ${side}`, words.length, median(times), scanMs);
  }
  await worker.close();
}

/**
 * Letters drawn from the words, with the words written along the rows.
 * @param {string[]} words
 * @param {number} side
 * @param {ReturnType<typeof seeded>} random
 */
function gridOf(words, side, random) {
  const letters = words.join("");
  return Array.from({ length: side }, (_, row) => {
    const own = words.filter((_, at) => at % side === row).join("");
    const filler = Array.from({ length: side }, () => letters[random.below(letters.length)]);
    return (own + filler.join("")).slice(0, side);
  });
}
