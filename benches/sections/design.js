// From theme entries, a topic, a list or nothing, to a finished 15 × 15.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

import { bankWords, builtInPath, builtInScores, sampleWords, seeded, toRows } from "../support/inputs.js";
import { median, row, table } from "../support/report.js";
import { checkDesign, isCustomary } from "../support/validate.js";
import { chromiumWorker } from "../support/workers.js";

const FLOOR = 50;
const BANK_SCORE = 60;
const CAP_SECONDS = 10;
const MOST_BLOCKS = 44;
const TOPICS = ["Birds", "Christmas", "Cooking", "Cricket", "Dinosaurs", "Gardening", "Shakespeare", "Space", "Weather", "Weddings"];

/** @param {string} entry */
const spelt = (entry) => entry.normalize("NFD").toUpperCase().replace(/[^A-Z]/g, "");

/**
 * A worker with the built-in list, and a way to ask it for one checked grid.
 * @param {import("../support/workers.js").Browser} browser
 */
async function designer(browser) {
  const worker = await chromiumWorker(browser);
  await worker.supply("FillList", builtInPath("fill"));
  await worker.supply("Bank", builtInPath("bank"));
  const [scores, bank] = [builtInScores(), bankWords()];
  /** @param {{theme?: string[], words?: string[], are_words_own?: boolean, style?: string, seed: number, mostWords: number}} asked */
  const make = async ({ theme = [], words = [], are_words_own = false, style = "american", seed, mostWords }) => {
    const [wanted, isLattice] = [[...theme, ...words].map(spelt), style === "british"];
    const problem = { side: 15, style, theme, words, are_words_own, themeless: wanted.length === 0, min_score: FLOOR, wanted_score: BANK_SCORE, polish: true, wanted: 1 };
    const lists = { built_in: true, spelling: style, own: [], scores: {} };
    const { outcome, elapsed_ms } = await worker.order({ Design: { lists, problem, seed, limits: { seconds: CAP_SECONDS } } });
    const [draft] = outcome.Drafts.drafts;
    if (!draft) return undefined;
    const rows = toRows(draft.fill.grid);
    const entries = checkDesign(rows, wanted, (word) => bank.has(word) || (scores.get(word) ?? 0) >= FLOOR, isLattice);
    assert.ok(rows.length === 15 && entries.length <= mostWords, `${rows} has too many words.`);
    assert.ok(isLattice || rows.join("").replace(/[^#]/g, "").length <= MOST_BLOCKS, `${rows} has too many blocks.`);
    assert.ok(theme.every((entry) => entries.includes(spelt(entry))), `${rows} lacks a theme entry.`);
    const placed = entries.filter((word) => wanted.includes(word)).length;
    return { rows, placed, ms: elapsed_ms, isFromBank: entries.every((word) => bank.has(word) || wanted.includes(word)) };
  };
  return { make, close: worker.close, good: [...scores].filter(([, score]) => score >= FLOOR).map(([word]) => word) };
}

/** @param {import("../support/workers.js").Browser} browser */
export async function design(browser) {
  const [{ make, close, good }, random] = [await designer(browser), seeded(1)];
  const pair = () => {
    const length = 8 + random.below(8);
    return random.sample(good.filter((word) => word.length === length), 2);
  };
  const typed = readFileSync(new URL("../inputs/themes.txt", import.meta.url), "utf8").trim().split("\n");
  const kinds = [
    { name: "Two pairs of entries", mostWords: 78, themes: Array.from({ length: 50 }, () => [...pair(), ...pair()]) },
    { name: "As people give them", mostWords: 78, themes: typed.map((line) => line.split(" | ")) },
    { name: "Themeless", mostWords: 72, themes: Array.from({ length: 10 }, () => []) },
  ];
  table("Kind", `Made within ${CAP_SECONDS} s`, "From the bank alone", "In the customary layout", "Median, ms", "Slowest that was made, ms");
  for (const { name, mostWords, themes } of kinds) {
    const made = [];
    for (const [seed, theme] of themes.entries()) {
      const grid = await make({ theme, seed, mostWords });
      if (grid && grid.ms <= CAP_SECONDS * 1e3) made.push({ ...grid, isCustomary: isCustomary(grid.rows, theme.map(spelt)) });
    }
    const times = made.map((it) => it.ms);
    const [fromBank, customary] = [made.filter((it) => it.isFromBank), made.filter((it) => it.isCustomary)];
    row(name, `${made.length} of ${themes.length}`, fromBank.length, customary.length, median(themes.map((_, at) => times[at] ?? Infinity)), Math.max(...times));
  }
  await close();
}

/** @param {import("../support/workers.js").Browser} browser */
export async function topics(browser) {
  const { make, close } = await designer(browser);
  const builtIn = readFileSync(builtInPath("topics"), "utf8").split("\n= ").map((topic) => topic.trim().split("\n").map((line) => line.split(" | ")[0] ?? ""));
  const files = readdirSync(new URL("../inputs/lists", import.meta.url)).map((file) => file.replace(".txt", ""));
  const lists = [
    ...files.map((name) => ({ name, words: sampleWords(name), are_words_own: true })),
    ...TOPICS.map((name) => ({ name, words: builtIn.find(([it]) => it === name)?.slice(1) ?? [], are_words_own: false })),
  ];
  table("List or topic", "Words", "British", "American");
  for (const [seed, { name, ...list }] of lists.entries()) {
    const grids = [await make({ ...list, style: "british", seed, mostWords: 32 }), await make({ ...list, seed, mostWords: 80 })];
    assert.ok(grids.every((grid) => grid?.isFromBank ?? true), `${name} has an entry from outside the bank.`);
    row(name, list.words.length, ...grids.map((grid) => grid?.placed ?? 0));
  }
  await close();
}
