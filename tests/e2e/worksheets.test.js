// Word scrambles and matching, and one list as every kind of puzzle.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, button, pasteOnPage, press, saved, see, stored, useApp, visit } from "./support/app.js";

const app = useApp();

const SPANISH = "el perro\tdog\nel gato\tcat\nla araña\tspider\nel toro\tbull";

function become(page, kind) {
  return button(page.getByRole("group", { name: /^Same words as/ }), kind).click();
}

test("one list becomes each kind in a tap, with its title, clues and language", async (t) => {
  const page = await app.open(t, "build");
  await pasteOnPage(page, SPANISH);
  await page.getByLabel("Title", { exact: true }).fill("Animales");
  for (const [kind, summary] of [
    ["Word search", /^4 words hidden/],
    ["Scramble", "Word scramble, 4 words."],
    ["Matching", "Matching, 4 words."],
    ["Fill-in", "A fill-in puzzle, without its clues"],
  ]) {
    await become(page, kind);
    await see(page, summary);
    await see(page, "Language: Español, without articles");
    assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Animales");
    assert.equal(await page.getByLabel("Clue for la araña").first().inputValue(), "spider");
  }
  await stored(page, "is_fill_in");
  await page.getByRole("link", { name: "My puzzles" }).first().click();
  for (const kind of ["Crossword", "Word search", "Word scramble", "Matching", "Fill-in puzzle"]) {
    await see(page, `${kind}, 4 words`);
  }
});

test("a scramble is solved on a phone by taps and keys, with anagrams either way round", async (t) => {
  const page = await app.open(t, "scramble", PHONE);
  await pasteOnPage(page, "listen\nsilent\notter\nzzz");
  await see(page, "zzz is left out");
  await page.getByLabel(/^Final phrase/).fill("Toy");
  await see(page, /The words lack Y, so the final phrase/);
  await press(page, "Play");
  const otter = page.locator(".scrambles > li").nth(2);
  const tap = (letter) => button(otter, letter).and(page.locator(":not([aria-disabled])")).first().tap();
  for (const letter of "OTTRE") await tap(letter);
  await see(otter, "Not yet");
  await press(page, "Reveal a letter of word 3");
  await tap("R");
  await stored(page, '"letters"');
  await page.reload();
  await see(page, "1 of 3 words solved.");
  await page.getByRole("group", { name: /^Word 1/ }).focus();
  await page.keyboard.type("silent\nlisten");
  await see(page, "Solved! “Toy”");
});

test("a bare list is clued for matching, and its file plays with and without answers", async (t) => {
  const page = await app.open(t, "matching");
  const words = ["otter", "heron", "badger"];
  await pasteOnPage(page, words.join("\n"));
  await see(page, "Added 3 clues.");
  const clues = await Promise.all(words.map((word) => page.getByLabel(`Clue for ${word}`).inputValue()));
  await press(page, "Share");
  const whole = await saved(app, page, "Save HTML file");
  assert.match(readFileSync(await saved(app, page, "Save .txt"), "utf8"), /Answers:\n1\. otter: [BC]/);
  await page.getByLabel("Share without answers").check();
  const withheld = await saved(app, page, "Save HTML file");

  const pair = async (word, clue) => {
    for (const text of [words[word], clues[clue]]) await page.locator(".pairs").getByText(text, { exact: true }).click();
  };
  await visit(page, pathToFileURL(whole).href);
  for (const [word, clue] of [[0, 1], [1, 0], [2, 2]]) await pair(word, clue);
  await see(page, "Not right yet: 2 words");
  for (const word of [0, 1]) await pair(word, word);
  await see(page, "You matched all 3 words.");

  await visit(page, pathToFileURL(withheld).href);
  for (const word of [0, 1, 2]) await pair(word, word);
  await see(page, "This puzzle came without answers.");
  assert.equal(await button(page, "Show answers").count(), 0);
});
