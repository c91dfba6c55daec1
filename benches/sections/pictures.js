// Reading other people's photographs and screenshots, which GRIDWRIGHT_CORPUS has under pictures/.

import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../../scripts/package/files.js";
import { figure, median, row, table } from "../support/report.js";
import { run } from "../support/tools.js";
import { photo } from "./photo.js";

/**
 * @typedef {{ kind?: string, grid: string[], words: string[], doubtful: { row: number, col: number }[] }} Report
 * @typedef {{ name: string, grid: string[], words: string[], read: Report, ms: number }} Trial
 */

/** @param {import("playwright-core").Browser} browser */
export async function pictures(browser) {
  accuracy();
  await photo(browser);
}

function accuracy() {
  const corpus = process.env.GRIDWRIGHT_CORPUS;
  if (!corpus) return console.log("Skipped: GRIDWRIGHT_CORPUS is not set.");
  run("cargo", ["build", "--quiet", "--locked", "--release", "--bin", "gridwright"]);
  const folder = join(corpus, "pictures");
  const trials = readdirSync(folder).filter((name) => /\.(jpg|png|webp)$/.test(name)).map((name) => trial(folder, name));
  const searches = trials.filter(({ name }) => name.startsWith("search"));
  const crosswords = trials.filter(({ name }) => name.startsWith("crossword"));

  const shaped = searches.filter(({ grid, read }) => read.kind === "search" && shape(read.grid) === shape(grid));
  const cells = shaped.flatMap(markedCells);
  const wrong = cells.filter(({ isRight }) => !isRight);
  const words = searches.flatMap(({ words, read }) => words.map((word) => read.words.map(plain).includes(word)));
  const unlisted = searches.flatMap(({ words, read }) => read.words.filter((word) => !words.includes(plain(word))));
  const exact = crosswords.filter(({ grid, read }) => read.grid.join() === grid.join());
  const times = trials.map(({ ms }) => ms);

  table("Measure", "Result", "Required");
  row("Word-search grids with the right shape", share(shaped.length, searches.length), "95%");
  row("Letters right in those", share(cells.length - wrong.length, cells.length), "99.5%");
  row("Wrong letters that are marked doubtful", share(wrong.filter(({ isMarked }) => isMarked).length, wrong.length), "90%");
  row("Cells marked doubtful", share(cells.filter(({ isMarked }) => isMarked).length, cells.length), "At most 5%");
  row("Whole printed list words read", share(words.filter(Boolean).length, words.length), "90%");
  row("Words read that are not among those", unlisted.length, "");
  row("Crossword patterns exactly right", share(exact.length, crosswords.length), "All");
  row("`read`, median and slowest", `${figure(median(times))} ms, ${figure(Math.max(...times))} ms`, "");
}

/**
 * Reads a picture, and the text file beside it: the grid, a blank line and the printed words.
 * @param {string} folder
 * @param {string} name
 * @returns {Trial}
 */
function trial(folder, name) {
  const label = readFileSync(join(folder, name.replace(/\w+$/, "txt")), "utf8");
  const [grid = [], words = []] = label.trim().split(/\r?\n\r?\n/).map((part) => part.split(/\r?\n/));
  const program = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release/gridwright");
  const started = performance.now();
  const { status, stdout, error } = spawnSync(program, ["read", join(folder, name), "--json"], { encoding: "utf8" });
  if (error) throw error;
  const read = status === 0 ? JSON.parse(stdout) : { grid: [], words: [], doubtful: [] };
  return { name, grid, words: words.map(plain), read, ms: performance.now() - started };
}

/** @param {Trial} trial */
function markedCells({ grid, read }) {
  return grid.flatMap((letters, y) =>
    [...plain(letters)].map((letter, x) => ({
      isRight: plain(read.grid[y] ?? "")[x] === letter,
      isMarked: read.doubtful.some((at) => at.row === y && at.col === x),
    })),
  );
}

/**
 * Without accents, which the labels of grids leave out.
 * @param {string} text
 */
const plain = (text) => text.normalize("NFD").toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @param {string[]} grid */
const shape = (grid) => grid.map((letters) => plain(letters).length).join();

/**
 * @param {number} part
 * @param {number} whole
 */
function share(part, whole) {
  const percentage = whole === 0 ? "" : ` (${Math.floor((1000 * part) / whole) / 10}%)`;
  return `${figure(part)} of ${figure(whole)}${percentage}`;
}
