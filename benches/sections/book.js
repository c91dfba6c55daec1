// Booklets, made as a person makes them: in the page, from nothing loaded to a saved PDF.

import { execFileSync } from "node:child_process";

import { DIST } from "../../scripts/package/files.js";
import { serveFolder } from "../../scripts/server.js";
import { median, row, table } from "../support/report.js";

/** @type {[name: string, count: number, runs: number, topic?: string][]} */
const BOOKLETS = [
  ["20 mixed", 20, 5],
  ["20 mixed, on one topic", 20, 5, "Gardening"],
  ["200 mixed", 200, 1],
];
const STOP_AFTER = 5;

/**
 * A new browser profile at the booklet's form, with nothing else fetched yet.
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {number} count
 * @param {string} [topic]
 */
async function openForm(browser, address, count, topic) {
  const page = await browser.newPage({ serviceWorkers: "block", locale: "en-GB" });
  page.setDefaultTimeout(600_000);
  await page.goto(`${address}#/book`);
  const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  if (topic) {
    await press("Pick a topic");
    await press(topic);
  }
  await page.getByLabel("How many").fill(String(count));
  await page.keyboard.press("Tab");
  /** The driver's own waits look less and less often. */
  const until = (/** @type {string} */ selector) =>
    page.waitForFunction((it) => document.querySelector(it), selector, { polling: 25 });
  return { page, press, until };
}

/** @param {import("playwright-core").Browser} browser */
export async function book(browser) {
  const server = await serveFolder(DIST);
  table("Booklet", "Puzzles made, ms", "Pages on screen, ms", "Slowest run, ms", "Then its PDF, ms", "Pages");
  for (const [name, count, runs, topic] of BOOKLETS) {
    const results = [];
    while (results.length < runs) {
      const { page, press, until } = await openForm(browser, server.address, count, topic);
      const started = performance.now();
      await press("Make the booklet");
      await until(".workbench");
      const made = performance.now() - started;
      await until(".leaf svg");
      const shown = performance.now() - started;
      const [download] = await Promise.all([page.waitForEvent("download"), press("Save PDF")]);
      const saved = performance.now() - started - shown;
      const pages = execFileSync("pdftotext", [await download.path(), "-"], { encoding: "utf8", maxBuffer: 1e8 }).split("\f");
      if (!pages[0]?.includes(`${count} puzzles`)) throw new Error(`${name}: the cover does not have ${count} puzzles`);
      results.push({ made, shown, saved, pages: pages.length - 1 });
      await page.close();
    }
    const [made, shown] = [results.map((it) => it.made), results.map((it) => it.shown)];
    row(name, median(made), median(shown), Math.max(...shown), median(results.map((it) => it.saved)), median(results.map((it) => it.pages)));
  }

  const { page, press, until } = await openForm(browser, server.address, 200);
  await press("Make the booklet");
  await page.waitForFunction((least) => (document.querySelector("progress")?.value ?? 0) >= least, STOP_AFTER);
  const started = performance.now();
  await press("Stop");
  await until(".workbench");
  const stopped = Math.round(performance.now() - started);
  console.log(`\nStop took ${stopped} ms: ${await page.getByText(/^Stopped after/).textContent()}`);
  await page.close();
  server.close();
}
