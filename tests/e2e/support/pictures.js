// Pictures of puzzles, drawn in a page of the app with its own typeface.

/** @typedef {{ rows: string[], words?: string[], width?: number, height?: number, degrees?: number, type?: string }} Scene */

export const SEARCH = {
  rows: ["TIGERKMUPB", "WXHASDNFEA", "ZEBRAYCLKD", "MUTKPHNWSG", "ORFCAMELYE", "NDSXNUBTHR", "KAPWDGFAMC", "EHLTAKRSUN", "YBNMEWALEF", "SRABBITDPK"],
  words: ["TIGER", "ZEBRA", "CAMEL", "MONKEY", "PANDA", "BADGER", "RABBIT"],
};
/** No turn or reflection leaves it the same. */
export const PATTERN = { rows: ["...#.....", ".#...#.#.", ".........", "##.#.#.#.", ".........", ".#.#.#...", ".....#...", ".#.#...##", "....#...."] };

/**
 * Runs in the page. Rows of # and . are a crossword, and no rows are a page of bare paper.
 * @param {Scene} scene
 */
async function draw({ rows, words = [], width = 900, height = 1200, degrees = 0, type = "image/png" }) {
  await document.fonts.load("600 10px 'Libre Franklin'");
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const light = pen.createLinearGradient(0, 0, width, height);
  light.addColorStop(0, "#f4efe2");
  light.addColorStop(1, "#c9c2b2");
  pen.fillStyle = light;
  pen.fillRect(0, 0, width, height);
  const [cols, cell] = [rows[0]?.length ?? 1, Math.max(width, height) / (rows.length + 9)];
  pen.translate(width / 2, height / 2);
  pen.rotate((degrees * Math.PI) / 180);
  pen.translate((-cols * cell) / 2, (-(rows.length + (words.length ? 4 : 0)) * cell) / 2);
  Object.assign(pen, { fillStyle: "#222", strokeStyle: "#222", lineWidth: cell / 30, textAlign: "center", font: `600 ${0.62 * cell}px 'Libre Franklin'` });
  rows.forEach((letters, row) => {
    [...letters].forEach((letter, col) => {
      if (letter === "#") pen.fillRect(col * cell, row * cell, cell, cell);
      if ("#.".includes(letter)) pen.strokeRect(col * cell, row * cell, cell, cell);
      else pen.fillText(letter, (col + 0.5) * cell, (row + 0.72) * cell);
    });
  });
  Object.assign(pen, { textAlign: "left", font: `500 ${0.42 * cell}px 'Libre Franklin'` });
  words.forEach((word, at) => pen.fillText(word, (0.3 + 3.4 * (at % 3)) * cell, (rows.length + 1.6 + 0.75 * Math.floor(at / 3)) * cell));
  return canvas.toDataURL(type).split(",")[1] ?? "";
}

/**
 * @param {{ evaluate(code: typeof draw, scene: Scene): Promise<string> }} page
 * @param {Scene} scene
 */
export async function pictureOf(page, scene) {
  return Buffer.from(await page.evaluate(draw, scene), "base64");
}

/**
 * A JPEG that says it is to be shown turned clockwise, as one from a phone held upright does.
 * @param {Buffer} jpeg
 */
export function heldUpright(jpeg) {
  const exif = Buffer.from("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000".replaceAll(" ", ""), "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}
