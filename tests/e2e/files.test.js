// Puzzle files on their way into the tools and out again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { drop, eventually, go, paste, press, rows, saved, see, settled, stored, useApp } from "./support/app.js";
import { printedText } from "./support/reading.js";

const app = useApp();
const FREEFORM = {
  version: "http://ipuz.org/v2",
  kind: ["http://ipuz.org/crossword#1"],
  title: "Night",
  author: "Zoë Writer",
  copyright: "© The Bugle",
  intro: "Use a pencil.",
  dimensions: { width: 3, height: 3 },
  puzzle: [[1, 0, 0], [0, null, null], [0, null, null]],
  solution: [["O", "W", "L"], ["A", null, null], ["K", null, null]],
  clues: { Across: [[1, "Night bird"]], Down: [[1, "Acorn tree"]] },
  "gridwright:drafts": ["Acorn tree"],
};

test("a freeform file keeps its credits and drafts through a reload, on paper and in files", async (t) => {
  const page = await app.open(t, "build");
  await drop(page, "night.ipuz", JSON.stringify(FREEFORM));
  await stored(page, "Zoë Writer");
  await page.reload();
  await see(page, /^draft$/);
  await page.getByText("Author, copyright and notes").click();
  await page.getByLabel("Copyright").fill("© The Trumpet");
  await eventually(async () => {
    const [sheet] = await printedText(page);
    for (const text of ["Zoë Writer", "© The Trumpet", "Use a pencil."]) assert.ok(sheet.includes(text), sheet);
  });
  await press(page, "Share");
  const copy = JSON.parse(readFileSync(await saved(app, page, "Save .ipuz"), "utf8"));
  assert.deepEqual([copy.author, copy.intro, copy["gridwright:drafts"]], ["Zoë Writer", "Use a pencil.", ["Acorn tree"]]);
  await saved(app, page, "Save .puz");
  await see(page, "The .puz file leaves out which clues are still drafts.");
});

test("a grid with an empty cell comes back from .puz with its letters", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, "CAT\nA.O\nBOW");
  await press(page, "Share");
  const file = readFileSync(await saved(app, page, "Save .puz"));
  const other = await app.open(t, "fill");
  await drop(other, "grid.puz", file);
  await eventually(async () => assert.deepEqual(await rows(other), ["CAT", "A.O", "BOW"]));
});

test("a cut-off file is refused by name on every page, dropped or pasted", async (t) => {
  const cut = JSON.stringify(FREEFORM, null, 1).slice(0, -60);
  const page = await app.open(t, "target");
  for (const link of ["Target", "Solve a word search", "Crossword from my words", "Newspaper crossword", "My puzzles"]) {
    await go(page, link);
    await settled(page);
    await drop(page, `${link}.ipuz`, cut);
    await see(page, `${link}.ipuz cannot be opened. This .ipuz file is damaged: it is cut off.`);
    await page.evaluate(() => document.activeElement.blur());
    await paste(page, cut);
    await see(page, "The pasted text cannot be opened.");
  }
});
