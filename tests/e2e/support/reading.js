// Reading back what is drawn and what is printed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { drawn } from "./app.js";

/** For each outline, the letters whose cells have their middles inside it, from its start. */
export async function outlinedCells(page, only = "") {
  await drawn(page);
  return page.$$eval(`.outline${only}`, (outlines) =>
    outlines.map((outline) => {
      const [svg, toOutline] = [outline.ownerSVGElement, outline.transform.baseVal.consolidate().matrix.inverse()];
      const cells = [...svg.querySelectorAll("[role=gridcell]")].map((cell) => {
        const [x, y] = [cell.ariaColIndex * 10 - 5, cell.parentElement.ariaRowIndex * 10 - 5];
        return { letter: cell.textContent, point: new DOMPoint(x, y).matrixTransform(toOutline) };
      });
      const inside = cells.filter(({ point }) => outline.isPointInFill(point));
      return inside.sort((a, b) => a.point.x - b.point.x).map(({ letter }) => letter).join("");
    }),
  );
}

/** The text of each page of a PDF, on one line. */
export function pdfText(bytes) {
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: bytes, encoding: "utf8" });
  return text.split("\f").slice(0, -1).map((page) => page.replace(/\s+/g, " "));
}

/** The same for what the browser's own Print puts on paper. */
export async function printedText(page, format = "A4") {
  return pdfText(await page.pdf({ format }));
}

/**
 * The share of dark pixels in each box of a PNG. A box is [left, top, right, bottom], as shares of its sides.
 * @param {{ evaluate: Function }} page
 * @param {Buffer} png
 * @param {number[][]} boxes
 * @returns {Promise<number[]>}
 */
function inkIn(page, png, boxes) {
  const measure = async ({ base64, boxes }) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(image, 0, 0);
    return boxes.map(([left, top, right, bottom]) => {
      const { data } = pen.getImageData(left * width, top * height, (right - left) * width, (bottom - top) * height);
      return data.filter((value, at) => at % 4 === 0 && value < 128 && data[at + 3] > 128).length / (data.length / 4);
    });
  };
  return page.evaluate(measure, { base64: png.toString("base64"), boxes });
}

/**
 * Fails unless a saved PNG has ink wherever the preview's first page has text, and none in its corner.
 * @param {{ evaluate: Function, $eval: Function }} page
 * @param {Buffer} png
 */
export async function assertTextIsDrawn(page, png) {
  const lines = await page.$eval(".sheets svg", (svg) => {
    const { width, height } = svg.viewBox.baseVal;
    // Short texts are the numbers in the grid, whose lines would pass for their ink.
    return [...svg.querySelectorAll("text")].filter((text) => text.textContent.length > 4).map((text) => {
      const box = text.getBBox();
      return { text: text.textContent, box: [box.x / width, box.y / height, (box.x + box.width) / width, (box.y + box.height * 0.8) / height] };
    });
  });
  assert.ok(lines.length > 10, `the page has ${lines.length} lines`);
  const [corner, ...inks] = await inkIn(page, png, [[0, 0, 0.03, 0.02], ...lines.map(({ box }) => box)]);
  assert.deepEqual(lines.filter((_, index) => !(inks[index] > 0.06 && inks[index] < 0.6)).map(({ text }) => text), []);
  assert.equal(corner, 0);
}
