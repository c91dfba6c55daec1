// The grid filler beside ingrid_core, on the list that ingrid_core bundles.

import assert from "node:assert/strict";

import { listScores, sampleGrids, toPattern, toRows } from "../support/inputs.js";
import { figure, geometricMean, mean, median, row, table } from "../support/report.js";
import { ingridList, ingridProgram, python, saved } from "../support/tools.js";
import { checkFill } from "../support/validate.js";
import { chromiumWorker, nativeWorker } from "../support/workers.js";

/** @typedef {import("../support/workers.js").Browser} Browser */
/** @typedef {import("../support/workers.js").EngineWorker} EngineWorker */
/** @typedef {{ ms: number, fill?: string[] | undefined, steps?: number }} Result `ms` is infinite at the cap. */

export const CAP_SECONDS = 10;
const SEEDS = [1, 2, 3, 4, 5];
/** A worker's clock ticks this seldom, so no time is taken as less. */
const TICK_MS = 0.1;
export const LIST = { OwnList: "peer" };

/**
 * @param {{ path: string, rows: string[] }} grid
 * @param {number} floor
 */
function runIngrid({ path, rows }, floor) {
  /** @type {{ stdout: string, stderr: string, wasKilled: boolean, wallMs: number, cpuMs: number, megabytes: number }} */
  const run = saved(["ingrid_core", rows, floor], () => {
    const command = [ingridProgram(), path, "--time", "--min-score", String(floor)];
    return python("timed", { command, seconds: CAP_SECONDS + 1 });
  });
  // It reports wall time. Whatever it spent waiting for a processor is taken off.
  const share = Math.min(1, run.cpuMs / run.wallMs);
  const [loadMs, fillMs] = [...run.stderr.matchAll(/([\d.]+)(s|ms|µs) /g)].map(
    ([, amount, unit]) => Number(amount) * (unit === "s" ? 1e3 : unit === "ms" ? 1 : 1e-3) * share,
  );
  assert.ok(fillMs !== undefined || run.wasKilled || run.stderr.includes("Unfillable"), run.stderr);
  const fill = fillMs === undefined ? undefined : run.stdout.trim().toUpperCase().split("\n");
  return { ...run, loadMs, fillMs, fill };
}

/**
 * @param {EngineWorker} worker
 * @param {string[]} rows
 * @param {{ floor: number, seed: number, polishSeconds?: number }} settings
 * @returns {Promise<Result>}
 */
export async function runOurs(worker, rows, { floor, seed, polishSeconds }) {
  const { outcome, elapsed_ms, steps } = await worker.order({
    Fill: {
      lists: { built_in: false, own: [LIST.OwnList], scores: {} },
      pattern: toPattern(rows),
      options: { min_score: floor, polish: polishSeconds !== undefined },
      seed,
      limits: { seconds: CAP_SECONDS, polish_seconds: polishSeconds },
    },
  });
  const { Filled, Searching } = outcome.Fill;
  return { ms: Searching ? Infinity : Math.max(elapsed_ms, TICK_MS), fill: Filled && toRows(Filled.grid), steps };
}

/**
 * A run for each seed, or until so many have reached the cap that the median has too.
 * @param {EngineWorker} worker
 * @param {string[]} rows
 */
async function runSeeds(worker, rows) {
  const results = [];
  for (const seed of SEEDS) {
    if (2 * results.filter(({ ms }) => ms === Infinity).length > SEEDS.length) break;
    results.push(await runOurs(worker, rows, { floor: 50, seed }));
  }
  return results;
}

/** @param {Browser} browser */
export async function fill(browser) {
  const list = ingridList();
  const scores = listScores(list);
  const grids = sampleGrids().map((grid) => ({ ...grid, peer: runIngrid(grid, 50) }));
  // It reports no time for a proof, so what it usually spends outside its search is taken off.
  const overheadMs = median(grids.flatMap(({ peer }) => (peer.fillMs ? [peer.cpuMs - peer.fillMs] : [])));

  const [wasm, native] = [await chromiumWorker(browser), nativeWorker()];
  await native.supply(LIST, list);
  await native.order({ Inspect: { list: LIST.OwnList } });
  const loadMs = await wasm.load(LIST, list);
  table("Grid", "Verdict", "ingrid_core, ms", "Chromium, ms", "Native, ms");
  const times = [];
  for (const { name, rows, peer } of grids) {
    const peerMs = peer.wasKilled ? Infinity : (peer.fillMs ?? Math.max(peer.cpuMs - overheadMs, TICK_MS));
    const theirs = { ms: peerMs > CAP_SECONDS * 1e3 ? Infinity : peerMs, fill: peer.fill };
    const [inChromium, natively] = [await runSeeds(wasm, rows), await runSeeds(native, rows)];
    const decided = [theirs, ...inChromium, ...natively].filter(({ ms }) => ms < Infinity);
    for (const { fill } of decided) if (fill) checkFill(rows, fill, scores, 50);
    const verdicts = new Set(decided.map(({ fill }) => (fill ? "filled" : "impossible")));
    assert.ok(verdicts.size < 2, `The verdicts on ${name} differ.`);
    for (const [seed, ours] of inChromium.entries()) {
      const twin = natively[seed];
      if (twin && twin.ms + ours.ms < Infinity) assert.deepEqual({ ...ours, ms: 0 }, { ...twin, ms: 0 });
    }

    const ms = (/** @type {Result[]} */ results) => results.map((result) => result.ms);
    const line = [theirs.ms, median(ms(inChromium)), median(ms(natively))];
    row(name, [...verdicts][0] ?? "unknown", ...line);
    times.push({ line, isFilled: verdicts.has("filled") });
  }
  summarise(times);
  console.log(`\nLoading the list: ingrid_core ${figure(median(grids.flatMap(({ peer }) => peer.loadMs ?? [])))} ms,`);
  console.log(`Chromium ${figure(loadMs)} ms. Peak memory: ingrid_core`);
  const peerMegabytes = Math.max(...grids.map(({ peer }) => peer.megabytes));
  console.log(`${figure(peerMegabytes)} MB, Chromium's worker ${figure(await wasm.megabytes())} MB.`);
  await Promise.all([wasm.close(), native.close()]);
}

/** @param {{ line: number[], isFilled: boolean }[]} times */
function summarise(times) {
  const columns = [0, 1, 2];
  const speed = (/** @type {typeof times} */ grids, /** @type {number} */ column) => {
    const ratios = grids.map(({ line }) => (line[0] ?? NaN) / (line[column] ?? NaN));
    return `${figure(geometricMean(ratios.filter((ratio) => ratio > 0 && ratio < Infinity)))}×`;
  };
  const filled = times.filter(({ isFilled }) => isFilled);
  row("Speed", "both decide", ...columns.map((column) => speed(times, column)));
  row("Speed", "both fill", ...columns.map((column) => speed(filled, column)));
  row("Not decided", "", ...columns.map((column) => times.filter(({ line }) => line[column] === Infinity).length));
}

/** @param {Browser} browser */
export async function score(browser) {
  const [list, floor] = [ingridList(), 30];
  const scores = listScores(list);
  const worker = await chromiumWorker(browser);
  await worker.supply(LIST, list);
  table("Grid", "ingrid_core", "Chromium, first fill", "Chromium, 0.5 s of polish");
  /** @type {number[][]} */
  const lines = [];
  for (const grid of sampleGrids().filter(({ name }) => /^(american|themed)-/.test(name))) {
    const scoreOf = (/** @type {{ fill?: string[] | undefined }} */ { fill }) =>
      fill ? checkFill(grid.rows, fill, scores, floor) : NaN;
    const [first, polished] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (const seed of SEEDS.slice(0, 3)) {
      first.push(scoreOf(await runOurs(worker, grid.rows, { floor, seed })));
      polished.push(scoreOf(await runOurs(worker, grid.rows, { floor, seed, polishSeconds: 0.5 })));
    }
    const line = [scoreOf(runIngrid(grid, floor)), median(first), median(polished)];
    row(grid.name, ...line.map((value) => (Number.isNaN(value) ? "no fill" : value.toFixed(2))));
    lines.push(line);
  }
  const overall = (/** @type {number} */ column) => mean(lines.flatMap((line) => line[column] || [])).toFixed(2);
  row("Mean", ...[0, 1, 2].map(overall));
  await worker.close();
}
