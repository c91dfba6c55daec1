// What phones do and the test browsers do not, played out in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, cell, eventually, paste, press, rows, sample, saved, see, useApp } from "./support/app.js";
import { assertTextIsDrawn } from "./support/reading.js";

const app = useApp();

test("a keyboard that composes whole words types each letter once", async (t) => {
  const page = await app.open(t, "fill", PHONE);
  await paste(page, ".....\n.....\n.....\n.....\n.....");
  await cell(page, 1, 0).tap();
  const input = await page.context().newCDPSession(page);
  /** @type {(text: string, row: string) => Promise<void>} */
  const compose = async (text, row) => {
    await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await eventually(async () => assert.equal((await rows(page))[1], row));
  };
  await compose("c", "C....");
  await compose("ca", "CA...");
  await compose("cax", "CAX..");
  await compose("ca", "CA...");
  await compose("cat", "CAT..");
  await input.send("Input.insertText", { text: "Cat" });
  await compose("s", "CATS.");
});

test("a picture has its text, though its fonts come after it is decoded", async (t) => {
  const page = await app.open(t, "build");
  await paste(page, sample("lists/planets.txt"));
  await see(page, /All 10 words/);
  await press(page, "Print");
  await see(page, "2 pages");
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    let drawings = 0;
    // Safari's first drawings are of a page with no text.
    prototype.drawImage = function (...args) {
      drawings += 1;
      if (drawings > 3) return drawImage.apply(this, args);
      this.fillStyle = "#fff";
      this.fillRect(0, 0, this.canvas.width, this.canvas.height);
    };
  });
  await assertTextIsDrawn(page, readFileSync(await saved(app, page, "Save PNG")));
});
