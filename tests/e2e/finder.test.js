// The word finder's page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, button, eventually, press, see, stored, useApp } from "./support/app.js";

const app = useApp();

test("one box finds by gaps, meaning and letters, and a nudge gives nothing away", async (t) => {
  const page = await app.open(t, "words", PHONE);
  const box = page.getByLabel("Letters or clue");
  const first = (word) => eventually(async () => assert.equal(await page.locator(".chips button").first().innerText(), word));
  await press(page, /Gaps and a clue/);
  await see(page, "Answers that fit ?A?E? (5), nearest in meaning to “desert animal” first.");
  await first("CAMEL");
  await press(page, "CAMEL");
  await see(page, /cud-chewing mammal/);

  await box.fill("ic…eam (3-5)");
  await first("ICE CREAM");
  await box.fill("dormitory");
  await button(page, "DIRTY ROOM").waitFor();
  await press(page, "Shorter words");
  await button(page, "MOTOR").waitFor();
  await box.fill("*e*");
  await see(page, /These are the first 400/);

  await page.getByLabel("Just a nudge").check();
  await box.fill("l?nd?n english capital");
  await see(page, /^\d+ matches\.$/);
  assert.doesNotMatch(await page.getByRole("main").innerHTML(), /LO.D.N/);
  await press(page, "Show a letter");
  await see(page, "LOND?N");
  await stored(page, '"letters_shown":1');
  await page.reload();
  await see(page, "LOND?N");
  assert.doesNotMatch(await page.getByRole("main").innerHTML(), /LONDON/);
  await press(page, "Clear");
  await button(page, /Fill the gaps/).waitFor();
});
