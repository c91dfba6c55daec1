// The word finder: how often a meaning finds its answer, and how long each kind of query takes.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { ROOT } from "../../scripts/package/files.js";
import { builtInPath } from "../support/inputs.js";
import { median, row, table } from "../support/report.js";
import { scratchFile } from "../support/tools.js";
import { builtAsset, chromiumWorker } from "../support/workers.js";

const LISTS = { Dictionary: "dictionary", LongWords: "long-words", Bank: "bank", Topics: "topics", Thesaurus: "thesaurus", FillList: "fill" };
const VAST = ["*", "*e*", "????????", "person", "meaning: a small thing used by a person", "anagram: the quick brown fox jumps over a lazy dog"];

/** @typedef {{ key: string, lengths: string, clue: string }} Clue */

/** @returns {Clue[]} */
function clues() {
  const lines = readFileSync(join(ROOT, "benches/inputs/quick-clues.tsv"), "utf8").trim().split(/\r?\n/);
  return lines.map((line) => {
    const [written = "", clue = ""] = line.split("\t");
    const parts = written.toUpperCase().split(/[ -]/);
    return { key: parts.join(""), lengths: `(${parts.map((part) => part.length)})`, clue };
  });
}

/**
 * Every other letter, as the crossings of a British grid give them.
 * @param {string} key
 * @param {number} first The place of the first letter that is known.
 */
const halfKnown = (key, first) => [...key].map((letter, at) => (at % 2 === first ? letter : "?")).join("");

/** @param {string} key */
const sorted = (key) => [...key].sort().join("");

/**
 * What is typed for each kind of query.
 * @type {Record<string, (clue: Clue) => string>}
 */
const KINDS = {
  Pattern: ({ key, lengths }) => `${halfKnown(key, 1)} ${lengths}`,
  "Meaning and pattern": ({ key, clue }) => `${halfKnown(key, 1)} ${clue}`,
  "Meaning alone": ({ clue }) => `meaning: ${clue}`,
  "Anagrams, of several words too": ({ key }) => `anagram: ${sorted(key)}`,
  "Words within": ({ key }) => `${sorted(key)} +${key[0]}`,
  Codeword: ({ key }) => `codeword: ${[...key].map((letter) => key.indexOf(letter) + 1).join(" ")}`,
  "Hidden words": ({ clue }) => `hidden: ${clue}`,
};

/**
 * @param {import("../support/workers.js").Browser} browser
 * @param {boolean} hasDefinitions The command line has none.
 */
async function start(browser, hasDefinitions) {
  const worker = await chromiumWorker(browser);
  for (const [supply, name] of Object.entries(LISTS)) await worker.supply(supply, builtInPath(name));
  if (hasDefinitions) await worker.supply("Meanings", scratchFile("meanings.txt", builtAsset("meanings").toString()));
  const ask = (/** @type {string} */ text) => worker.order({ Find: { text, nudge: null, own_words: "" } });
  return { worker, ask, indexingMs: (await ask("")).elapsed_ms };
}

/** @param {import("../support/workers.js").Browser} browser */
export async function finder(browser) {
  const [page, commandLine] = [await start(browser, true), await start(browser, false)];
  /** @type {Record<string, (key: string) => string>} */
  const patterns = { "1st, 3rd, 5th…": (key) => halfKnown(key, 0), "2nd, 4th, 6th…": (key) => halfKnown(key, 1), None: () => "" };
  table("Letters known", "Definitions", "First, of 100", "In the first five", "In the first five with no clue");
  for (const [name, pattern] of Object.entries(patterns)) {
    for (const { ask } of [page, commandLine]) {
      const placeOf = async (/** @type {string} */ key, /** @type {string} */ text) => {
        /** @type {{ keys: string }[]} */
        const answers = (await ask(text)).outcome.Found.answers;
        return answers.findIndex((answer) => answer.keys === key) + 1 || Infinity;
      };
      const [places, blind] = /** @type {[number[], number[]]} */ ([[], []]);
      for (const { key, clue, lengths } of clues()) {
        places.push(await placeOf(key, `${pattern(key)} ${clue} ${lengths}`));
        blind.push(await placeOf(key, `${pattern(key)} ${lengths}`));
      }
      const within = (/** @type {number[]} */ all, /** @type {number} */ top) => all.filter((place) => place <= top).length;
      row(name, ask === page.ask ? "Yes" : "No", within(places, 1), within(places, 5), within(blind, 5));
    }
  }
  await commandLine.worker.close();

  console.log();
  table("Query", "Queries", "Median, ms", "Slowest, ms");
  const queries = Object.entries(KINDS).map(([name, typed]) => ({ name, texts: clues().map(typed) }));
  for (const { name, texts } of [...queries, { name: "Vast", texts: VAST }]) {
    const times = [];
    for (const text of texts) times.push((await page.ask(text)).elapsed_ms);
    row(name, texts.length, median(times), Math.max(...times));
  }
  console.log(`\nIndexing takes ${Math.round(page.indexingMs)} ms, and the worker ends with ${Math.round(await page.worker.megabytes())} MB.`);
  await page.worker.close();
}
