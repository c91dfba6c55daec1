// The four main journeys, in the hosted app after one visit and in the single file, with no network.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { DIST } from "../../scripts/package/files.js";
import { serveFolder } from "../../scripts/server.js";
import { FROM_DISK, button, drop, entries, eventually, go, paste, press, rows, sample, see, settled, useApp, visit } from "./support/app.js";
import { outlinedCells, printedText } from "./support/reading.js";

const app = useApp();
const POSTED = readFileSync(new URL("../core/find/posted-20x20.txt", import.meta.url), "utf8");

const WAYS_OFFLINE = {
  async hosted(t, route) {
    const context = await app.profile(t);
    const server = await serveFolder(DIST, { base: "/a/sub-path/" });
    try {
      const first = await context.newPage();
      await visit(first, server.address);
      await see(first, "Ready to work offline.");
      await first.close();
    } finally {
      server.close();
    }
    await context.setOffline(true);
    const page = await context.newPage();
    await visit(page, `${server.address}#/${route}`);
    return page;
  },
  async "from disk"(t, route) {
    const page = await (await app.profile(t, { offline: true })).newPage();
    await visit(page, `${FROM_DISK}#/${route}`);
    return page;
  },
};

for (const [way, open] of Object.entries(WAYS_OFFLINE)) {
  describe(way, () => {
    test("nine keystrokes solve a Target", async (t) => {
      const page = await open(t, "target");
      await page.keyboard.type("ricuherna");
      await see(page, "Excellent 30");
      assert.equal(await page.getByText("HURRICANE").count(), 0);
      await press(page, "Show answers");
      for (const word of ["HURRICANE", "RAUNCHIER", "URCHIN", "ACHE"]) await button(page, word).waitFor();
      await press(page, "HURRICANE");
      await see(page, /tropical cyclone/);
    });

    test("a pasted word search is outlined, and a list makes a new one", async (t) => {
      const page = await open(t, "search");
      await paste(page, POSTED);
      await see(page, "Found 5 of 5 words.");
      const listed = POSTED.split(":")[1].trim().split(" ");
      assert.deepEqual((await outlinedCells(page)).sort(), listed.sort());
      await press(page, "WATCH");
      await eventually(async () => assert.deepEqual(await outlinedCells(page, ".picked"), ["WATCH"]));
      await page.getByLabel(/^Words to find/).fill("zebra");
      await see(page, "zebra is not in the grid.");

      await go(page, "Make a word search");
      await drop(page, "planets.txt", sample("lists/planets.txt"));
      await see(page, /^10 words hidden/);
      assert.equal(new Set(await outlinedCells(page)).size, 10);
      assert.ok((await outlinedCells(page)).includes("NEPTUNE"));
    });

    test("a dropped list becomes a crossword to reroll and print", async (t) => {
      const page = await open(t, "build");
      const list = sample("lists/planets.txt").trim().split("\n").map((line) => line.split("\t"));
      const words = list.map(([word]) => word.toUpperCase()).sort();
      await drop(page, "planets.txt", sample("lists/planets.txt"));
      await see(page, /^All 10 words/);
      await settled(page);
      const first = await rows(page);
      assert.deepEqual(entries(first).sort(), words);
      await press(page, "Reroll");
      await page.getByText("Earlier layouts (1)").click();
      await button(page, /^Go back to layout 1/).waitFor();
      await settled(page);
      assert.notDeepEqual(await rows(page), first);
      assert.deepEqual(entries(await rows(page)).sort(), words);

      await press(page, /Our home/);
      await press(page, "Print");
      await see(page, "2 pages");
      const [puzzle, key, ...rest] = await printedText(page);
      for (const [, clue] of list) assert.ok(puzzle.includes(clue), clue);
      assert.ok(key.includes("Answers") && !puzzle.includes("Reroll"));
      assert.deepEqual(rest, []);
    });

    test("a grid is filled, filled again, and stopped", async (t) => {
      const page = await open(t, "fill");
      await press(page, "15 × 15 American");
      const fills = [];
      for (const name of ["Fill", "Fill again"]) {
        await press(page, name);
        await eventually(async () => assert.ok(!fills.includes((await rows(page)).join()) && (await button(page, "Fill again").isVisible())));
        await settled(page);
        const grid = await rows(page);
        assert.match(grid.join(""), /^[A-Z#]{225}$/);
        assert.equal(new Set(entries(grid)).size, entries(grid).length);
        fills.push(grid.join());
      }
      assert.notEqual(fills[0], fills[1]);

      await page.evaluate(() => document.activeElement.blur());
      await paste(page, sample("grids/themeless-01.txt"));
      await press(page, "Fill");
      await see(page, /at best \d+% full/);
      await press(page, "Stop");
      await see(page, /^Stopped/);
      assert.equal(await button(page, "Stop").count(), 0);
    });
  });
}
