// What holds on every screen: it is accessible, it fits a phone or large type, and it is light.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import { DIST } from "../../scripts/package/files.js";
import { PHONE, ZOOMED, button, drop, eventually, go, paste, pasteOnPage, press, sample, see, settled, useApp } from "./support/app.js";
import { SEARCH, pictureOf } from "./support/pictures.js";

const app = useApp();

async function playShared(page) {
  await press(page, "Share");
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await page.locator(".play").waitFor();
}

/** Opens a panel, if it is a tab at this width. */
async function turnTo(page, name) {
  const tab = page.getByRole("tab", { name, exact: true });
  if (await tab.isVisible()) await tab.click();
}

/** Each step leaves a screen to inspect. */
const TOUR = {
  "the home page": async () => {},
  "an empty Target": (page) => go(page, "Target"),
  "a Target with hints": async (page) => {
    await page.keyboard.type("ricuhernachair\n");
    for (const name of ["Count the words left", "Hint at the nine-letter word"]) await press(page, name);
    await see(page, /^_{9}$/);
  },
  "a Target's answers": (page) => press(page, "Show answers"),
  "a Target's rules": (page) => turnTo(page, "Rules"),
  "a Target's letters": (page) => press(page, "Change letters or centre"),
  "a Target in play": async (page) => {
    await press(page, "Close");
    await playShared(page);
  },
  "the word finder": async (page) => {
    await go(page, "Word finder");
    await page.getByLabel("Letters or clue").fill("listen");
    await press(page, "SILENT");
  },
  "an empty word search": (page) => go(page, "Solve a word search"),
  "a solved word search": async (page) => {
    await press(page, "Try an example");
    await press(page, "pear");
  },
  "a word search in play": playShared,
  "a word search from a picture": async (page) => {
    await go(page, "Photograph a puzzle");
    await drop(page, "paper.png", await pictureOf(page, SEARCH));
    await see(page, /Found 7 of 7/);
  },
  "a picture's corners": (page) => press(page, "Wrong grid?"),
  "a made word search": async (page) => {
    await go(page, "Make a word search");
    await press(page, "Try an example");
    await see(page, /words hidden/);
  },
  "a word search's list": (page) => turnTo(page, "List and options"),
  "an empty crossword": (page) => go(page, "Crossword from my words"),
  "a crossword": async (page) => {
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
    await press(page, "Check");
  },
  "an empty newspaper crossword": (page) => go(page, "Newspaper crossword"),
  "a grid with no fill": async (page) => {
    await pasteOnPage(page, "QZX.\n....\n....\n....");
    await press(page, "Fill");
    await button(page, /^Remove QZX/).waitFor();
  },
  "a filled grid": async (page) => {
    await press(page, "New puzzle");
    await press(page, "5 × 5 mini");
    await see(page, /^5 × 5, /);
    await press(page, "Fill");
    await button(page, /fills/).first().waitFor();
  },
  "the clue editor": async (page) => {
    await press(page, "Clues");
    await press(page, "Add clues");
    await see(page, /^Added \d+ clues/);
  },
  "the grid's checks": (page) => press(page, "Checks"),
  "the grid's settings": (page) => turnTo(page, "Grid"),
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
  const controls = "button:not(.skip, .key), a, summary, select, textarea, .button, .check, input[type=text]:not(.keyboard)";
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  const small = [...document.querySelectorAll(controls)].filter((it) => isSmall(it.getBoundingClientRect()));
  // iOS zooms in on a field whose text is smaller than this.
  const fields = [...document.querySelectorAll("input[type=text], textarea, select")];
  return [...small, ...fields.filter((it) => parseFloat(getComputedStyle(it).fontSize) < 16)].map((it) => `too small: ${it.outerHTML}`);
}

function overflowing() {
  const boxes = document.querySelectorAll("html, dialog, section, .options, nav, a, button:not(.skip), .button");
  return [...boxes].filter((it) => it.clientWidth > 0 && it.scrollWidth > it.clientWidth + 1).map((it) => `too wide: ${it.outerHTML}`);
}

/** With a puzzle open, at most nine buttons are in view besides the grid, the panels and the keys. */
function crowding() {
  if (!document.querySelector(".toolbar") || document.querySelector("dialog, .drop, .problem")) return [];
  scrollTo(0, 0);
  const isInView = (it) => it.offsetWidth > 1 && it.getBoundingClientRect().top < innerHeight;
  const buttons = [...document.querySelectorAll("button:not(.skip, .key, .entry, .chip, [role=tab])")].filter(isInView);
  const names = buttons.map((it) => it.ariaLabel ?? it.textContent);
  return names.length <= 9 && names.includes("Print") && names.includes("Share") ? [] : [`in view: ${names}`];
}

const VIEWS = {
  "light, on a laptop": { runsAxe: true },
  "dark, on a phone": { runsAxe: true, options: { ...PHONE, colorScheme: "dark" } },
  "at 200% zoom": { options: ZOOMED },
  "with text at 200%, on a phone": { options: PHONE, fontSize: 32 },
};

for (const [name, { runsAxe, options = {}, fontSize }] of Object.entries(VIEWS)) {
  test(`every screen is accessible and fits, ${name}`, async (t) => {
    const page = await app.open(t, "", options);
    if (fontSize) await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    await page.evaluate(axe.source);
    const faults = [];
    for (const [screen, reach] of Object.entries(TOUR)) {
      await reach(page);
      await settled(page);
      if (options.hasTouch && !fontSize) faults.push(...(await page.evaluate(crowding)).map((fault) => `${screen}: ${fault}`));
      await page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
      const violations = runsAxe ? (await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }))).violations : [];
      const found = [
        ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`),
        ...(await page.evaluate(overflowing)),
        ...(options.hasTouch ? await page.evaluate(smallTargets) : []),
      ];
      faults.push(...found.map((fault) => `${screen}: ${fault.slice(0, 200)}`));
    }
    assert.deepEqual(faults, []);
  });
}

/** Every field that takes text, with what a phone's keyboard is allowed to do to it. */
function textFields() {
  const fields = document.querySelectorAll("textarea, input:not([type=checkbox], [type=file], [readonly], [inputmode=numeric])");
  return [...fields].map((field) => ({
    name: field.ariaLabel ?? field.labels[0].firstChild.textContent,
    ...Object.fromEntries(["autocorrect", "autocomplete", "autocapitalize", "spellcheck"].map((it) => [it, field.getAttribute(it)])),
  }));
}

test("a phone corrects no field, and checks the spelling of nothing but prose", async (t) => {
  const page = await app.open(t, "");
  const fields = new Map();
  for (const reach of Object.values(TOUR)) {
    await reach(page);
    await settled(page);
    for (const field of await page.evaluate(textFields)) fields.set(field.name, field);
  }
  for (const name of ["Your word", "New word", "Word 1", "Grid", "Title"]) assert.ok(fields.has(name), `the tour misses ${name}`);
  const isLeftAlone = ({ name, autocorrect, autocomplete, autocapitalize, spellcheck }) => {
    const isVerbatim = spellcheck === "false" && ["off", "characters"].includes(autocapitalize);
    return autocorrect === "off" && autocomplete === "off" && (isVerbatim || /^(Clue for|Title|Author|Copyright)/.test(name));
  };
  assert.deepEqual([...fields.values()].filter((field) => !isLeftAlone(field)), []);
});

test("with reduced motion, a search's letters show only once they are still", async (t) => {
  const page = await app.open(t, "fill", { reducedMotion: "reduce" });
  const letters = page.locator(".filled .letter");
  await paste(page, sample("grids/themeless-01.txt"));
  await press(page, "Fill");
  await letters.first().waitFor({ state: "attached" });
  assert.equal(await letters.filter({ visible: true }).count(), 0);
  await press(page, "Stop");
  await eventually(async () => assert.ok(await letters.first().isVisible()));
  assert.deepEqual(await page.evaluate(() => document.getAnimations()), []);
});

test("the first screen needs at most 1.25 MB gzipped, and the single file is at most 15 MB", async (t) => {
  const page = await (await app.profile(t, { serviceWorkers: "block" })).newPage();
  const assets = readdirSync(join(DIST, "assets")).filter((name) => /^(app\.wasm|first-words)/.test(name));
  await page.route("**/assets/*", (route) => (assets.includes(route.request().url().split("/").at(-1)) ? route.continue() : route.abort()));
  await page.goto(`${app.server.address}#/target`);
  await page.locator("#target-grid:focus").waitFor({ state: "attached" });
  await page.keyboard.type("ricuherna");
  await see(page, "Excellent 30");
  const sizes = [gzipSync(readFileSync(join(DIST, "index.html"))).length, ...assets.map((it) => statSync(join(DIST, "assets", it)).size)];
  assert.ok(sizes.reduce((a, b) => a + b) <= 1.25e6, `${sizes}`);
  assert.ok(statSync(join(DIST, "gridwright.html")).size <= 15e6);
});
