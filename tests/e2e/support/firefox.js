// The app in Firefox.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";

import { PATIENCE_MS, eventually } from "./app.js";
import { launchFirefox } from "./browser.js";
import { press } from "./verbs.js";

/** What Firefox logs when a reload interrupts an asset that is still loading. */
const CUT_SHORT = /^Failed to (load .* A ServiceWorker intercepted|read data from the ReadableStream)/;

/** A Firefox with a fresh profile for the tests of one suite. Every page is watched for errors. */
export function useFirefox() {
  const firefox = { folder: mkdtempSync(join(tmpdir(), "gridwright-")) };
  const complaints = [];
  before(async () => (firefox.browser = await launchFirefox(firefox.folder)));
  after(async () => {
    await firefox.browser?.close();
    rmSync(firefox.folder, { recursive: true });
    assert.deepEqual(complaints.filter((it) => !CUT_SHORT.test(it)), []);
  });

  firefox.open = async (test, address) => {
    const page = await firefox.browser.newPage();
    test?.after(() => page.close());
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => complaints.push(error.message));
    await page.goto(address);
    await page.waitForSelector("main");
    return page;
  };

  /** Presses a button and returns the path of the file that it saves, once that ends as it should. */
  firefox.saved = async (page, name, ending) => {
    const earlier = readdirSync(firefox.folder);
    await press(page, name);
    return eventually(() => {
      const [file] = readdirSync(firefox.folder).filter((it) => !earlier.includes(it) && !it.endsWith(".part"));
      const path = join(firefox.folder, file);
      assert.match(readFileSync(path, "latin1").slice(-20), ending);
      return path;
    });
  };

  /** What the browser's own Print puts on A4, as PDF files. */
  firefox.printouts = async (page) => [await page.pdf({ format: "A4" })];
  return firefox;
}
