// Reading back what is drawn and what is printed.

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

/** What is left to type of the answer being played, since a clue opens at its first empty cell. */
export async function restOf(page, answer) {
  await drawn(page);
  const gap = await page.$$eval(".in-word", (cells) => cells.findIndex((cell) => !cell.querySelector(".letter")));
  return answer.slice(Math.max(gap, 0));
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
