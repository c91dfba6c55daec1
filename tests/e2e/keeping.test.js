// Saved work, My puzzles and backups.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { button, drop, eventually, go, paste, press, rows, saved, see, settled, stored, useApp, visit } from "./support/app.js";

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

/** A page whose storage can be made to fail in each of the ways that browsers' does. */
async function fragile(t, route) {
  const page = await (await app.profile(t, { serviceWorkers: "block" })).newPage();
  await page.addInitScript(() => {
    const [{ put }, { transaction }, { open }] = [IDBObjectStore, IDBDatabase, IDBFactory].map((it) => it.prototype);
    const connections = new Set();
    window.closeConnections = () => connections.forEach((it) => it.close());
    IDBDatabase.prototype.transaction = function (...details) {
      connections.add(this);
      return transaction.apply(this, details);
    };
    IDBObjectStore.prototype.put = function (...details) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, details);
    };
    IDBFactory.prototype.open = function (...details) {
      if (window.isGone || sessionStorage.isGone) throw new DOMException("lost", "UnknownError");
      return open.apply(this, details);
    };
  });
  await visit(page, `${app.server.address}#/${route}`);
  return page;
}

test("a connection that the browser closes is opened again, and a failed read is an error", async (t) => {
  const page = await fragile(t, "build");
  await example(page);
  await stored(page, "sandcastle");
  await page.evaluate(() => window.closeConnections());
  await page.getByLabel("Title", { exact: true }).fill("After a sleep");
  await stored(page, "After a sleep");
  await page.evaluate(() => window.closeConnections());
  await myPuzzles(page);
  await names(page, ["After a sleep"]);
  assert.match(readFileSync(await saved(app, page, "Back up everything"), "utf8"), /sandcastle/);

  await page.evaluate(() => ((window.isGone = true), window.closeConnections()));
  await press(page, "Back up everything");
  await see(page, /^No backup was made/);
  await page.evaluate(() => (sessionStorage.isGone = "yes"));
  await page.reload();
  await button(page, "Try again").waitFor();
  assert.equal(await page.getByText(/^Nothing yet/).count(), 0);
  await page.evaluate(() => sessionStorage.clear());
  await press(page, "Try again");
  await names(page, ["After a sleep"]);
});

test("work made while storage was full is saved once there is room", async (t) => {
  const page = await fragile(t, "build");
  await page.evaluate(() => (window.isFull = true));
  await example(page);
  await see(page, /is not saving your work/);
  await press(page, "New puzzle");
  await page.evaluate(() => (window.isFull = false));
  await page.getByText(/is not saving your work/).waitFor({ state: "detached" });
  await page.reload();
  await myPuzzles(page);
  await names(page, ["On the beach"]);
});

test("lasting storage is asked for, and My puzzles warns when it is not granted", async (t) => {
  const page = await (await app.profile(t)).newPage();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (sessionStorage.wasAsked = "yes");
    navigator.storage.persisted = async () => Boolean(sessionStorage.isGranted);
  });
  await visit(page, `${app.server.address}#/build`);
  await example(page);
  assert.equal(await page.evaluate(() => sessionStorage.wasAsked), "yes");
  await myPuzzles(page);
  await see(page, /may clear these puzzles/);
  assert.match(readFileSync(await saved(app, page, "Back up everything"), "utf8"), /sandcastle/);
  await page.evaluate(() => (sessionStorage.isGranted = "yes"));
  await page.reload();
  await names(page, ["On the beach"]);
  assert.equal(await page.getByText(/may clear these puzzles/).count(), 0);
});

test("any backup that is written can be restored, however large and whatever it says", async (t) => {
  const maker = await app.open(t, "build");
  await example(maker);
  await maker.getByLabel("Clue for crab").fill('See http://ipuz.org/crossword ACROSS&DOWN <crossword> #/play/1.x');
  await stored(maker, "ipuz.org");
  await myPuzzles(maker);
  const path = await saved(app, maker, "Back up everything");
  const backup = JSON.parse(readFileSync(path, "utf8"));
  backup.records["list/large"] = JSON.stringify({ version: 1, saved_at: 1, value: "WORD;50\n".repeat(8_500_000) });
  writeFileSync(path, JSON.stringify(backup));

  const page = await app.open(t, "puzzles");
  await page.getByLabel("Restore a backup").setInputFiles(path);
  await see(page, /^Restored 1 puzzle/);
  await stored(page, "ipuz.org");
  await page.goto(`${app.server.address}#/build`);
  await drop(page, "cut.json", JSON.stringify(backup).slice(0, 500));
  await see(page, /not a Gridwright backup, or it is damaged/);
});

test("Undo never reaches another puzzle, nor brings back a deleted one", async (t) => {
  const page = await app.open(t, "build");
  await example(page);
  await paste(page, "cat\ntap");
  await see(page, /^All 2 words/);
  await page.keyboard.press("Control+z");
  await see(page, /^All 2 words/);
  await press(page, "Previous puzzle");
  await see(page, /^All 12 words/);
  await myPuzzles(page);
  await press(page, "Delete On the beach");
  await names(page, ["cat, tap…"]);
  await go(page, "Crossword from my words");
  await button(page, "Try an example").waitFor();
  await page.keyboard.press("Control+z");
  assert.equal(await button(page, /^(Undo|Previous puzzle)$/).count(), 0);
  await myPuzzles(page);
  await names(page, ["cat, tap…"]);
});

test("a list that one tab removes leaves the other too", async (t) => {
  const one = await app.open(t, "puzzles");
  await drop(one, "backup.json", readFileSync(new URL("../core/state/backup-1.json", import.meta.url)));
  await press(one, /Newspaper crossword, 3/);
  await stored(one, "#/fill");
  const two = await one.context().newPage();
  await visit(two, one.url());
  const removers = (page) => page.locator("button", { hasText: /^Remove/ });
  await removers(two).first().waitFor({ state: "attached" });
  await removers(one).first().dispatchEvent("click");
  await one.getByText("Delete it for good").dispatchEvent("click");
  await removers(two).first().waitFor({ state: "detached" });
  await two.getByLabel("The built-in list").dispatchEvent("click");
  await stored(two, '"without_built_in":true,"lists":[]');
});
