import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, button, eventually, go, press, rows, see, stored, useApp } from "./support/app.js";

const app = useApp();

test("seven letters become a bee, which is tapped, scored, kept and followed by a Target", async (t) => {
  const page = await app.open(t, "target", PHONE);
  await page.keyboard.type("aglerty");
  await press(page, "Play as a Bee");
  for (const letter of ["G", "A, centre", "L", "L"]) await page.getByRole("gridcell", { name: letter, exact: true }).tap();
  await press(page, "Enter");
  await see(page, "GALL counts for 1 point.");
  await press(page, "Hint at the pangram");
  await see(page, /The pangram/);
  await page.keyboard.type("greatly\n");
  await see(page, "GREATLY counts for 14 points, and it uses all seven letters!");
  await stored(page, "GREATLY");
  await page.reload();
  await see(page, /^2 words, 15 points/);

  await press(page, "New puzzle");
  await page.keyboard.type("ricuhernachair\n");
  await see(page, "CHAIR counts.");
  await go(page, "My puzzles");
  await press(page, /Bee, 2 words found/);
  await see(page, /^2 words, 15 points/);
});

test("a long polygon is typed, ruled on, given a new centre and played from its link", async (t) => {
  const page = await app.open(t, "target");
  await press(page, "Polygon");
  await page.keyboard.type("rconsideate\n");
  await page.keyboard.type("nicer\n");
  await see(page, "NICER is a comparative.");
  await page.keyboard.type("considerate\n");
  await see(page, "CONSIDERATE counts, and it uses all 11 letters!");
  await press(page, "Change letters or centre");
  await press(page, "Which is the centre?: N, letter 4");
  await press(page, "Save");
  await eventually(async () => assert.deepEqual(await rows(page), ["NRCOSIDEATE"]));
  await see(page, /^1 word found/);

  await press(page, "Share");
  await page.getByLabel("Share without answers").uncheck();
  await page.getByText("A link", { exact: true }).click();
  const player = await app.open(t, "about");
  await player.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await button(player, "Show answers").waitFor();
  assert.deepEqual(await rows(player), ["NRCOSIDEATE"]);
  await player.getByLabel("Your word").fill("considerate");
  await player.keyboard.press("Enter");
  await see(player, "CONSIDERATE counts.");
});
