// Printing, sharing and playing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, button, cell, eventually, paste, press, rows, saved, see, settled, stored, useApp, visit } from "./support/app.js";
import { pdfText, printedText } from "./support/reading.js";

const app = useApp();
const TITLE = '<script>alert(1)</script> "& <!--pages-->';
const CLUES = { cat: "=1+1", tap: "<b>Not bold</b> &amp; </svg>", piñata: "Party target" };

async function build(t, options) {
  const page = await app.open(t, "build", options);
  await paste(page, Object.entries(CLUES).map((pair) => pair.join("\t")).join("\n"));
  await see(page, /^All 3 words/);
  await settled(page);
  await page.getByLabel("Title", { exact: true }).fill(TITLE);
  return page;
}

async function link(page) {
  await page.getByText("A link", { exact: true }).click();
  return page.getByLabel("Link", { exact: true }).inputValue();
}

function assertAllText(text) {
  for (const part of [TITLE, ...Object.values(CLUES)]) assert.ok(text.includes(part), `${part} is not in ${text}`);
}

test("the user's text stays text on paper, in files and on the clipboard", async (t) => {
  const page = await build(t, { permissions: ["clipboard-read", "clipboard-write"], locale: "en-US" });
  await eventually(async () => assertAllText((await printedText(page, "Letter"))[0]));
  await press(page, "Print");
  assert.equal(await button(page, "Letter").getAttribute("aria-pressed"), "true");
  const pdf = await saved(app, page, "Save PDF");
  assert.match(pdf, /[/\\]script-alert-1-script-pages-crossword-with-answers\.pdf$/);
  assertAllText(pdfText(readFileSync(pdf))[0]);
  assert.equal(readFileSync(await saved(app, page, "Save PNG")).subarray(1, 4).toString(), "PNG");
  assert.ok(!readFileSync(await saved(app, page, "Save SVG"), "utf8").includes("<script>"));

  await press(page, "Copy as table");
  await see(page, /^Copied the grid/);
  const cells = (await page.evaluate(() => navigator.clipboard.readText())).split(/[\t\n]/);
  assert.ok(cells.includes("Ñ") && cells.every((it) => !/^[=+\-@]/.test(it)));
  await press(page, "Copy as picture");
  await see(page, /^Copied the first page/);
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
});

test("a class set has numbered layouts and keys in one PDF", async (t) => {
  const page = await app.open(t, "build");
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await press(page, "Print");
  await page.getByLabel(/^Class set/).fill("3");
  await page.keyboard.press("Enter");
  await see(page, "6 pages");
  await page.getByLabel(/^QR code/).check();
  await page.getByLabel(/^Public address/).fill("puzzles.example/app/");
  await see(page.getByRole("dialog"), /Scan to play/);
  const pages = pdfText(readFileSync(await saved(app, page, "Save PDF")));
  assert.equal(new Set(pages.slice(3).map((key) => key.replace(/\d/g, ""))).size, 3);
});

test("a class set is saved by the first click, and is the same after a reload", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, "cat, dog, hen, pig, cow, goat, duck, sheep, horse, fox");
  await see(page, /of 10 words/);
  await settled(page);
  await press(page, "Print");
  await see(page, "2 pages");
  await page.getByLabel(/^Class set/).pressSequentially("4");
  const first = pdfText(readFileSync(await saved(app, page, "Save PDF")));
  assert.equal(first.length, 8);
  await stored(page, '"layouts":[{');
  await page.reload();
  await press(page, "Reroll");
  await press(page, "Print");
  assert.deepEqual(pdfText(readFileSync(await saved(app, page, "Save PDF"))), first);
  await page.keyboard.press("Escape");
  await eventually(async () => assert.equal((await printedText(page)).length, 8));
});

test("options left on in Print reach no shared file, and no solver", async (t) => {
  const page = await build(t);
  await page.getByLabel("Clue for tap").fill("");
  await press(page, "Print");
  await page.getByLabel("Word bank", { exact: true }).check();
  await page.getByLabel("Letters given").selectOption("Half");
  await see(page.getByRole("dialog"), "piñata");
  await press(page, "Close");
  await press(page, "Share");
  await see(page, /^No clue yet for/);
  await page.getByLabel("Share without answers").check();
  await stored(page, '"withholds_answers":true');
  await page.reload();
  await press(page, "Share");
  assert.ok(await page.getByLabel("Share without answers").isChecked());
  assert.doesNotMatch(readFileSync(await saved(app, page, "Save HTML file"), "utf8"), /piñata|>Ñ</i);
  assert.doesNotMatch(pdfText(readFileSync(await saved(app, page, "Save PDF"))).join(), /piñata|Word bank/i);
  await press(page, "Close");

  await press(page, "Play");
  await page.locator(".play").waitFor();
  await press(page, "Print");
  await see(page, "1 page");
  assert.doesNotMatch(await page.getByRole("dialog").textContent(), /piñata/i);

  await page.goto(`${app.server.address}#/build`);
  await press(page, "Print");
  assert.ok(await page.getByLabel("Word bank", { exact: true }).isChecked());
  await press(page, "Close");
  await press(page, "New puzzle");
  await press(page, "Try an example");
  await press(page, "Print");
  assert.deepEqual([await page.getByLabel("Word bank", { exact: true }).isChecked(), await page.getByLabel("Letters given").inputValue()], [false, "None"]);
});

test("text that a PDF cannot set goes through the browser's Print", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, "cat\t猫\ntap\t蛇口");
  await press(page, "Print");
  await press(page, "Save PDF");
  await see(page, /A PDF cannot show .* Use the browser's Print/);
});

test("a link opens unsolved in a fresh profile, and is played to the end", async (t) => {
  const maker = await build(t);
  const solution = await rows(maker);
  await press(maker, "Share");
  await see(maker, /a link would not open for anyone else/);
  const address = await link(maker);

  const page = await (await app.profile(t, PHONE)).newPage();
  await visit(page, address);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), TITLE);
  assert.deepEqual(await rows(page), solution.map((row) => row.replace(/[^#]/g, ".")));
  await press(page, /=1\+1/);
  await page.keyboard.type("cx");
  await press(page, "Check all");
  await see(page, "1 wrong letter struck through.");
  await stored(page, '"X"');
  await page.reload();
  await eventually(async () => assert.match((await rows(page)).join(""), /X/));
  for (const [row, letters] of solution.entries()) {
    for (const [col, letter] of [...letters].entries()) {
      if (letter === "#") continue;
      await cell(page, row, col).tap();
      if (letter === "Ñ") await press(page, "Ñ");
      else await page.keyboard.type(letter);
    }
  }
  await see(page.getByRole("dialog"), /^Solved!/);
  await press(page, "Close");
  await press(page, "Take a copy to edit");
  await see(page, /^All 3 words/);
  assert.deepEqual(await rows(page), solution);

  await page.goto(address.slice(0, -9));
  await see(page, /cut off or damaged/);
});

test("the shared file is small, plays offline, and can be read without scripts", async (t) => {
  const maker = await build(t);
  await press(maker, "Share");
  await maker.getByLabel("Share without answers").check();
  const path = await saved(app, maker, "Save HTML file");
  assert.ok(readFileSync(path).length < 600_000, `${readFileSync(path).length} bytes`);

  const page = await (await app.profile(t, { offline: true })).newPage();
  await visit(page, pathToFileURL(path).href);
  assert.equal(await page.title(), TITLE);
  await see(page, "This puzzle came without its answers.");
  await page.locator("#play-grid:focus").waitFor({ state: "attached" });
  await press(page, /Party target/);
  await page.keyboard.type("piña");
  await page.keyboard.press("Tab");
  assert.ok(!(await page.locator(".clue-bar").textContent()).includes("Party target"));
  assert.match((await rows(page)).join(""), /Ñ/);
  assertAllText((await printedText(page)).join(" "));

  const preview = await (await app.profile(t, { offline: true, javaScriptEnabled: false })).newPage();
  await preview.goto(pathToFileURL(path).href);
  await see(preview, /Party target/);
});

test("the share sheet gets the link and the file, and a file that it refuses is saved", async (t) => {
  const page = await build(t);
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      document.body.dataset.sent = url ?? files[0].name;
      if (files) throw new DOMException("No files", "NotAllowedError");
    };
  });
  const sent = () => page.locator("body").getAttribute("data-sent");
  await press(page, "Share");
  const address = await link(page);
  await press(page, "Send link…");
  await eventually(async () => assert.equal(await sent(), address));
  assert.match(await saved(app, page, "Send file…"), /script-alert-1-script-pages-crossword\.html$/);
  assert.equal(await sent(), "script-alert-1-script-pages-crossword.html");
});

test("a word search and a Target are shared and played too", async (t) => {
  const maker = await app.open(t, "search");
  await press(maker, "Try an example");
  await press(maker, "Share");
  await maker.getByLabel("Share without answers").check();
  const page = await app.open(t, "about");
  await page.goto(await link(maker));
  await cell(page, 0, 0).click();
  await cell(page, 0, 3).click();
  await see(page, "Found pear.");

  await maker.goto(`${app.server.address}#/target`);
  await press(maker, "Try an example");
  await press(maker, "Share");
  await maker.getByLabel("Share without answers").uncheck();
  await page.goto(await link(maker));
  await page.getByLabel("Your word").fill("urchin");
  await page.keyboard.press("Enter");
  await see(page, "URCHIN counts.");
});
