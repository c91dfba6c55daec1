// Booklets: making one, picking and editing its puzzles, and keeping it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, button, eventually, go, paste, press, saved, see, settled, stored, useApp } from "./support/app.js";
import { pdfText, printedText } from "./support/reading.js";

const app = useApp();
const WOODS = "Woods\n\nheron, Tall wader\notter, River hunter\nstoat, Ermine in summer\nbadger, Sett dweller\nweasel, It goes pop";

const pdf = async (page) => pdfText(readFileSync(await saved(app, page, "Save PDF")));
const titles = (page) => page.locator(".contents strong").allTextContents();

test("a booklet is made on a phone, reordered, edited, and the same after a reload", async (t) => {
  const page = await app.open(t, "book", PHONE);
  await paste(page, WOODS);
  await press(page, "Word search");
  await press(page, "Crossword");
  await page.getByLabel("How many").fill("3");
  await press(page, "Make the booklet");
  await see(page, /^Page 1 of/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

  await button(page, "Move down: 1. Woods hunt").press("Enter");
  await button(page, "Move down: 2. Woods hunt").and(page.locator(":focus")).press("Enter");
  await see(page, "3. Woods hunt");
  assert.deepEqual(await titles(page), ["1. Woods teaser", "2. Woods hunt 2", "3. Woods hunt"]);

  await press(page, "Edit 1. Woods teaser");
  await press(page, "Word list");
  await page.getByLabel("Clue for otter").fill("Tarka, for one");
  await stored(page, "Tarka");
  await page.reload();
  await press(page, /^Done/);
  await see(page, "The booklet now has your changes.");
  const first = await pdf(page);
  assert.match(first.join(), /Tarka, for one/);
  await page.reload();
  await see(page, /^Page 1 of/);
  assert.deepEqual(await pdf(page), first);
});

test("saved puzzles become a booklet, and a printed class set is one", async (t) => {
  const page = await app.open(t, "search");
  await press(page, "Try an example");
  await see(page, /^Found/);
  await press(page, "New puzzle");
  await go(page, "Crossword from my words");
  await paste(page, WOODS);
  await see(page, /^All 5 words/);
  await settled(page);
  await press(page, "Print");
  await page.getByLabel(/^Class set/).fill("2");
  const sheets = await pdf(page);
  await stored(page, '"is_class_set":true');
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "My puzzles" }).click();
  await press(page, /Class set, 2 sheets/);
  await see(page, "Page 1 of 4");
  assert.deepEqual(await pdf(page), sheets);

  await page.getByRole("link", { name: "My puzzles" }).click();
  await press(page, "Make a booklet of these");
  await page.getByRole("checkbox", { name: /Woods/ }).check();
  await page.getByRole("checkbox", { name: /to solve/ }).check();
  await press(page, "Make a booklet of 2 puzzles");
  await see(page, /^Page 1 of/);
  const pages = await pdf(page);
  assert.match(pages[0], /2 puzzles/);
  assert.match(pages[2], /Tall wader/);
  await page.getByLabel(/^Folded/).check();
  await see(page, /^Print on both sides/);
  await settled(page);
  const count = Number(/of (\d+)/.exec(await page.locator(".summary").textContent())[1]);
  await page.evaluate(() => void (window.print = () => (document.title = "Printed")));
  await press(page, "Print");
  await eventually(async () => assert.equal(await page.title(), "Printed"));
  const sides = await printedText(page);
  assert.equal(sides.length, count / 2);
  assert.match(sides[0], /2 puzzles/);
});

test("Stop keeps the puzzles that were made", async (t) => {
  const page = await app.open(t, "book");
  await press(page, "Crossword");
  await page.getByLabel("How many").fill("251");
  await press(page, "Make the booklet");
  await see(page, "From 1 to 250.");
  assert.equal(await button(page, "Stop").count(), 0);
  await page.getByLabel("How many").fill("200");
  await press(page, "Make the booklet");
  await see(page, /^Making puzzles: [1-9]/);
  await press(page, "Stop");
  const [, made] = /^Stopped after (\d+) of 200/.exec(await page.getByText(/^Stopped after/).textContent());
  await see(page.locator(".leaf"), new RegExp(`^${made} puzzles?$`));
});
