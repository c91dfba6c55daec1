// Hard grids on one worker, and on as many as the page would use here.

import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { listScores, sampleGrids } from "../support/inputs.js";
import { figure, geometricMean, median, row, table } from "../support/report.js";
import { ingridList } from "../support/tools.js";
import { checkFill } from "../support/validate.js";
import { chromiumWorker } from "../support/workers.js";
import { CAP_SECONDS, LIST, runOurs } from "./fill.js";

const HARD_SAMPLES = ["mini-03", "mini-04", "themeless-03", "themeless-04", "themeless-08"];
const SEEDS = [10, 20, 30, 40, 50, 60, 70];
const FLOOR = 50;
// These two follow src/job/race.rs.
const HARD_MS = 100;
const WORKERS = Math.min(4, Math.max(2, availableParallelism() - 1));

/**
 * The first verdict of the workers, and how long it took from the first one's start.
 * @param {Awaited<ReturnType<typeof chromiumWorker>>[]} workers
 * @param {string[]} rows
 * @param {number} seed
 */
async function firstVerdict(workers, rows, seed) {
  let isOver = false;
  const runs = workers.map(async (worker, rival) => {
    const started = performance.now();
    if (rival > 0) await sleep(HARD_MS);
    if (isOver) return { ms: Infinity };
    const lateMs = performance.now() - started;
    const result = await runOurs(worker, rows, { floor: FLOOR, seed: seed + rival });
    return { ...result, ms: lateMs + result.ms };
  });
  const first = await Promise.race(runs);
  isOver = true;
  await Promise.all([...workers.map((worker) => worker.stop()), ...runs]);
  return first;
}

/** @param {import("../support/workers.js").Browser} browser */
export async function race(browser) {
  const list = ingridList();
  const scores = listScores(list);
  const workers = await Promise.all(Array.from({ length: WORKERS }, () => chromiumWorker(browser)));
  for (const worker of workers) await worker.supply(LIST, list);
  const grids = [...sampleGrids().filter(({ name }) => HARD_SAMPLES.includes(name)), ...sampleGrids("open-grids")];

  table("Grid", "One worker, ms", `${WORKERS} workers, ms`);
  /** @type {number[][]} */
  const hardRuns = [];
  for (const { name, rows } of grids) {
    /** @type {number[][]} */
    const runs = [];
    for (const seed of SEEDS) {
      const results = [await firstVerdict(workers.slice(0, 1), rows, seed), await firstVerdict(workers, rows, seed)];
      for (const result of results) if ("fill" in result && result.fill) checkFill(rows, result.fill, scores, FLOOR);
      runs.push(results.map(({ ms }) => ms));
      if (runs.length === 2 && runs.flat().every((ms) => ms === Infinity)) break;
    }
    const medians = [0, 1].map((column) => median(runs.map((run) => run[column] ?? NaN)));
    row(name, ...medians);
    if (Math.max(...medians) > HARD_MS && Math.min(...medians) < Infinity) hardRuns.push(...runs);
  }
  const overall = [0, 1].map((column) => geometricMean(hardRuns.map((run) => Math.min(run[column] ?? NaN, CAP_SECONDS * 1e3))));
  row(`Geometric mean of ${figure(hardRuns.length)} runs, on the grids over ${HARD_MS} ms that fill`, ...overall);
  await Promise.all(workers.map((worker) => worker.close()));
}
