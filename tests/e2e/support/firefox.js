// The app in Firefox, with the few verbs of app.js that its journeys need.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";

import { PATIENCE_MS, eventually } from "./app.js";
import { launchFirefox } from "./browser.js";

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
    test.after(() => page.close());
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
  return firefox;
}

/** Clicks the button, link or fold with this name, in the open dialog if there is one. */
export async function press(page, name) {
  const find = (name) => {
    const controls = (document.querySelector("dialog") ?? document).querySelectorAll("button, a, summary");
    return [...controls].find((it) => (it.ariaLabel ?? it.textContent).trim() === name && !it.ariaDisabled && it.checkVisibility());
  };
  await (await page.waitForFunction(find, { polling: 100 }, name)).click();
}

export function see(page, pattern) {
  return eventually(async () => assert.match(await page.$eval("#app", (app) => app.innerText), pattern));
}

export function settled(page) {
  return eventually(async () => assert.equal(await page.$(".busy, [aria-busy=true]"), null));
}

/** Firefox hides the data of a paste that a script makes up, so this goes by the real clipboard. */
export async function paste(page, text) {
  const shortcut = async (key) => {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  };
  const source = await page.evaluateHandle((value) => {
    const area = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
    area.select();
    return area;
  }, text);
  await shortcut("c");
  await source.evaluate((area) => area.remove());
  await shortcut("v");
}
