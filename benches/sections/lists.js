// What a large list of the user's own costs, and whether memory creeps during a long search.

import assert from "node:assert/strict";

import { builtInPath, builtInScores, seeded, toPattern } from "../support/inputs.js";
import { figure, row, table } from "../support/report.js";
import { scratchFile } from "../support/tools.js";
import { chromiumWorker } from "../support/workers.js";

const SAMPLE_MS = 10_000;
const SAMPLES = 6;
/** An open square that is too large to fill or to rule out. */
const HARD_GRID = Array(9).fill(".".repeat(9));

/**
 * The built-in entries, and as many made of two short ones as it takes, in random order.
 * @param {number} count
 */
function largeList(count) {
  const [scores, random] = [builtInScores(), seeded(1)];
  const short = [...scores.keys()].filter((word) => word.length <= 7);
  const any = () => short[random.below(short.length)];
  while (scores.size < count) scores.set(`${any()}${any()}`, 30 + random.below(30));
  return random.sample([...scores], count).map(([word, score]) => `${word};${score}\n`).join("");
}

/**
 * The built-in list is put together for the first order that needs it, in that order's spelling.
 * @param {import("../support/workers.js").EngineWorker} worker
 */
async function indexingMs(worker) {
  const started = performance.now();
  await worker.order({ Advise: { lists: { built_in: true, own: [], scores: {} }, pattern: toPattern(["..."]), options: {} } });
  return performance.now() - started;
}

/** @param {import("../support/workers.js").Browser} browser */
export async function lists(browser) {
  table("List", "Load, ms", "Worker's memory, MB");
  const builtIn = await chromiumWorker(browser);
  const sendingMs = (await builtIn.load("FillList", builtInPath("fill"))) + (await builtIn.load("Bank", builtInPath("bank")));
  row("Built in", sendingMs + (await indexingMs(builtIn)), await builtIn.megabytes());
  await builtIn.close();

  const small = await withList(browser, 60_000);
  await small.close();
  const worker = await withList(browser, 600_000);
  await worker.supply("FillList", builtInPath("fill"));
  await worker.supply("Bank", builtInPath("bank"));
  await indexingMs(worker);
  const search = (/** @type {number} */ seconds) =>
    worker.order({
      Fill: {
        lists: { built_in: true, own: ["own"], scores: {} },
        pattern: toPattern(HARD_GRID),
        options: { min_score: 0 },
        seed: 1,
        limits: { seconds },
      },
    });
  const started = performance.now();
  await search(0);
  row("Merging that with the built-in list", performance.now() - started, await worker.megabytes());

  const reply = search((SAMPLES * SAMPLE_MS) / 1000);
  const samples = [];
  while (samples.length < SAMPLES) {
    await new Promise((resolve) => setTimeout(resolve, SAMPLE_MS));
    samples.push(figure(await worker.megabytes()));
  }
  assert.ok((await reply).outcome.Fill.Searching, "The hard search ended early.");
  console.log(`\nMemory every ${SAMPLE_MS / 1000} s of a hard search of the merged list: ${samples.join(", ")} MB.`);
  await worker.close();
}

/**
 * @param {import("../support/workers.js").Browser} browser
 * @param {number} count
 */
async function withList(browser, count) {
  const worker = await chromiumWorker(browser);
  const loadMs = await worker.load({ OwnList: "own" }, scratchFile("large-list.txt", largeList(count)));
  assert.equal((await worker.order({ Inspect: { list: "own" } })).outcome.List.words, count);
  row(`${figure(count)} entries`, loadMs, await worker.megabytes());
  return worker;
}
