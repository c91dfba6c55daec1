// Runs the sections named on the command line, or all of them.

import { cpus, loadavg } from "node:os";

import { launchChromium } from "../tests/e2e/support/browser.js";
import { book } from "./sections/book.js";
import { codeword } from "./sections/codeword.js";
import { crossword } from "./sections/crossword.js";
import { design, topics } from "./sections/design.js";
import { fill, score } from "./sections/fill.js";
import { finder } from "./sections/finder.js";
import { lists } from "./sections/lists.js";
import { page } from "./sections/page.js";
import { pictures } from "./sections/pictures.js";
import { race } from "./sections/race.js";
import { target } from "./sections/target.js";
import { hide, solve } from "./sections/word-search.js";
import { forgetPeerResults, run } from "./support/tools.js";

const SECTIONS = new Map(Object.entries({ fill, race, score, lists, design, topics, codeword, crossword, hide, solve, pictures, target, finder, book, page }));

const names = process.argv.slice(2).filter((argument) => argument !== "--fresh");
const unknown = names.find((name) => !SECTIONS.has(name));
if (unknown) {
  console.error(`There is no section called ${unknown}. Choose from: ${[...SECTIONS.keys()].join(", ")}.`);
  process.exit(2);
}
if (process.argv.includes("--fresh")) forgetPeerResults();

run("scripts/build", []);
const browser = await launchChromium();
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  for (const [name, section] of SECTIONS) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n## ${name}\n`);
    await section(browser);
    console.log(`Load average at the end: ${loadavg()[0]?.toFixed(1)}`);
  }
} finally {
  await browser.close();
}
