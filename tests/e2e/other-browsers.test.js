// The main journeys in Firefox and WebKit: hosted, with the host gone after one visit, and from disk.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { DIST, ROOT } from "../../scripts/package/files.js";
import { serveFolder } from "../../scripts/server.js";
import { FROM_DISK, entries, eventually, rows, sample, stored } from "./support/app.js";
import { useFirefox } from "./support/firefox.js";
import { SEARCH, pictureOf } from "./support/pictures.js";
import { assertTextIsDrawn, outlinedCells, pdfText } from "./support/reading.js";
import { paste, press, see, settled } from "./support/verbs.js";
import { useWebKit } from "./support/webkit.js";

const POSTED = readFileSync(join(ROOT, "tests/core/find/posted-20x20.txt"), "utf8");
const PLANETS = sample("lists/planets.txt").trim().split("\n").map((line) => line.split("\t"));

const ADDRESSES = {
  async hosted(browser) {
    const server = await serveFolder(DIST, { base: "/a/sub-path/" });
    try {
      const page = await browser.open(undefined, server.address);
      await see(page, /Ready to work offline\./);
      await page.close();
    } finally {
      server.close();
    }
    return server.address;
  },
  "from disk": () => FROM_DISK,
};

const BROWSERS = [
  { name: "Firefox", use: useFirefox, skip: false },
  { name: "WebKit", use: useWebKit, skip: process.platform !== "linux" && "WebKitGTK runs only on Linux" },
];
const SUITES = BROWSERS.flatMap((browser) => Object.entries(ADDRESSES).map(([way, findAddress]) => ({ ...browser, way, findAddress })));

for (const { name, use, skip, way, findAddress } of SUITES) {
  describe(`${name}, ${way}`, { skip }, () => {
    const browser = use();
    let address;
    before(async () => (address = await findAddress(browser)));

    test("a Target is played and solved, and a reload keeps its words", async (t) => {
      const page = await browser.open(t, `${address}#/target`);
      await page.waitForSelector("#target-grid:focus");
      await page.keyboard.type("ricuhernachairx");
      await page.keyboard.press("Backspace");
      await page.keyboard.press("Enter");
      await see(page, /CHAIR counts/);
      await stored(page, "CHAIR");
      await page.reload();
      await see(page, /1 word found/);
      await press(page, "Show answers");
      await press(page, "HURRICANE, missed");
      await see(page, /tropical cyclone/);
    });

    test("a pasted word search is outlined, and a list makes a new one", async (t) => {
      const page = await browser.open(t, `${address}#/search`);
      await paste(page, POSTED);
      await see(page, /Found 5 of 5 words/);
      assert.deepEqual((await outlinedCells(page)).sort(), POSTED.split(":")[1].trim().split(" ").sort());
      await press(page, "Make a word search");
      await paste(page, sample("lists/planets.txt"));
      await see(page, /10 words hidden/);
      assert.deepEqual((await outlinedCells(page)).sort(), PLANETS.map(([word]) => word.toUpperCase()).sort());
    });

    test("a word search is read from a photo, but not from half of its file", async (t) => {
      const page = await browser.open(t, `${address}#/picture`);
      const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
      t.after(() => rmSync(folder, { recursive: true }));
      const give = async (name, bytes) => {
        writeFileSync(join(folder, name), bytes);
        await (await page.waitForSelector("input[type=file]")).uploadFile(join(folder, name));
      };
      const photo = await pictureOf(page, { ...SEARCH, width: 1800, height: 2400, degrees: 4, type: "image/jpeg" });
      await give("half.jpg", photo.subarray(0, photo.length >> 1));
      await see(page, /half\.jpg is a picture that is damaged/);
      await give("paper.jpg", photo);
      await see(page, /Found 7 of 7 words/);
      assert.deepEqual(await rows(page), SEARCH.rows);
      await page.waitForFunction(() => document.querySelector(".straightened img").naturalWidth > 0);
    });

    test("a list becomes a crossword that is kept, printed, shared and played", async (t) => {
      const page = await browser.open(t, `${address}#/build`);
      await (await page.waitForSelector("input[type=file]")).uploadFile(join(ROOT, "benches/inputs/lists/planets.txt"));
      await see(page, /All 10 words/);
      await settled(page);
      const grid = await rows(page);
      assert.deepEqual(entries(grid).sort(), PLANETS.map(([word]) => word.toUpperCase()).sort());
      await page.type("[aria-label=Title]", "Orbits");
      await stored(page, "Orbits");
      await page.reload();
      await eventually(async () => assert.deepEqual(await rows(page), grid));

      await press(page, "Print");
      const savedPdf = readFileSync(await browser.saved(page, "Save PDF", /%%EOF/));
      for (const pdf of [savedPdf, ...(await browser.printouts(page))]) {
        const [puzzle, key, ...rest] = pdfText(pdf);
        for (const [, clue] of PLANETS) assert.ok(puzzle.includes(clue), `${clue} is not in ${puzzle}`);
        assert.match(key, /Answers/);
        assert.deepEqual(rest, []);
      }
      await assertTextIsDrawn(page, readFileSync(await browser.saved(page, "Save PNG", /IEND/)));
      await press(page, "Close");

      await press(page, "Share");
      const link = await page.$eval("dialog input[readonly]", (link) => link.value);
      await press(page, "Close");
      // WebKit gives every file the same storage, where the same puzzle would open already solved.
      await page.type("[aria-label=Title]", "2");
      await press(page, "Share");
      const file = pathToFileURL(await browser.saved(page, "Save HTML file", /<\/html>/)).href;
      for (const shared of [link, file]) {
        const player = await browser.open(t, shared);
        await player.waitForSelector("#play-grid:focus");
        assert.deepEqual(await rows(player), grid.map((row) => row.replace(/[^#]/g, ".")));
        for (const [word, clue] of PLANETS) {
          const find = (clue) => [...document.querySelectorAll(".clues button")].find((it) => it.textContent.includes(clue));
          await (await player.waitForFunction(find, { polling: 100 }, clue)).click();
          await player.keyboard.type(word);
        }
        await see(player, /Solved, with no help/);
      }
    });

    test("a grid is filled round a typed word", async (t) => {
      const page = await browser.open(t, `${address}#/fill`);
      await paste(page, sample("grids/american-05.txt"));
      await (await page.waitForSelector("[role=gridcell]")).click();
      await page.keyboard.type("s");
      await press(page, "Fill");
      await see(page, /Fill again/);
      await settled(page);
      const grid = await rows(page);
      assert.match(grid.join(""), /^S[A-Z#]{224}$/);
      assert.equal(new Set(entries(grid)).size, entries(grid).length);
    });
  });
}
