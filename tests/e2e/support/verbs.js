// The verbs of app.js for Firefox and WebKit, in the part of Puppeteer's page that webdriver.js also has.

import assert from "node:assert/strict";

import { eventually } from "./app.js";

/** Clicks the button, link or fold with this name, in the open dialog if there is one. A menu that has it is opened. */
export async function press(page, name) {
  const find = (name) => {
    const controls = (document.querySelector("dialog") ?? document).querySelectorAll("button, a, summary");
    const named = [...controls].filter((it) => (it.ariaLabel ?? it.textContent).trim() === name && !it.ariaDisabled);
    named.find((it) => it.parentElement.matches(".folded"))?.parentElement.previousElementSibling.click();
    return named.find((it) => it.checkVisibility());
  };
  await (await page.waitForFunction(find, { polling: 100 }, name)).click();
}

export function see(page, pattern) {
  return eventually(async () => assert.match(await page.$eval("#app", (app) => app.innerText), pattern));
}

export function settled(page) {
  return eventually(async () => assert.equal(await page.$(".busy, [aria-busy=true]"), null));
}

/** A browser may hide the data of a paste that a script makes up, so this goes by the real clipboard. */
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
  await page.evaluate((area) => area.remove(), source);
  await shortcut("v");
}
