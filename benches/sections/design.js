// From theme entries, or none, to a finished 15 × 15.

import assert from "node:assert/strict";

import { bankWords, builtInPath, builtInScores, seeded, toRows } from "../support/inputs.js";
import { median, row, table } from "../support/report.js";
import { checkDesign, checkFill } from "../support/validate.js";
import { chromiumWorker } from "../support/workers.js";

const FLOOR = 50;
const BANK_SCORE = 60;
const CAP_SECONDS = 10;

/** @param {import("../support/workers.js").Browser} browser */
export async function design(browser) {
  const [scores, random] = [builtInScores(), seeded(1)];
  const good = [...scores].filter(([, score]) => score >= FLOOR).map(([word]) => word);
  const pair = () => {
    const length = 8 + random.below(8);
    return random.sample(good.filter((word) => word.length === length), 2);
  };
  const kinds = [
    { name: "Four theme entries", mostWords: 78, themes: Array.from({ length: 50 }, () => [...pair(), ...pair()]) },
    { name: "Themeless", mostWords: 72, themes: Array.from({ length: 10 }, () => []) },
  ];

  const worker = await chromiumWorker(browser);
  await worker.supply("FillList", builtInPath("fill"));
  await worker.supply("Bank", builtInPath("bank"));
  const bank = bankWords();
  for (const word of bank) scores.set(word, BANK_SCORE);
  const lists = { built_in: true, own: [], scores: {} };
  table("Kind", `Made within ${CAP_SECONDS} s`, "From the bank alone", "Median, ms", "Slowest that was made, ms");
  for (const { name, mostWords, themes } of kinds) {
    const times = [];
    let fromBank = 0;
    for (const [seed, theme] of themes.entries()) {
      const problem = { side: 15, style: "american", theme, themeless: true, min_score: FLOOR, wanted_score: BANK_SCORE, polish: true, wanted: 1 };
      const limits = { seconds: CAP_SECONDS };
      const { outcome, elapsed_ms } = await worker.order({ Design: { lists, problem, seed, limits } });
      const [draft] = outcome.Drafts.drafts;
      times.push(draft ? elapsed_ms : Infinity);
      if (!draft) continue;
      const [pattern, fill] = [toRows(draft.pattern), toRows(draft.fill.grid)];
      assert.equal(pattern.join("").replace(/[#.]/g, "").length, theme.join("").length);
      checkFill(pattern, fill, scores, FLOOR);
      assert.ok(fill.length === 15 && checkDesign(fill, theme, scores, FLOOR) <= mostWords, `${fill} has too many words.`);
      fromBank += Number(draft.fill.entries.every((/** @type {{word: string}} */ { word }) => bank.has(word) || theme.some((it) => it === word)));
    }
    const made = times.filter((ms) => ms <= CAP_SECONDS * 1e3);
    row(name, `${made.length} of ${themes.length}`, fromBank, median(times), Math.max(...made));
  }
  await worker.close();
}
