// The Target solver beside a plain scan, and a bee's answers beside published ones. The solver runs
// in the page, not a worker, so it is timed natively.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { row, table } from "../support/report.js";
import { NATIVE, run } from "../support/tools.js";

/** @param {string} corpus */
function bees(corpus) {
  const lines = readFileSync(join(corpus, "target/bee.tsv"), "utf8").toUpperCase().trim().split("\n");
  const puzzles = lines.slice(1).map((line) => line.split("\t"));
  const input = puzzles.map(([letters, centre]) => `${letters} ${centre}\n`).join("");
  const counts = run("cargo", [...NATIVE, "bee"], input).trim().split("\n").map((line, place) => {
    /** @type {string[]} */
    const ours = JSON.parse(line);
    const published = puzzles[place]?.[2]?.split(" ") ?? [];
    return { published: published.length, ours: ours.length, shared: ours.filter((word) => published.includes(word)).length };
  });
  table("Bees", "Published answers", "Ours", "Theirs that we have", "Ours that they accept");
  const halves = [0, 1].map((half) => counts.filter((_, place) => place % 2 === half));
  for (const [name, some = []] of Object.entries({ "odd lines": halves[0], "even lines": halves[1], all: counts })) {
    /** @param {"published" | "ours" | "shared"} key */
    const total = (key) => some.reduce((sum, it) => sum + it[key], 0);
    /** @param {number} whole */
    const share = (whole) => `${((100 * total("shared")) / whole).toFixed(1)}%`;
    row(`${some.length}, ${name}`, total("published"), total("ours"), share(total("published")), share(total("ours")));
  }
}

export async function target() {
  const { targets, words, solver, scan } = JSON.parse(run("cargo", [...NATIVE, "target"]));
  table("Targets", "Dictionary words", "Solves a second", "Plain scans a second");
  row(targets, words, solver, scan);
  console.log();
  const corpus = process.env.GRIDWRIGHT_CORPUS;
  if (corpus) bees(corpus);
  else console.log("Bees are skipped, since GRIDWRIGHT_CORPUS is not set.");
}
