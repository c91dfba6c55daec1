// The Target solver beside a plain scan. It runs in the page, not a worker, so it is timed natively.

import { row, table } from "../support/report.js";
import { NATIVE, run } from "../support/tools.js";

export async function target() {
  const { targets, words, solver, scan } = JSON.parse(run("cargo", [...NATIVE, "target"]));
  table("Targets", "Dictionary words", "Solves a second", "Plain scans a second");
  row(targets, words, solver, scan);
}
