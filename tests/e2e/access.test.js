// Every journey with no mouse: by keyboard, by keyboard at 200% zoom, and by touch. Each result is heard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { PHONE, ZOOMED, button, control, entries, eventually, menuOf, rows, see, settled, useApp } from "./support/app.js";
import { finger, keyboard } from "./support/hands.js";
import { hear, listen } from "./support/listening.js";
import { pdfText } from "./support/reading.js";

const app = useApp();
const WAYS = {
  "by keyboard": [keyboard, {}],
  "by keyboard at 200% zoom": [keyboard, ZOOMED],
  "by touch at 375 px": [finger, PHONE],
};
const CLUES = { cat: "Purring pet", tap: "Source of water", pond: "Home for ducks" };

for (const [way, [handsOn, options]] of Object.entries(WAYS)) {
  async function start(t, route) {
    const page = await app.open(t, route, options);
    await listen(page);
    const hands = handsOn(page);
    const use = async (found) => {
      const menu = await menuOf(found);
      if (menu) await hands.use(menu);
      await hands.use(found);
    };
    const press = (name) => use(control(page, name));
    /** Opens a panel, if the screen is too narrow to have it open already. */
    const turnTo = (name) => options.viewport && press(name);
    const unfold = (title) => hands.use(page.locator("summary", { hasText: title }));
    const follow = (name) => hands.use(page.getByRole("link", { name }).first());
    const save = async (name) => readFileSync(await (await Promise.all([page.waitForEvent("download"), press(name)]))[0].path());
    return { page, ...hands, press, turnTo, unfold, follow, save };
  }

  describe(way, () => {
    test("a Target is typed, played, hinted and solved", async (t) => {
      const { page, press, pick, type, write } = await start(t, "target");
      await pick(0, 0);
      await type("ricuherna");
      await hear(page, /^0 words found/);
      for (const [row, col] of [[0, 2], [1, 1], [2, 2], [0, 1], [0, 0]]) await pick(row, col, "Space");
      await press("Enter");
      await hear(page, /CHAIR counts/);
      await write(page.getByLabel("Your word", { exact: true }), "hurn\n");
      await hear(page, /HURN is not in the dictionary/);
      await press("Count it anyway");
      await press("Hint at the nine-letter word");
      await hear(page, /The nine-letter word/);
      await press("Show answers");
      await press(/^HURRICANE/);
      await hear(page, /tropical cyclone/);
      await press("Start again");
      await press("Erase my progress");
      await press("New puzzle");
      await hear(page, /^Type the nine letters/);
    });

    test("a word search is solved, and another is made", async (t) => {
      const { page, press, pick, write, follow } = await start(t, "search");
      await press("Try an example");
      await hear(page, /^Found 11 of 11 words/);
      await press("Solve it myself");
      await pick(0, 0, "Enter");
      await pick(0, 3, "Enter");
      await hear(page, /^Word search, row 1, column 4: R/);
      await hear(page, /^Found pear/);
      await press("apple");
      await press("First letter");
      await hear(page, /^It starts at row \d+, column \d+/);
      await follow(/^(Home|Gridwright)$/);
      await follow(/^Make a word search/);
      await write(page.getByLabel(/^A word a line/), "otter\nheron");
      await press("Make the word search");
      await hear(page, /^2 words hidden/);
    });

    test("a crossword is built, printed, shared, played and kept", async (t) => {
      const { page, press, pick, type, use, write, turnTo, unfold, follow, save } = await start(t, "build");
      await write(page.getByLabel(/^A word a line/), Object.entries(CLUES).map((pair) => pair.join(", ")).join("\n"));
      await press("Make the crossword");
      await turnTo("Word list");
      await write(page.getByLabel("New word", { exact: true }), "elk\n");
      await hear(page, /^3 of 4 words/);
      await turnTo("Clues");
      await press("Remove it");
      await hear(page, /^All 3 words/);
      await press("Reroll");
      await settled(page);
      const grid = await rows(page);
      await pick(0, grid[0].search(/[A-Z]/), "Enter");
      await hear(page, /Selected: (cat|tap|pond)\. [A-Z]/);

      await press("Print");
      await hear(page, /^2 pages/);
      await use(page.getByLabel("Answer key on its own page"));
      await hear(page, /^1 page/);
      assert.match(pdfText(await save("Save PDF")).join(), /Home for ducks/);
      await hear(page, /^Saved .*\.pdf/);
      await press("Close");
      await press("Share");
      await unfold("A link");
      assert.match((await save("Save HTML file")).toString(), /Home for ducks/);
      await press("Close");

      await press("Play");
      for (const [word, clue] of Object.entries(CLUES)) {
        await press(new RegExp(clue));
        await hear(page, new RegExp(`^Crossword, row \\d, column \\d: .*(Across|Down)\\. ${clue}`));
        await type(word);
      }
      await hear(page, /^Solved, with no help/);

      await press("Close");
      await follow("Back");
      await follow("My puzzles");
      await press(/^Rename/);
      await type("Pets\n");
      await press("Delete Pets");
      await hear(page, /^Deleted Pets/);
      await press("Undo");
      await press(/^Pets/);
      await eventually(async () => assert.deepEqual(await rows(page), grid));
    });

    test("a grid is typed in, filled and clued", async (t) => {
      const { page, press, pick, type, write, unfold, save } = await start(t, "fill");
      await unfold("Type or paste a grid");
      await write(page.getByLabel(/^# for a block/), "....\n....\n....\n....");
      await press("Open this grid");
      await hear(page, /^4 × 4, 8 words/);
      await pick(1, 1);
      await type("a");
      await press("Fill");
      await hear(page, /Mean score/);
      await settled(page);
      assert.match((await rows(page)).join(), /^[A-Z]{4},[A-Z]A[A-Z]{2},[A-Z]{4},[A-Z]{4}$/);
      await press("Keep the filled letters");
      await press("Undo");
      await press("Redo");
      await press("Clues");
      await write(page.getByLabel("Clue for 1 Across"), "Top row");
      await see(page, "7 clues missing.");
      await press("Share");
      const puzzle = JSON.parse(await save("Save .ipuz"));
      assert.equal(puzzle.solution[0].join(""), entries(await rows(page))[0]);
      assert.match(JSON.stringify(puzzle.clues), /Top row/);
    });
  });
}

test("the keyboard can skip a long list to get to the puzzle", async (t) => {
  const page = await app.open(t, "build");
  const { use } = keyboard(page);
  await use(button(page, "Try an example"));
  await see(page, /^All 12 words/);
  await use(button(page, "Skip to the puzzle"));
  assert.equal(await page.evaluate(() => document.activeElement.id), "crossword-grid");
});
