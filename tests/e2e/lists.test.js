// The Crossword and Word search tools, beyond their main journeys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { button, cell, drop, entries, eventually, paste, press, rows, sample, see, settled, stored, useApp } from "./support/app.js";
import { outlinedCells } from "./support/reading.js";

const app = useApp();

async function setNumber(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

test("a bad file is named, and the puzzle in hand stays", async (t) => {
  const page = await app.open(t, "build");
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await drop(page, "photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"));
  await see(page, /photo\.png is a picture/);
  await drop(page, "empty.txt", "\n\n");
  await see(page, /The list is empty/);
  await see(page, /^All 12 words/);
  await paste(page, "שלום\nעולם");
  await see(page, /right-to-left layout is not supported/);
  assert.equal(await page.getByLabel(/^A word a line/).inputValue(), "שלום\nעולם");
});

test("words are typed one at a time, and a left-out word has fixes", async (t) => {
  const page = await app.open(t, "build");
  await page.getByLabel(/^A word a line/).fill("cat");
  await press(page, "Make the crossword");
  await page.getByLabel("New word", { exact: true }).focus();
  await page.keyboard.type("tap\nhen\n");
  await see(page, "HEN shares no letter with the other words.");
  await press(page, "Place it apart");
  await see(page, /^All 3 words/);
  await press(page, "Undo");
  await press(page, "Add a bridging word");
  await press(page, /^Add [A-Z]{3,}$/);
  await see(page, /^All 4 words/);
  await see(page, /prints as a fill-in puzzle/);
  await press(page, "Add clues");
  await see(page, /^Added [34] clues/);
  await page.getByLabel("New word", { exact: true }).focus();
  await paste(page, "tent\nnet");
  assert.equal(await page.getByLabel("Word 6").inputValue(), "net");
});

test("a long list shows ten left-out words at first, and its clues once the search is stopped", async (t) => {
  const page = await app.open(t, "build");
  const word = (number) => [...String(number + 100)].map((digit) => "aeiostrnld"[digit]).join("");
  await paste(page, Array.from({ length: 900 }, (_, number) => `${word(number)}es, A clue`).join("\n"));
  await see(page, /words on/);
  await page.getByText("Size and effort").click();
  // They cannot all fit, so only Stop ends the search.
  await setNumber(page, "Width", 55);
  await see(page, /of 900 words on 55 × 55/);
  await setNumber(page, "Seconds", 600);
  await see(page, /^The clues are listed when the search ends/);
  await press(page, "Stop");
  await page.getByRole("heading", { name: "Across" }).waitFor();
  await settled(page);
  const leftOut = page.locator(".left-out > li");
  assert.equal(await leftOut.count(), 10);
  await press(page.getByRole("region", { name: "Results" }), /^Show more/);
  await eventually(async () => assert.equal(await leftOut.count(), 90));
});

test("a slow phone loses no key of a typed list", async (t) => {
  const page = await app.open(t, "build");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 12 });
  const [field, list] = [page.getByLabel(/^A word a line/), "cat, Purring pet\ntap, Source of water"];
  await field.pressSequentially(list);
  assert.equal(await field.inputValue(), list);
  await stored(page, "Source of water");
  await page.reload();
  await press(page, "Make the crossword");
  await press(page, "Text");
  await field.focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("\npond, Home for ducks");
  assert.equal(await field.inputValue(), `${list}\npond, Home for ducks`);
  await press(page, "New puzzle");
  await button(page, "Make the crossword").waitFor();
  assert.equal(await field.inputValue(), "");
});

test("a clue edit and a reload move nothing, and a small board offers to grow", async (t) => {
  const page = await app.open(t, "build");
  await drop(page, "planets.txt", sample("lists/planets.txt"));
  await see(page, /^All 10 words/);
  await settled(page);
  const before = await rows(page);
  await page.getByLabel("Clue for Mars").fill("Fourth rock");
  await stored(page, "Fourth rock");
  await page.reload();
  await button(page, /Fourth rock/).waitFor();
  assert.deepEqual(await rows(page), before);

  await page.getByText("Size and effort").click();
  await setNumber(page, "Width", 6);
  await see(page, "MERCURY is too long for the board.");
  await press(page, "Enlarge the board");
  await see(page, /on 8 × 8/);
});

test("a ragged row and a typing slip are mended in place", async (t) => {
  const page = await app.open(t, "search");
  await paste(page, "SUNFLOWER\nABCDEFGH\nTULIBXXXX\nZZZZZZZZZ\n\nsun, flower, sunflower, low, tulip");
  await see(page, "Row 2 has 8 letters, but the other rows have 9.");
  const line = page.getByLabel("Mend that line here");
  await line.fill("ABC");
  await page.keyboard.press("Enter");
  await see(page, "That has 3 letters, which is too few.");
  await page.keyboard.type("DEFGHIJ");
  await page.keyboard.press("Backspace");
  assert.equal(await line.inputValue(), "ABCDEFGHI");
  await page.keyboard.press("Enter");
  await see(page, /one letter differs, row 3, column 5/);
  await press(page, "Correct the grid");
  await see(page, "Found 5 of 5 words.");
  assert.deepEqual(await outlinedCells(page), ["SUN", "FLOWER", "SUNFLOWER", "LOW", "TULIP"]);
  await cell(page, 0, 5).click();
  await see(page, "Through this cell: flower, sunflower, low.");
});

test("a word search is solved by dragging, by two ends and by keyboard", async (t) => {
  const page = await app.open(t, "search");
  await press(page, "Try an example");
  await see(page, "Found 11 of 11 words.");
  await press(page, "Solve it myself");
  await see(page, "You have found 0 of 11 words.");
  assert.deepEqual(await outlinedCells(page), []);
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  await cell(page, 0, 3).hover();
  await page.mouse.up();
  await see(page, "Found pear.");
  await cell(page, 0, 10).click();
  await cell(page, 0, 6).click();
  await see(page, "Found lemon.");
  for (const key of ["ArrowDown", "ArrowRight", "Enter", ...Array(5).fill("ArrowLeft"), "Enter"]) await page.keyboard.press(key);
  await see(page, "Found quince.");
  await see(page, "You have found 3 of 11 words.");
  await press(page, "cherry");
  await press(page, "First letter");
  assert.equal(await cell(page, 2, 3).getAttribute("aria-label"), "C, first letter");
});

test("a puzzle pasted over the grid leaves the old one in My puzzles", async (t) => {
  const page = await app.open(t, "search");
  const [grid, words] = [page.getByRole("textbox", { name: "Grid", exact: true }), page.getByLabel("Words to find")];
  await paste(page, "TULIPQ\nROSEQQ\nQQFERN");
  await words.fill("tulip, rose");
  await see(page, "Found 2 of 2 words.");
  await grid.fill("HORSEZ\nZGOATZ\nSHEEPZ\n\ngoat, sheep, llama");
  await see(page, "Found 2 of 3 words.");
  assert.equal(await words.inputValue(), "");
  await press(page, "Print");
  await see(page, "Listed, but not in the grid: llama.");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "My puzzles" }).click();
  await see(page, "TULIPQ");
  await see(page, "HORSEZ");
});

test("a typed grid with no list gives the dictionary's words", async (t) => {
  const page = await app.open(t, "search");
  await setNumber(page, "Width", 10);
  await setNumber(page, "Height", 2);
  await press(page, "Start typing");
  await page.locator("#search-grid:focus").waitFor({ state: "attached" });
  await page.keyboard.type("incredblyxxxxxxxxxq");
  await cell(page, 0, 6).click();
  await press(page, "Insert a gap");
  await page.keyboard.type("i");
  await cell(page, 1, 9).click();
  await page.keyboard.type("x");
  await press(page, "Done");
  await eventually(async () => assert.equal(await page.locator(".word-list button").first().textContent(), "INCREDIBLY"));
  assert.deepEqual(await rows(page), ["INCREDIBLY", "XXXXXXXXXX"]);
});

test("the largest word search draws only what is in view", async (t) => {
  const page = await app.open(t, "search");
  const grid = Array.from({ length: 500 }, (_, row) => (row === 499 ? "X".repeat(494) + "NEEDLE" : "X".repeat(500)));
  await paste(page, `${grid.join("\n")}\n\nFind the words: needle`);
  await press(page, "needle");
  await cell(page, 499, 494).waitFor();
  assert.ok((await page.getByRole("gridcell").count()) < 2000);
});

test("a height typed after a width replaces the one that was filled in", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, "otter\nstoat\nrabbit");
  await see(page, /^All 3 words/);
  await page.getByText(/^Size/).first().click();
  await page.getByLabel("Width").pressSequentially("12");
  await page.getByLabel("Height").click();
  await eventually(async () => assert.equal(await page.getByLabel("Height").inputValue(), "12"));
  await page.keyboard.type("10");
  assert.equal(await page.getByLabel("Height").inputValue(), "10");
});

test("a list's language gives its cells and headings, and can be changed and reworded", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, "el corazón\theart\nla cabeza\thead\nel brazo\tarm");
  await see(page, "Language: Español");
  await eventually(async () => assert.deepEqual(entries(await rows(page)).sort(), ["BRAZO", "CABEZA", "CORAZÓN"]));
  await press(page, "Print");
  await page.getByText("Reword the headings").click();
  await page.getByLabel("In place of “Verticales”").fill("Hacia abajo");
  assert.equal(await page.getByLabel("In place of “Sopa de letras”").count(), 0);
  for (const heading of ["Horizontales", "Hacia abajo", "sin su artículo"]) await see(page.getByRole("region", { name: "Preview" }), heading);
  await press(page, "Close");
  await page.getByText("Language: Español").click();
  await page.getByLabel("Put articles in the grid too").check();
  await eventually(async () => assert.ok(entries(await rows(page)).includes("ELCORAZÓN")));
});

test("the browser's own capitals serve Turkish and Greek, and a close reading can be picked", async (t) => {
  for (const [list, words] of [["ılık\ninek\nkedi", ["ILIK", "KEDİ", "İNEK"]], ["ήλιος\nάλογο\nγάτα", ["ΑΛΟΓΟ", "ΓΑΤΑ", "ΗΛΙΟΣ"]]]) {
    const page = await app.open(t, "build");
    await paste(page, list);
    await eventually(async () => assert.deepEqual(entries(await rows(page)).sort(), words));
  }
  const page = await app.open(t, "build");
  await paste(page, "otter, stoat");
  await press(page, "OTTER (stoat)");
  await see(page, "Read as 1 word with clues");
});
