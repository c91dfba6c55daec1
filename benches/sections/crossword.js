// The freeform builder beside genxword and crossword-layout-generator, with a second each.

import assert from "node:assert/strict";

import { builtInScores, sampleWords, seeded, square } from "../support/inputs.js";
import { figure, median, row, table } from "../support/report.js";
import { layoutGeneratorSource, python, saved } from "../support/tools.js";
import { judgeCrossword } from "../support/validate.js";
import { chromiumWorker } from "../support/workers.js";

const SEEDS = [1, 2, 3];
/** Each list's tight board. */
const SIDES = {
  planets: 10,
  elements: 16,
  spanish: 15,
  german: 15,
  countries: 18,
  biology: 20,
  states: 27,
  animals: 23,
  "common-a": 30,
  "common-b": 30,
};

/**
 * Its own entry point chooses the board and tries once, so its parts are called with our board, on
 * one shuffle of the words after another. A valid layout beats any other.
 * @param {{ words: string[], side: number, seed: number }} job
 */
function runLayoutGenerator({ words, side, seed }) {
  const parts = "return { initTable, generateTable, removeIsolatedWords };";
  const peer = new Function("console", `${layoutGeneratorSource()}\n${parts}`)({ log() {} });
  const [random, started] = [seeded(seed), process.cpuUsage()];
  let best = { rows: [""], merit: -1 };
  while (process.cpuUsage(started).user < 1e6) {
    const answers = random.sample(words, words.length).map((answer) => ({ answer }));
    const layout = peer.generateTable(peer.initTable(side, side), side, side, answers, [0.7, 0.15, 0.1, 0.05]);
    /** @type {string[][]} */
    const cells = peer.removeIsolatedWords(layout).table;
    const rows = cells.map((line) => line.join("").replaceAll("-", "#"));
    const { placed, fault } = judgeCrossword(rows, words);
    const merit = placed + (fault ? 0 : words.length);
    if (merit > best.merit) best = { rows, merit };
  }
  return best.rows;
}

/**
 * The count of a valid layout, and the time that it took.
 * @param {import("../support/workers.js").EngineWorker} worker
 * @param {{ words: string[], side: number, seed: number }} job
 * @param {number} seconds
 */
async function runOurs(worker, { words, side, seed }, seconds) {
  const plain = words.map((word) => ({ letters: [...word], must_have: false, apart: false }));
  const problem = { words: plain, size: square(side), avoid: [] };
  const { outcome, elapsed_ms } = await worker.order({ Build: { problem, seed, limits: { seconds } } });
  const cells = Array.from({ length: side }, () => Array(side).fill("#"));
  for (const [index, word] of words.entries()) {
    const place = outcome.Layout.layout.places[index].Ok;
    for (const [at, letter] of place ? [...word].entries() : []) {
      const [down, across] = place.direction === "S" ? [at, 0] : [0, at];
      const [line, col] = [cells[place.start.row + down], place.start.col + across];
      assert.ok(line && ["#", letter].includes(line[col]), `${word} clashes or leaves the board.`);
      line[col] = letter;
    }
  }
  const { placed, fault } = judgeCrossword(cells.map((line) => line.join("")), words);
  assert.equal(fault, "");
  return { placed, ms: elapsed_ms };
}

/** @param {import("../support/workers.js").Browser} browser */
export async function crossword(browser) {
  const worker = await chromiumWorker(browser);
  table("List", "Words", "Board", "genxword", "crossword-layout-generator", "Chromium");
  for (const [name, side] of Object.entries(SIDES)) {
    const words = sampleWords(name);
    const jobs = SEEDS.map((seed) => ({ words, side, seed }));
    const middle = (/** @type {string[][]} */ layouts) => {
      const judged = layouts.map((rows) => judgeCrossword(rows, words)).sort((a, b) => a.placed - b.placed);
      const { placed, fault } = judged[judged.length >> 1] ?? { placed: 0, fault: "" };
      return fault ? `${placed}, with ${fault}` : placed;
    };
    const genxword = jobs.map((job) => saved(["genxword", job], () => python("crossword", job)));
    const generator = jobs.map((job) => saved(["crossword-layout-generator", job], () => runLayoutGenerator(job)));
    const ours = [];
    for (const job of jobs) ours.push((await runOurs(worker, job, 1)).placed);
    row(name, words.length, side, middle(genxword), middle(generator), median(ours));
  }
  await worker.close();

  const everyday = [...builtInScores()].filter(([word, score]) => score >= 60 && word.length <= 10);
  const job = { words: seeded(1).sample(everyday, 2000).map(([word]) => word), side: 100, seed: 1 };
  const fresh = await chromiumWorker(browser);
  console.log("\n2,000 words on 100 × 100:\n");
  table("Time, ms", "Words placed", "Worker's memory, MB");
  for (const seconds of [0.1, 1, 10]) {
    const { placed, ms } = await runOurs(fresh, job, seconds);
    row(figure(ms), placed, await fresh.megabytes());
  }
  await fresh.close();
}
