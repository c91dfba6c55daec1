// Codewords from the bank alone, and round a list.

import assert from "node:assert/strict";

import { bankWords, builtInPath, sampleWords, toRows } from "../support/inputs.js";
import { median, row, table } from "../support/report.js";
import { checkDesign } from "../support/validate.js";
import { chromiumWorker } from "../support/workers.js";

/** @param {import("../support/workers.js").Browser} browser */
export async function codeword(browser) {
  const [worker, bank] = [await chromiumWorker(browser), bankWords()];
  await worker.supply("Bank", builtInPath("bank"));
  const elements = sampleWords("elements").map((word) => word.toUpperCase());
  table("Side", "List", "Made", "Median, ms", "Slowest, ms", "Median of the list's words in", "Needing a given letter", "Patterns");
  for (const [words, count] of /** @type {[string[], number][]} */ ([[[], 100], [elements, 10]])) {
    for (const side of [11, 13, 15]) {
      const made = [];
      for (let seed = 0; seed < count; seed += 1) {
        const { outcome, elapsed_ms } = await worker.order({ Codeword: { problem: { side, words }, seed } });
        const rows = toRows(outcome.Codeword.grid);
        const placed = checkDesign(rows, words, (word) => bank.has(word), true).filter((word) => words.includes(word));
        assert.equal(new Set(rows.join("").replaceAll("#", "")).size, 26, `${rows} lacks a letter.`);
        made.push({ ms: elapsed_ms, placed: placed.length, needed: outcome.Codeword.needed, pattern: rows.join("").replace(/[A-Z]/g, ".") });
      }
      const [times, patterns] = [made.map((it) => it.ms), new Set(made.map((it) => it.pattern))];
      const [placed, needing] = [median(made.map((it) => it.placed)), made.filter((it) => it.needed.length > 0)];
      row(side, words.length, count, median(times), Math.max(...times), placed, needing.length, patterns.size);
    }
  }
  await worker.close();
}
