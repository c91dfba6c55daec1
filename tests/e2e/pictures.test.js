// Puzzles read from pictures, which the tests draw themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";

import { FROM_DISK, PHONE, button, cell, drop, eventually, press, rows, see, stored, useApp, visit } from "./support/app.js";
import { PATTERN, SEARCH, heldUpright, pictureOf } from "./support/pictures.js";

const app = useApp();
const showsRows = (page, expected) => eventually(async () => assert.deepEqual(await rows(page), expected));
const withLetter = (grid, letter) => grid.with(1, letter + grid[1].slice(1));

test("a photographed word search is checked with no answer on show, mended, outlined on the photo and kept", async (t) => {
  const page = await app.open(t, "search", PHONE);
  const buffer = await pictureOf(page, { ...SEARCH, width: 1200, height: 900, degrees: 93, type: "image/webp" });
  await page.getByLabel("Take a photo").setInputFiles({ name: "paper.webp", mimeType: "image/webp", buffer });
  await see(page, /Found 7 of 7 words/);
  await showsRows(page, SEARCH.rows);
  assert.deepEqual((await page.getByLabel("Words to find").inputValue()).trim().split("\n").sort(), SEARCH.words.toSorted());
  assert.equal(await page.locator(".outline").count(), 0);

  await cell(page, 1, 0).tap();
  assert.ok(await page.getByAltText("This cell in your picture").evaluate((it) => it.decode().then(() => it.naturalWidth > 0)));
  await page.getByLabel("Another letter").fill("é");
  await showsRows(page, withLetter(SEARCH.rows, "É"));
  await press(page, "W");
  await showsRows(page, SEARCH.rows);
  await press(page, "Undo");

  await press(page, "Show answers");
  await press(page, "On the photo");
  await eventually(async () => assert.equal(await page.locator(".photograph .outline").count(), 7));
  await press(page, "Check the letters");
  await stored(page, "É");
  await page.reload();
  await showsRows(page, withLetter(SEARCH.rows, "É"));
  await see(page, /Found 7 of 7 words/);
  assert.equal(await page.locator("main img, .outline").count(), 0);
});

test("from the single file, a crossword's pattern is read, mended, filled and played", async (t) => {
  const page = await (await app.profile(t)).newPage();
  await visit(page, FROM_DISK);
  const sideways = await pictureOf(page, { ...PATTERN, width: 1200, height: 900, degrees: -88, type: "image/jpeg" });
  await drop(page, "IMG_1", heldUpright(sideways));
  await showsRows(page, PATTERN.rows);
  await cell(page, 1, 0).click();
  await showsRows(page, withLetter(PATTERN.rows, "#"));

  await press(page, "Wrong grid?");
  await press(page, "Turn");
  await press(page, "Read it");
  await showsRows(page, PATTERN.rows.map((_, col) => PATTERN.rows.map((row) => row[col]).reverse().join("")));
  await press(page, "Undo");
  await press(page, "Fill with words");
  await button(page, "Fill").waitFor();
  await showsRows(page, withLetter(PATTERN.rows, "#"));
  await page.goBack();
  await press(page, "Play");
  await page.locator("#play-grid:focus").waitFor();
  await page.keyboard.type("cat");
  await showsRows(page, withLetter(PATTERN.rows, "#").with(0, "CAT#....."));
});

test("corners that are dragged, or moved by the keys, choose the part that is read", async (t) => {
  const page = await app.open(t, "picture");
  await drop(page, "paper.png", await pictureOf(page, SEARCH));
  await showsRows(page, SEARCH.rows);
  await press(page, "Wrong grid?");
  const middleOf = async (name) => {
    const { x, y, width, height } = await button(page, `${name} corner`).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [[, top], [x, bottom]] = [await middleOf("Top left"), await middleOf("Bottom left")];
  const half = (top + bottom) / 2;
  await page.mouse.move(x, bottom);
  await page.mouse.down();
  await page.mouse.move(x, half, { steps: 3 });
  await page.mouse.up();
  for (const key of ["Shift+ArrowUp", "ArrowDown"]) {
    const isThere = async () => (await middleOf("Bottom right"))[1] < half === key.startsWith("Shift");
    while (!(await isThere())) await button(page, "Bottom right corner").press(key);
  }
  // Letters that go on past the corners are no grid, unless the user says that they are.
  await press(page, "Word search");
  await press(page, "Read it");
  await showsRows(page, SEARCH.rows.slice(0, 5));
  await press(page, "Undo");
  await showsRows(page, SEARCH.rows);
});

test("a damaged picture, an oversized one and one with no grid each say so, and the open puzzle stays", async (t) => {
  const page = await app.open(t, "search");
  await press(page, "Try an example");
  await see(page, /^Found/);
  const [before, blank] = [await rows(page), await pictureOf(page, { rows: [] })];
  await drop(page, "cut.png", blank.subarray(0, 40));
  await see(page, /cut\.png is a picture that is damaged/);
  // Only its header is of this size, so decoding it would have found it damaged.
  const huge = Buffer.from(blank);
  [16, 20].forEach((offset) => huge.writeUInt32BE(8000, offset));
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  await drop(page, "huge.png", huge);
  await see(page, /huge\.png has 8000 × 8000 pixels, which is over the limit of 52 megapixels/);
  await drop(page, "blank.png", blank);
  await see(page, /No grid was found/);
  await button(page, "Top left corner").waitFor();
  await page.goBack();
  await showsRows(page, before);
});
