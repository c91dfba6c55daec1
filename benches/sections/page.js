// The page's own thread: how soon it is usable, and its longest task during each heavy job.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, ROOT } from "../../scripts/package/files.js";
import { serveFolder } from "../../scripts/server.js";
import { builtInScores, sampleGrids, seeded } from "../support/inputs.js";
import { median, row, table } from "../support/report.js";

/** @typedef {import("playwright-core").Page} Page */

const SLOWDOWNS = [1, 4];
const RUNS = 9;
const SETTLING_MS = 1500;

/**
 * The driver's own locators would run on the page's thread, and be its longest tasks.
 * @param {Page} page
 * @param {string} selector
 * @param {string} start
 */
async function find(page, selector, start) {
  const found = await page.waitForFunction(
    ([selector = "", start = ""]) =>
      [...document.querySelectorAll(selector)].find((it) => it.textContent?.trim().startsWith(start)),
    [selector, start],
    { polling: 100 },
  );
  return /** @type {import("playwright-core").ElementHandle<HTMLElement>} */ (found);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function press(page, name) {
  await (await find(page, "button", name)).evaluate((button) => button.click());
}

/**
 * @param {Page} page
 * @param {string} picker
 * @param {string} text
 */
async function give(page, picker, text) {
  // Given as bytes, the file would be decoded by the driver's own script, on the page's thread.
  const path = join(ROOT, "target/bench-input.txt");
  writeFileSync(path, text);
  await (await find(page, "label", picker)).setInputFiles(path);
}

/** @returns {[name: string, route: string, job: (page: Page) => Promise<void>][]} */
function jobs() {
  const { below, sample } = seeded(1);
  const letters = (/** @type {number} */ count) =>
    Array.from({ length: count }, () => "EEETTAAOOIINNSSHRRDLCUMPBG"[below(26)]).join("");
  const grid = Array.from({ length: 500 }, () => letters(500));
  const hidden = Array.from({ length: 5000 }, () => grid[below(500)]?.slice(below(490)).slice(0, 8));
  const words = sample([...builtInScores().keys()].filter((word) => word.length < 9), 2000);
  const list = Array.from({ length: 600_000 }, () => `${letters(3 + below(12))};${30 + below(40)}`).join("\n");
  const sunday = sampleGrids().find(({ name }) => name === "sunday-01")?.rows ?? [];
  return [
    ["Target: nine letters, then the answers", "target", async (page) => {
      await page.keyboard.type("sprcateil");
      await press(page, "Show answers");
    }],
    ["Word search: 500 × 500, 5,000 words", "search", async (page) => {
      await give(page, "Open a file", `${grid.join("\n")}\n\n${hidden.join("\n")}`);
      await find(page, ".summary", "Found");
    }],
    ["Word search: making one of 1,000 words", "make-search", async (page) => {
      await give(page, "Open a file", words.slice(0, 1000).join("\n"));
      await find(page, ".grid", "");
      await page.waitForTimeout(2 * SETTLING_MS);
    }],
    ["Crossword: 2,000 words", "build", async (page) => {
      await give(page, "Open a file", words.map((word) => `${word}\tA clue for it`).join("\n"));
      await find(page, ".grid", "");
      await page.waitForTimeout(2 * SETTLING_MS);
    }],
    ["Grid filler: a 21 × 21", "fill", async (page) => {
      await give(page, "Open a file", sunday.join("\n"));
      await press(page, "Fill");
      await find(page, "button", "Fill again");
      await page.waitForTimeout(SETTLING_MS);
    }],
    ["Grid filler: adding 600,000 entries", "fill", async (page) => {
      await give(page, "Add a list", list);
      await find(page, "li, p", "Added");
    }],
  ];
}

/** Runs in the page: the time from the ninth letter until its results are in the document. */
async function ninthLetter() {
  const started = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(() => document.querySelector(".progress") && resolve(null)).observe(document.body, {
      childList: true,
      subtree: true,
    });
    document.execCommand("insertText", false, "a");
  });
  return performance.now() - started;
}

/** Runs in the page, which then keeps its longest task in its root element's data. */
function watchTasks() {
  const data = document.documentElement.dataset;
  new PerformanceObserver((tasks) => {
    data.longest = String(Math.max(Number(data.longest ?? 0), ...tasks.getEntries().map((task) => task.duration)));
  }).observe({ type: "longtask" });
}

/** @param {import("playwright-core").Browser} browser */
export async function page(browser) {
  const server = await serveFolder(DIST);
  /**
   * One row of the table. Each run is in a new browser profile.
   * @param {string} name
   * @param {string} route
   * @param {(page: Page) => Promise<number>} measure
   */
  async function report(name, route, measure) {
    const figures = [];
    for (const rate of SLOWDOWNS) {
      const runs = [];
      while (runs.length < RUNS) {
        const page = await browser.newPage({ serviceWorkers: "block" });
        page.setDefaultTimeout(120_000);
        await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
        await page.goto(`${server.address}#/${route}`);
        await page.locator("main").waitFor();
        runs.push(await measure(page));
        await page.close();
      }
      figures.push(median(runs) || "under 50");
      if (rate > 1) figures.push(Math.max(...runs) || "under 50");
    }
    row(name, ...figures);
  }

  table("Milliseconds", ...SLOWDOWNS.map((rate) => `Processor slowed ${rate}×`), "Worst slowed run");
  await report("To a usable first screen, over loopback", "target", (page) => page.evaluate(() => performance.now()));
  await report("From the ninth letter to its results, median of five", "target", async (page) => {
    await page.waitForTimeout(SETTLING_MS);
    const times = [];
    while (times.length < 5) {
      await page.keyboard.type("ricuhern");
      times.push(await page.evaluate(ninthLetter));
      await press(page, "New puzzle");
    }
    return median(times);
  });
  for (const [name, route, job] of jobs()) {
    await report(`Longest task. ${name}`, route, async (page) => {
      await page.waitForTimeout(SETTLING_MS);
      // The driver loads its own script into the page on first use, which is a long task.
      await (await find(page, "main", "")).isVisible();
      await page.evaluate(watchTasks);
      await job(page);
      await page.waitForTimeout(SETTLING_MS);
      return Number(await page.locator("html").getAttribute("data-longest"));
    });
  }
  server.close();
}
