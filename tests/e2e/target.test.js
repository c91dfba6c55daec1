import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, button, cell, drop, eventually, go, paste, press, rows, saved, see, stored, useApp, visit } from "./support/app.js";

const app = useApp();

async function offer(page, word) {
  await page.getByLabel("Your word", { exact: true }).fill(word);
  await page.keyboard.press("Enter");
}

test("bad letters get a message, and what was typed stays", async (t) => {
  const page = await app.open(t, "target");
  await paste(page, "ricuhern");
  await see(page, "A Target has nine letters, not 8.");
  await page.keyboard.type("7");
  await see(page, /is a digit/);
  assert.deepEqual(await rows(page), ["RIC", "UHE", "RN."]);
  await page.keyboard.type("q");
  await see(page, /^No word uses all nine letters/);
  await press(page, "Change Q to A");
  await see(page, "Excellent 30");
});

test("each word is ruled on, and progress is kept for each puzzle", async (t) => {
  const page = await app.open(t, "target");
  await page.keyboard.type("sprcateil");
  for (const [word, ruling] of [
    ["cat", "CAT is too short"],
    ["rise", "RISE does not use the centre letter, A"],
    ["papers", "PAPERS uses P twice"],
    ["cats", "CATS is a plural of CAT"],
    ["israel", "ISRAEL is a name"],
    ["traslip", "TRASLIP is not in the dictionary"],
    ["plate", "PLATE counts"],
  ]) {
    await eventually(async () => {
      await offer(page, word);
      assert.ok((await page.locator(".stage .remark").textContent()).includes(ruling), ruling);
    });
  }
  await stored(page, "PLATE");
  await press(page, "New puzzle");
  await page.keyboard.type("ricuherna");
  await see(page, /^0 words found/);
  await page.keyboard.type("chair\n");
  await stored(page, "CHAIR");
  await page.reload();
  await see(page, /^1 word found/);
  await page.keyboard.type("churn\n");
  await see(page, /^2 words found/);
  await page.keyboard.type("lietacrps\n");
  await button(page, "PLATE").waitFor();
});

test("a phone can type, rub out, tap out a word and take hints", async (t) => {
  const page = await app.open(t, "target", PHONE);
  await cell(page, 0, 0).tap();
  await page.keyboard.insertText("ricx");
  // A phone's Backspace comes as an edit, with no key.
  await page.evaluate(() => document.execCommand("delete"));
  await page.keyboard.insertText("uherna");
  assert.deepEqual(await rows(page), ["RIC", "UHE", "RNA"]);
  for (const [row, col] of [[0, 2], [1, 1], [2, 2], [0, 1], [0, 0]]) await cell(page, row, col).tap();
  await press(page, "Enter");
  await see(page, "CHAIR counts");

  await press(page, "Count the words left");
  await see(page, "Words left, by first letter and length");
  await press(page, "Hint at the nine-letter word");
  await see(page, /^_{9}$/);
  await press(page, "Hint at the nine-letter word");
  await see(page, /^H_{8}$/);

  await press(page, "Change letters or centre");
  await page.getByText("Keep letters still in a shuffle").click();
  await press(page, "Keep still: R, letter 1");
  await press(page, "Save");
  await press(page, "Shuffle");
  const shuffled = (await rows(page)).join("");
  assert.match(shuffled, /^R...H....$/);
  assert.notEqual(shuffled, "RICUHERNA");
  await see(page, /^1 word found/);
});

test("the user's words last and can be exported, and the finder finds", async (t) => {
  const page = await app.open(t, "target");
  await page.keyboard.type("ricuhernahurn\n");
  await press(page, "Count it anyway");
  await see(page, "HURN counts");
  await stored(page, '"added":["HURN"]');
  await page.reload();
  await page.getByText("Your words and dictionary").click();
  assert.match(readFileSync(await saved(app, page, "Export"), "utf8"), /\+HURN/);

  await go(page, "Word finder");
  await page.locator(".query input:focus").waitFor();
  await page.keyboard.type("incred*ly");
  await stored(page, "incred*ly");
  await button(page, "INCREDIBLY").waitFor();
  await page.getByLabel("Letters or clue").fill("hu?n");
  await button(page, "HURN").waitFor();

  await go(page, "Target");
  await page.getByText("Your words and dictionary").click();
  const buffer = Buffer.from("chair\nhurricane\nurchin\nranch\nzebra\nelephant\ngiraffe\n");
  await drop(page, "mine.txt", buffer);
  await see(page, /has more than a Target's nine letters/);
  await page.getByLabel("Load a dictionary").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await press(page, "Show answers");
  await see(page, "Answers (5)");
  await press(page, "Use the built-in one");
  await see(page, "Answers (46)");
  await press(page, "Use mine.txt again");
  await see(page, "Answers (5)");
});

test("a made Target has one nine-letter word", async (t) => {
  const page = await app.open(t, "target");
  await press(page, "Hard");
  await press(page, "Show answers");
  await eventually(async () => assert.equal(await button(page, /^[A-Z]{9}$/).count(), 1));
});

test("a game survives a mended letter, and keeps its own rules", async (t) => {
  const page = await app.open(t, "target");
  await page.keyboard.type("ricuhermachair\ncharm\neach\n");
  await press(page, "Change M to N");
  await see(page, /^2 words found/);
  await stored(page, '"letters":"RICUHERNA"');
  await page.reload();
  await see(page, /^2 words found/);

  await press(page, "New puzzle");
  await page.keyboard.type("sprcateil");
  await page.getByText("Change the rules").click();
  await page.getByLabel("Shortest word").selectOption("6 letters");
  await press(page, "New puzzle");
  await page.keyboard.type("ricuherna");
  await see(page, /^2 words found/);
  await see(page, /^How many words of four letters/);
});

test("a failed download of the dictionary is told, tried again, and refuses no word", async (t) => {
  const page = await (await app.profile(t, { serviceWorkers: "block" })).newPage();
  await page.route(/assets\/(dictionary|long-words)/, (route) => route.abort());
  await visit(page, `${app.server.address}#/target`);
  await page.keyboard.type("ricuhernachai\nhurn\n");
  await see(page, /could not be downloaded, so rarer words are missing/);
  await see(page, "HURN will be checked when the rest of the dictionary arrives.");
  assert.equal(await button(page, "Share").count(), 0);
  await go(page, "Word finder");
  await page.getByLabel("Letters or clue").fill("incred*ly");
  await see(page, /has not been downloaded yet/);
  assert.equal(await page.getByText(/No matches/).count(), 0);

  await page.unrouteAll();
  await button(page, "INCREDIBLY").waitFor();
  await go(page, "Target");
  await see(page, "HURN is not in the dictionary");
  await button(page, "Share").waitFor();
  assert.equal(await page.getByText("could not be downloaded").count(), 0);
});
