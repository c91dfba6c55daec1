// Topics, clues from the word bank, and the user's own clues.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { FROM_DISK, PHONE, button, drop, eventually, go, paste, pasteOnPage, press, rows, saved, see, settled, stored, useApp, visit } from "./support/app.js";

const app = useApp();

function values(page, label) {
  return page.getByLabel(label).evaluateAll((fields) => fields.map((field) => field.value));
}

test("someone with no list has a clued crossword in three taps, offline and from disk", async (t) => {
  const page = await (await app.profile(t, { ...PHONE, offline: true })).newPage();
  await visit(page, FROM_DISK);
  await page.getByRole("link", { name: /^Crossword from my words/ }).tap();
  await button(page, "Pick a topic").tap();
  await button(page, "Gardening").tap();
  await see(page, /^All 15 words/);
  await press(page, "Word list");
  await settled(page);
  const first = await values(page, /^Word \d/);
  assert.ok((await values(page, /^Clue for (?!the new)/)).every(Boolean));
  assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Gardening");

  await press(page, "New puzzle");
  await press(page, "Pick a topic");
  await page.getByLabel("Search the topics").fill("allot");
  await press(page, "Gardening");
  await see(page, /^All 15 words/);
  await press(page, "Word list");
  await settled(page);
  assert.notDeepEqual(await values(page, /^Word \d/), first);
});

test("a word search takes all of a topic", async (t) => {
  const page = await app.open(t, "make-search");
  await press(page, "Pick a topic");
  await page.getByLabel("Only topics that suit children").check();
  await button(page, "Pirates").waitFor();
  assert.equal(await button(page, "Golf").count(), 0);
  await press(page, /^All \d+ words of Pirates/);
  await see(page, /^[4-8]\d words hidden/);
});

test("a list is clued for children, and a clue of the user's comes first next time", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, "heart\nhorse\ntuna");
  await press(page, "Add clues for children");
  await see(page, /^Added 3 clues/);
  assert.match(await page.getByLabel("Clue for heart").inputValue(), /chest/);
  await page.getByLabel("Clue for tuna").fill("");
  await page.getByLabel("Clue for tuna").pressSequentially("Friday's sandwich");
  await stored(page, `{"TUNA":["Friday's sandwich"]}`);
  await page.getByRole("link", { name: "My puzzles" }).click();
  const backup = readFileSync(await saved(app, page, "Back up everything"));

  const other = await app.open(t, "puzzles");
  await drop(other, "backup.json", backup);
  await see(other, /^Restored/);
  await go(other, "Crossword from my words");
  await button(other, "Pick a topic").waitFor();
  await paste(other, "tuna\nnut");
  await press(other, "Add clues");
  await eventually(async () => assert.equal(await other.getByLabel("Clue for tuna").inputValue(), "Friday's sandwich"));
});

test("a list that is not English is offered no English clues", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, "chat\npain\nchien\nmaison\nfromage\noiseau");
  await see(page, /^With no clues/);
  await settled(page);
  await page.getByText("Looking for clues…").waitFor({ state: "detached" });
  assert.equal(await button(page, /^Add clues/).count(), 0);
  await paste(page, "cat\nbread\nhouse");
  await button(page, "Add clues").waitFor();
});

test("a typed subject becomes a newspaper grid that stays fully clued through another fill", async (t) => {
  const page = await app.open(t, "fill");
  await page.getByLabel(/^A subject/).fill("gardening");
  await press(page, "Make the crossword");
  await see(page, /\b1\d on the subject/);
  await press(page, "Stop");
  await settled(page);
  await see(page, "Left over, for lack of room");
  await press(page, "Clues");
  await see(page, "Every entry has a clue.");
  const first = await values(page, /^Clue for/);
  await press(page, "Fill again");
  await eventually(async () => assert.notDeepEqual(await values(page, /^Clue for/), first));
  await settled(page);
  await see(page, "Every entry has a clue.");
  await press(page, "Checks");
  await see(page, /^None: no unlisted/);
});

test("a fill follows the chosen spelling, and marks an entry from outside the bank", async (t) => {
  const page = await app.open(t, "fill");
  await pasteOnPage(page, "GR.Y#CAL.X");
  await page.getByText("Word lists and scores").click();
  for (const [spelling, row] of [["Colour", "GREY#CALYX"], ["Color", "GRAY#CALYX"]]) {
    await button(page, spelling).last().click();
    await press(page, /^Fill( again)?$/);
    await eventually(async () => assert.deepEqual(await rows(page), [row]));
    await see(page, /and underlined: CALYX/);
    assert.equal(await page.locator(".grid .outside-bank").count(), 5);
  }
});
