// A phone's screen and a finger: results come into view, drags find their words, and the player plays.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, button, cell, eventually, paste, press, rows, see, settled, stored, useApp, visit } from "./support/app.js";

const app = useApp();

/** Waits until the text is wholly on screen, with nothing over it. */
function inView(page, text) {
  const isClear = (it) => {
    const { top, bottom } = it.getBoundingClientRect();
    // Line by line, since the middle of a text that wraps may lie between two.
    const isOnTop = ({ x, y, width, height }) => it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const lines = [...it.getClientRects()].filter((line) => line.width > 1);
    return top >= 0 && bottom <= innerHeight + 1 && (lines.every(isOnTop) || getComputedStyle(it).pointerEvents === "none");
  };
  return eventually(async () => assert.ok(await page.getByText(text).filter({ visible: true }).first().evaluate(isClear), `${text}`));
}

/** Moves a finger between two points, after resting it. */
async function swipe(page, from, to, restMs = 0) {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = (type, touchPoints, ms) => input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
  await touch("touchStart", [from], 0);
  for (let step = 1; step <= 8; step += 1) {
    await touch("touchMove", [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 }], restMs + 15 * step);
  }
  await touch("touchEnd", [], restMs + 400);
}

async function middle(page, row, col) {
  const [frame, cols, count] = [await page.getByRole("grid").boundingBox(), await page.getByRole("grid").getAttribute("aria-colcount"), await page.getByRole("grid").getAttribute("aria-rowcount")];
  return { x: frame.x + ((col + 0.5) * frame.width) / cols, y: frame.y + ((row + 0.5) * frame.height) / count };
}

test("a first visit opens on the jobs, and the puzzle of the day is one tap away", async (t) => {
  const page = await (await app.profile(t, PHONE)).newPage();
  await visit(page, app.server.address);
  for (const job of ["Solve a word search", "Newspaper crossword"]) await inView(page, job);
  await press(page, "Puzzle of the day");
  await inView(page, /^0 words found/);
  await page.getByRole("link", { name: "Home" }).click();
  await press(page, /Target, 0 words found/);
  await inView(page, /^0 words found/);
});

test("whatever a tap in Target causes is in view", async (t) => {
  const page = await app.open(t, "target", PHONE);
  await page.getByLabel("Your own nine-letter word").fill("hurricain");
  await press(page, "Jumble");
  await inView(page, /^HURRICAIN does not count/);
  await press(page, "Hard");
  await inView(page, /^0 words found/);
  await press(page, "Hint at the nine-letter word");
  await inView(page, /The nine-letter word/);
  await press(page, "Show answers");
  await press(page, /^[A-Z]{4}$/);
  await inView(page, "Strike this word out");
  await press(page, "Rules");
  await page.getByText("Your words and dictionary").click();
  await page.getByLabel("A word to add").fill("two words");
  await press(page, "Add");
  await inView(page, /takes only single words/);
});

test("a drag that strays still marks its word, and a zoomed grid both scrolls and marks", async (t) => {
  const page = await app.open(t, "search", PHONE);
  await paste(page, `OTTER${"X".repeat(10)}\n${`${"X".repeat(15)}\n`.repeat(2)}STOAT${"X".repeat(6)}MINK\n${`${"X".repeat(15)}\n`.repeat(2)}HERON${"X".repeat(10)}\nVOLE${"X".repeat(11)}\n\notter, stoat, heron, vole, mink`);
  await press(page, "Solve it myself");
  await see(page, "You have found 0 of 5 words.");
  await swipe(page, await middle(page, 0, 0), await middle(page, -1, 4));
  await see(page, "Found otter.");
  await swipe(page, await middle(page, 3, 0), await middle(page, 4, 4));
  await see(page, "Found stoat.");

  await press(page, "Zoom in");
  await settled(page);
  await swipe(page, await middle(page, 6, 0), await middle(page, 6, 4), 400);
  await see(page, "Found heron.");
  await cell(page, 7, 0).tap();
  await swipe(page, await middle(page, 2, 8), await middle(page, 2, 6));
  await eventually(async () => assert.ok(await page.locator(".frame").evaluate((it) => it.scrollLeft > 0)));
  await cell(page, 7, 3).tap();
  await see(page, "You have found 4 of 5 words.");
  await press(page, "Start again");
  await see(page, "You have found 0 of 5 words.");
});

test("marks made in the maker are kept, and clues with no answers can be ticked off", async (t) => {
  const page = await app.open(t, "make-search");
  await paste(page, "otter\tRiver mammal\nheron\tWading bird");
  await press(page, "Easy");
  await settled(page);
  await press(page, "otter");
  const [, row, col, way] = (await page.getByText(/^row \d/).textContent()).match(/row (\d+), column (\d+), (.*)/);
  await press(page, "Hide answers");
  await cell(page, row - 1, col - 1).click();
  await (/down/.test(way) ? cell(page, +row + 3, col - 1) : cell(page, row - 1, +col + 3)).click();
  await stored(page, '"found":[{');
  await page.reload();
  await see(page, "You have found 1 of 2 words.");

  await page.getByText("Size, directions and more").click();
  await page.getByLabel("Clues in place of the word bank").check();
  await press(page, "Share");
  await page.getByLabel("Share without answers").check();
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await press(page, /Wading bird/);
  await stored(page, '"ticked":[1]');
  await page.reload();
  await see(page, "You have found 1 of 2 words.");
});

test("the player has its own keys, a pencil, a timer and a finish", async (t) => {
  const page = await (await app.profile(t, { ...PHONE, serviceWorkers: "block" })).newPage();
  await page.clock.install();
  await visit(page, `${app.server.address}#/build`);
  await paste(page, "año\tYear\noso\tBear");
  await see(page, /^All 2 words/);
  await press(page, "Play");
  const type = async (clue, word) => {
    await press(page, clue);
    for (const letter of word) await button(page.getByRole("group", { name: "Keyboard" }), letter).tap();
  };
  await press(page, "Pencil");
  await type(/Year/, "AÑO");
  assert.equal(await page.locator(".in-pencil").count(), 3);
  await press(page, "Check all");
  await inView(page, "No mistakes there.");
  await page.clock.runFor(65_000);
  await stored(page, '"pencilled":[{');
  await page.reload();
  await eventually(async () => assert.match(await page.getByRole("timer").textContent(), /^1:/));
  assert.equal(await page.locator(".in-pencil").count(), 3);
  await press(page, "Hide the timer");
  assert.equal(await page.getByRole("timer").count(), 0);
  await press(page, "Reveal all");
  await page.getByRole("dialog", { name: "Finished" }).waitFor();
  assert.doesNotMatch((await rows(page)).join(""), /\./);
});

test("a pasted sentence is the selected word's clue, and My puzzles finds it and tells namesakes apart", async (t) => {
  const page = await app.open(t, "build");
  await press(page, "Try an example");
  await press(page, /Hill of sand/);
  await paste(page, "Where the marram grass grows");
  await button(page, /Where the marram grass grows \(4\)/).waitFor();
  await press(page, "New puzzle");
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await page.getByRole("link", { name: "My puzzles" }).click();
  await see(page, "On the beach (2)");
  await page.getByLabel("Search my puzzles").fill("marram");
  await eventually(async () => assert.equal(await page.locator(".cards > li").count(), 1));
});
