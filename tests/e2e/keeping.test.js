// Saved work, My puzzles and backups.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { button, drop, eventually, press, rows, saved, see, settled, stored, useApp, visit } from "./support/app.js";

const app = useApp();

async function example(page) {
  await press(page, "Try an example");
  await see(page, /^All 12 words/);
  await settled(page);
}

function names(page, expected) {
  return eventually(async () => assert.deepEqual((await page.locator(".cards strong").allTextContents()).sort(), expected));
}

function myPuzzles(page) {
  return page.getByRole("link", { name: "My puzzles" }).click();
}

test("the app opens on the last tool, with the work as it was left", async (t) => {
  const first = await app.open(t, "build");
  await example(first);
  const grid = await rows(first);
  await first.getByLabel("Title", { exact: true }).fill("Seaside");
  await stored(first, "Seaside");
  const page = await first.context().newPage();
  await first.close();
  await visit(page, app.server.address);
  assert.deepEqual(await rows(page), grid);

  await myPuzzles(page);
  await press(page, "Duplicate Seaside");
  await press(page, "Rename Seaside (copy)");
  await page.getByLabel("New name").fill("Coast");
  await page.keyboard.press("Enter");
  await names(page, ["Coast", "Seaside"]);
  await press(page, "Delete Seaside");
  await names(page, ["Coast"]);
  await press(page, "Undo");
  await names(page, ["Coast", "Seaside"]);
  await page.getByLabel("Search my puzzles").fill("coa");
  await names(page, ["Coast"]);
  await press(page, /^Coast/);
  await see(page, /^All 12 words/);
  assert.deepEqual(await rows(page), grid);
});

test("two tabs keep both their edits", async (t) => {
  const one = await app.open(t, "build");
  await example(one);
  await one.getByLabel("Title", { exact: true }).fill("Start");
  await stored(one, "Start");
  const two = await one.context().newPage();
  await visit(two, one.url());
  await two.getByLabel("Title", { exact: true }).fill("Second tab");
  await stored(two, "Second tab");
  await one.getByLabel("Title", { exact: true }).pressSequentially("!!");
  await stored(one, "!!");
  await myPuzzles(two);
  await eventually(async () => assert.equal(await two.locator(".cards strong").count(), 2));
  await see(two, "Second tab");
});

test("a backup of version 1 opens whole, and never overwrites newer work", async (t) => {
  const backup = readFileSync(new URL("../core/state/backup-1.json", import.meta.url));
  const page = await app.open(t, "puzzles");
  await drop(page, "backup.json", backup);
  await see(page, /^Restored 6 puzzles/);
  await press(page, /^Seaside Crossword, 12/);
  await page.getByLabel("Clue for crab").fill("Newer clue");
  await stored(page, "Newer clue");
  await myPuzzles(page);
  await drop(page, "backup.json", backup);
  await see(page, /Changed since the backup: 1\./);
  await see(page, "Seaside (from the backup)");
  const again = readFileSync(await saved(app, page, "Back up everything"), "utf8");
  assert.ok(again.includes("Newer clue") && again.includes("ZORBLAT;60"));
});

test("a record that cannot be read is kept", async (t) => {
  const page = await app.open(t, "puzzles");
  const records = { "crossword/later": '{"version":99,"saved_at":1,"value":"from the future"}' };
  await drop(page, "backup.json", JSON.stringify({ format: "gridwright-backup", version: 1, records }));
  await see(page, /cannot read this puzzle/);
  assert.match(readFileSync(await saved(app, page, "Back up everything"), "utf8"), /from the future/);
});

for (const [trouble, sabotage] of Object.entries({
  refused: () => Object.defineProperty(window, "indexedDB", { value: undefined }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${trouble}, the app says so, works on and offers a backup`, async (t) => {
    const page = await (await app.profile(t)).newPage();
    await page.addInitScript(sabotage);
    await visit(page, `${app.server.address}#/build`);
    await example(page);
    await see(page, /is not saving your work/);
    assert.match(readFileSync(await saved(app, page, "Back up everything"), "utf8"), /sandcastle/);
    await myPuzzles(page);
    await button(page, /^On the beach/).waitFor();
  });
}
