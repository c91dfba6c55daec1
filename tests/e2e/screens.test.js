// What holds on every screen: it is accessible, it fits a phone, and it is light.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import { DIST } from "../../scripts/bundle/files.js";
import { PHONE, button, press, see, settled, useApp } from "./support/app.js";

const app = useApp();

/** Each step leaves a screen to inspect. */
const TOUR = {
  "an empty Target": async () => {},
  "a Target with hints": async (page) => {
    await page.keyboard.type("ricuhernachair\n");
    for (const name of ["Hint", "Nine-letter hint"]) await press(page, name);
    await see(page, /^_{9}$/);
  },
  "a Target's answers": (page) => press(page, "Show answers"),
  "a solved word search": async (page) => {
    await page.getByRole("link", { name: "Word search" }).click();
    await press(page, "Try an example");
    await press(page, "pear");
  },
  "a made word search": async (page) => {
    await press(page, "Make a word search");
    await press(page, "Try an example");
    await see(page, /words hidden/);
  },
  "a crossword": async (page) => {
    await page.getByRole("link", { name: "Crossword" }).click();
    await press(page, "Try an example");
    await press(page, /Hill of sand/);
  },
  "the print dialog": async (page) => {
    await press(page, "Print");
    await see(page, "2 pages");
  },
  "the share dialog": async (page) => {
    await press(page, "Close");
    await press(page, "Share");
  },
  "a crossword in play": async (page) => {
    await press(page, "Close");
    await press(page, "Play");
    await button(page, "Check all").waitFor();
  },
  "a filled grid": async (page) => {
    await page.goto(page.url().replace(/#.*/, "#/fill"));
    await press(page, "5 × 5 mini");
    await press(page, "Fill");
    await button(page, /fills/).first().waitFor();
  },
  "the clue editor": async (page) => {
    await press(page, "Clues");
    await press(page, "Draft clues");
    await see(page, /^Drafted/);
  },
  "the grid's checks": (page) => press(page, "Checks"),
  "My puzzles": async (page) => {
    await page.getByRole("link", { name: "My puzzles" }).click();
    await button(page, /^Rename/).first().waitFor();
  },
  About: async (page) => {
    await page.getByRole("link", { name: "About" }).click();
    await see(page, /^SCOWL/);
  },
};

function smallTargets() {
  const controls = [...document.querySelectorAll("button, a, summary, select, .button, .check, input[type=text]:not(.keyboard)")];
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  return controls.filter((it) => isSmall(it.getBoundingClientRect())).map((it) => it.outerHTML);
}

for (const [name, options] of Object.entries({ "light, on a laptop": {}, "dark, on a phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`every screen is accessible and fits, ${name}`, async (t) => {
    const page = await app.open(t, "target", options);
    await page.evaluate(axe.source);
    const faults = [];
    for (const [screen, reach] of Object.entries(TOUR)) {
      await reach(page);
      await settled(page);
      await page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
      const found = [
        ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
        ...(overflow > 0 ? ["it scrolls sideways"] : []),
        ...(options.hasTouch ? await page.evaluate(smallTargets) : []),
      ];
      faults.push(...found.map((fault) => `${screen}: ${fault.slice(0, 200)}`));
    }
    assert.deepEqual(faults, []);
  });
}

test("the first screen needs at most 1 MB gzipped, and the single file is at most 10 MB", async (t) => {
  const page = await (await app.profile(t, { serviceWorkers: "block" })).newPage();
  const assets = readdirSync(join(DIST, "assets")).filter((name) => /^(app\.wasm|first-words)/.test(name));
  await page.route("**/assets/*", (route) => (assets.includes(route.request().url().split("/").at(-1)) ? route.continue() : route.abort()));
  await page.goto(app.server.address);
  await page.locator("#target-grid:focus").waitFor({ state: "attached" });
  await page.keyboard.type("ricuherna");
  await see(page, "Excellent 30");
  const sizes = [gzipSync(readFileSync(join(DIST, "index.html"))).length, ...assets.map((it) => statSync(join(DIST, "assets", it)).size)];
  assert.ok(sizes.reduce((a, b) => a + b) <= 1e6, `${sizes}`);
  assert.ok(statSync(join(DIST, "gridwright.html")).size <= 10e6);
});
