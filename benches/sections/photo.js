// A phone's photo in the page: the time until its words are found, and the memory that takes.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { DIST, ROOT } from "../../scripts/package/files.js";
import { serveFolder } from "../../scripts/server.js";
import { SEARCH, heldUpright, pictureOf } from "../../tests/e2e/support/pictures.js";
import { median, row, table } from "../support/report.js";

const RUNS = 5;
const SETTLING_MS = 1500;
const SAMPLING_MS = 20;
/** @type {[name: string, width: number, height: number][]} */
const PHOTOS = [["12 megapixels", 4032, 3024], ["50 megapixels", 8160, 6120]];

/**
 * The resident memory of some processes together, in megabytes.
 * @param {number[]} ids
 */
async function resident(ids) {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", ids.join()]);
  return stdout.trim().split(/\s+/).reduce((sum, kibibytes) => sum + (Number(kibibytes) * 1024) / 1e6, 0);
}

/** @param {import("playwright-core").Browser} browser */
export async function photo(browser) {
  const [server, session] = [await serveFolder(DIST), await browser.newBrowserCDPSession()];
  const path = join(ROOT, "target/bench-photo.jpg");
  const open = async () => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${server.address}#/picture`);
    await page.locator("main").waitFor();
    return page;
  };
  /** @param {boolean} isWeighed Sampling the memory takes a processor, so such a run is not timed. */
  async function run(isWeighed) {
    const page = await open();
    await page.waitForTimeout(SETTLING_MS);
    const ids = (await session.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id);
    const before = await resident(ids);
    let [peak, isDone] = [before, false];
    const sampling = (async () => {
      while (isWeighed && !isDone) {
        peak = Math.max(peak, await resident(ids));
        await new Promise((resolve) => setTimeout(resolve, SAMPLING_MS));
      }
    })();
    const started = performance.now();
    await page.locator("input[type=file]").setInputFiles(path);
    await page.waitForFunction(() => document.querySelector(".summary")?.textContent?.includes("Found 7 of 7"));
    const milliseconds = performance.now() - started;
    isDone = true;
    await sampling;
    await page.close();
    return isWeighed ? peak - before : milliseconds;
  }

  console.log();
  table("A photo in the page, from a cold start", "Milliseconds", "Megabytes added at the peak");
  for (const [name, width, height] of PHOTOS) {
    const page = await open();
    writeFileSync(path, heldUpright(await pictureOf(page, { ...SEARCH, width, height, degrees: -87, type: "image/jpeg" })));
    await page.close();
    const figures = [];
    for (const isWeighed of [false, true]) {
      const runs = [];
      while (runs.length < RUNS) runs.push(await run(isWeighed));
      figures.push(median(runs));
    }
    row(name, ...figures);
  }
  server.close();
}
