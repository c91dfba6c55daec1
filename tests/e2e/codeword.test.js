// A codeword and a shaped word search, from making to playing on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, button, cell, entries, eventually, paste, press, rows, see, settled, stored, useApp } from "./support/app.js";

const app = useApp();

const lettersOf = (grid) => new Set(grid.join("").replace(/[#.]/g, ""));

test("a codeword is made with its answers hidden, is kept, and is played a number at a time", async (t) => {
  const page = await app.open(t, "codeword", PHONE);
  await button(page, "Make a codeword").tap();
  await see(page, "3 letters given, and one solution.");
  const given = lettersOf(await rows(page));
  assert.equal(given.size, 3);
  await stored(page, '"made":[{');
  await page.reload();
  await press(page, "Show answers");
  const answer = await rows(page);
  assert.equal(lettersOf(answer).size, 26);

  await press(page, "Play");
  const type = async (truly, letter) => {
    const row = answer.findIndex((it) => it.includes(truly));
    await cell(page, row, answer[row].indexOf(truly)).tap();
    await button(page.getByRole("group", { name: "Keyboard" }), letter).tap();
  };
  const [common, other] = [..."EATIS"].filter((it) => !given.has(it));
  await type(common, "Q");
  const shown = (letter) => (given.has(letter) ? letter : letter === common ? "Q" : ".");
  assert.deepEqual(await rows(page), answer.map((row) => row.replace(/[A-Z]/g, shown)));
  await type(other, "Q");
  await see(page, /^Q is used for \d+ and \d+/);
  await press(page, "Reveal all");
  await page.getByRole("dialog", { name: "Finished" }).waitFor();
  assert.deepEqual(await rows(page), answer);
});

test("a shape is kept, reaches the player, takes no marks outside itself, and its words become a codeword", async (t) => {
  const page = await app.open(t, "make-search");
  await paste(page, "otter\nheron\nkingfisher");
  await page.getByLabel("Shape").selectOption("Heart");
  await eventually(async () => assert.equal((await rows(page)).at(-1).replace(/[A-Z]/, "A"), "######A######"));
  await settled(page);
  const heart = await rows(page);
  await stored(page, '"shape":"heart","directions"');
  await press(page, "Play");
  await see(page, "You have found 0 of 3 words.");
  assert.deepEqual(await rows(page), heart);
  await cell(page, 0, 3).click();
  await cell(page, 0, 9).click();
  await see(page, "A word stays inside the shape.");

  await page.goBack();
  await button(page.getByRole("group", { name: "Same words as another puzzle" }), "Codeword").click();
  await see(page, "The grid has 3 of your 3 words.");
  await press(page, "Show answers");
  assert.ok(entries(await rows(page)).includes("KINGFISHER"));
});
