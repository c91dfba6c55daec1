import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { button, cell, drop, entries, eventually, go, paste, pasteOnPage, press, rows, sample, saved, see, settled, stored, useApp } from "./support/app.js";

const app = useApp();
const MINI = "#....\n.....\n.....\n.....\n....#";

async function fill(page, name = "Fill") {
  await press(page, name);
  await see(page, /Polishing|Mean score/);
  await settled(page);
  return rows(page);
}

test("a grid that cannot be filled says why, and offers a change that works", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, "...\n..\n...");
  await see(page, "Row 2 has 2 cells, but row 1 has 3.");
  await pasteOnPage(page, "QZX..\n.....\n.....\n.....\n.....");
  await press(page, "Fill");
  await see(page, /^No word fits 1 Across/);
  assert.match(await cell(page, 0, 4).getAttribute("aria-label"), /trouble/);
  await press(page, "Remove QZX.. from 1 Across");
  assert.match((await rows(page)).join(""), /^[A-Z]{25}$/);
});

test("blocks keep their symmetry, typed letters stay, and a clue follows its answer", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, sample("grids/british-01.txt"));
  await press(page, "New puzzle");
  await press(page, "Empty grid");
  await cell(page, 2, 0).click();
  await page.keyboard.type("zorblat");
  await page.keyboard.type(".");
  assert.deepEqual([(await rows(page))[2], (await rows(page))[12]], ["ZORBLAT#.......", ".......#......."]);
  await press(page, "Clues");
  await page.getByLabel("Clue for 17 Across").fill("Made-up word");
  await cell(page, 1, 1).click();
  await page.keyboard.type("#");
  assert.equal(await page.getByLabel("Clue for 16 Across").inputValue(), "Made-up word");
  await page.keyboard.press("Control+z");
  assert.equal((await rows(page))[1], ".".repeat(15));
});

test("the focus stays on its clue while the rest are drawn", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, sample("grids/american-05.txt"));
  const focused = page.evaluate(async () => {
    let field;
    while (!(field = document.querySelector(".clue-editor[aria-busy] textarea"))) await new Promise(requestAnimationFrame);
    field.focus();
    return field.ariaLabel;
  });
  await press(page, "Clues");
  const name = await focused;
  await settled(page);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), name);
});

test("a selection is filled again, and nothing outside it changes", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, sample("grids/american-05.txt"));
  const before = await fill(page);
  await cell(page, 0, 0).hover();
  await page.mouse.down();
  await cell(page, 5, 6).hover();
  await page.mouse.up();
  await press(page, "Clear the filled letters");
  const after = await fill(page, "Fill the selection");
  const outside = (grid) => grid.map((row, index) => (index <= 5 ? row.slice(7) : row));
  assert.deepEqual(outside(after), outside(before));
  assert.ok(!after.join("").includes("."));
});

test("candidates are checked and previewed, and a banned word stays out", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, MINI);
  const candidate = button(page, /fills/).first();
  await candidate.waitFor();
  await eventually(async () => {
    await candidate.hover();
    assert.match((await rows(page)).join(""), /^#[A-Z]{4}\.{19}#$/);
  });
  const preview = await rows(page);
  await candidate.click();
  await button(page, "Ban this word").waitFor();
  assert.deepEqual(await rows(page), preview);
  const word = preview[0].slice(1);
  await press(page, "Ban this word");
  await page.getByText("Word lists and scores").click();
  assert.equal(readFileSync(await saved(app, page, "Export scores"), "utf8"), `${word};0\n`);
});

test("a candidate in a finished grid does what its preview shows, and Checks names an unlisted entry", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, sample("grids/british-01.txt"));
  const before = await fill(page);
  const candidate = button(page, /changes \d+ more/).first();
  const others = Number((await candidate.textContent()).match(/changes (\d+)/)[1]);
  const preview = await eventually(async () => {
    await candidate.hover();
    assert.notDeepEqual(await rows(page), before);
    return rows(page);
  });
  await candidate.click();
  await see(page, /^Replaced /);
  assert.deepEqual(await rows(page), preview);
  assert.equal(entries(before).filter((entry, at) => entry !== entries(preview)[at]).length, others + 1);

  await pasteOnPage(page, "LOADS\nTO###\nCOMBS\n#.###");
  await see(page, /^5 × 4|^4 × 5/);
  await press(page, "Checks");
  await see(page, /^Not in the word lists: .*LTC \(1 Down\)|^Scoring under 50: .*LTC \(1 Down\)/);
  await press(page, /^(Fill|Repair the fill)$/);
  await see(page, /^The entries that cross 1 Down spell LTC/);
});

test("preferred words and a theme outlast a reload and a new pattern", async (t) => {
  const page = await app.open(t, "fill");
  const unfold = () => page.getByText("Word lists and scores").click();
  const boxes = [page.getByLabel("Preferred words"), page.getByLabel(/^A subject/)];
  await unfold();
  await boxes[0].fill("rake\nhoe");
  await boxes[1].fill("compost heap");
  await stored(page, "compost heap");
  await page.reload();
  await press(page, "5 × 5 mini");
  await see(page, /^5 × 5, /);
  await press(page, "Another pattern of blocks");
  await button(page, "Previous puzzle").waitFor();
  await unfold();
  assert.equal(await boxes[0].inputValue(), "rake\nhoe");
  await press(page, "New puzzle");
  assert.equal(await boxes[1].inputValue(), "compost heap");
});

test("a slot whose words are all dead ends says so", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, sample("grids/themed-01.txt"));
  await see(page, /^Every word tried here is a dead end/);
  await press(page, "Fill");
  await see(page, /^These words cannot fill the grid/);
});

test("a list of one's own fills alone, lasts, and travels in a backup", async (t) => {
  const page = await app.open(t, "fill");
  await drop(page, "mine.dict", "ДОМ;60\nОКО;60\nМИР;55\nДАР;50\nРОР;50\nМОР;70\nРИМ;50\nМАМ;50");
  await see(page, "Added mine.dict, with 8 words.");
  await page.getByText("Word lists and scores").click();
  await page.getByLabel("The built-in list").uncheck();
  await pasteOnPage(page, "....\n.##.");
  await press(page, "Fill");
  await see(page, /The list has no (two|four)-letter words/);
  await page.reload();
  await pasteOnPage(page, "...\n.#.\n...");
  assert.match((await fill(page)).join(""), /^[А-Я#]{9}$/);

  await page.getByRole("link", { name: "My puzzles" }).click();
  const backup = readFileSync(await saved(app, page, "Back up everything"));
  const elsewhere = await app.open(t, "puzzles");
  await drop(elsewhere, "backup.json", backup);
  await see(elsewhere, /^Restored/);
  await go(elsewhere, "Newspaper crossword");
  await pasteOnPage(elsewhere, "...\n.#.\n...");
  assert.match((await fill(elsewhere)).join(""), /^[А-Я#]{9}$/);
});

test("a theme becomes a finished puzzle with its clues, and survives a .puz file", async (t) => {
  const page = await app.open(t, "fill");
  await page.getByLabel(/^A subject/).fill("polar bear\nbrown bear");
  await press(page, "Make the crossword");
  await button(page, /^Grid 2/).waitFor();
  await settled(page);
  const grid = await rows(page);
  assert.equal(await button(page, /^Grid 1/).getAttribute("aria-pressed"), "true");
  assert.ok(["POLARBEAR", "BROWNBEAR"].every((entry) => entries(grid).includes(entry)));
  await press(page, "Clues");
  await see(page, "Every entry has a clue.");
  await button(page, /^Grid \d/).and(page.locator("[aria-pressed=true]")).click();
  await see(page, "Every entry has a clue.");
  await stored(page, await page.getByLabel(/^Clue for/).evaluateAll((all) => all.map((it) => it.value).find((it) => /^[\w ]+$/.test(it))));
  await page.reload();
  await see(page, "Theme: polar bear · brown bear");
  await button(page, /^Grid 2/).waitFor();
  await press(page, "Share");
  const file = readFileSync(await saved(app, page, "Save .puz"));

  const other = await app.open(t, "target");
  await drop(other, "bears.puz", file);
  await see(other, /^15 × 15/);
  assert.deepEqual(await rows(other), grid);
});

test("the filler works through a rebus cell", async (t) => {
  const page = await app.open(t, "fill");
  await paste(page, "....\n.##.\n.##.\n....");
  await press(page, "Several letters in this cell");
  await page.getByLabel("Letters of the rebus").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("heart");
  await page.keyboard.press("Enter");
  assert.match((await fill(page))[0], /^HEART[A-Z]{3}$/);
});

test("a corner offers other fills, which are previewed, chosen and undone", async (t) => {
  const page = await app.open(t, "fill");
  await pasteOnPage(page, "....\n....\n....\n....");
  await press(page, "Fill");
  await button(page, "Fill again").waitFor();
  const before = await rows(page);
  await cell(page, 0, 0).click({ force: true });
  for (const key of ["Right", "Right", "Right", "Down", "Down"]) await page.keyboard.press(`Shift+Arrow${key}`);
  const other = page.locator(".alternatives button").first();
  // The list is made anew for each step of the selection, and only a pointer that moves asks for a preview.
  await eventually(async () => {
    await other.hover();
    assert.notDeepEqual(await rows(page), before);
  });
  await other.click();
  await page.mouse.move(0, 0);
  await eventually(async () => assert.notDeepEqual(await rows(page), before));
  assert.equal((await rows(page))[3], before[3]);
  await press(page, "Undo");
  await eventually(async () => assert.deepEqual(await rows(page), before));
});

test("a barred grid is drawn, filled and saved as a manuscript that alone has the address", async (t) => {
  const page = await app.open(t, "fill");
  await pasteOnPage(page, "......");
  await cell(page, 0, 2).click({ force: true });
  await page.keyboard.type("|");
  await see(page, /, 2 words,/);
  await press(page, "Fill");
  await button(page, "Fill again").waitFor();
  await press(page, "Manuscript for an editor");
  await page.getByLabel(/^Address/).fill("1 High Street");
  const text = execFileSync("pdftotext", [await saved(app, page, "Save PDF"), "-"], { encoding: "utf8" });
  const [row] = await rows(page);
  for (const part of ["1 High Street", row.slice(0, 3), row.slice(3)]) assert.ok(text.includes(part), text);
  await press(page, "Close");
  await press(page, "Share");
  assert.ok(!readFileSync(await saved(app, page, "Save .ipuz"), "utf8").includes("High Street"));
});
