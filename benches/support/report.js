// Figures and tables.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
export const geometricMean = (values) => Math.exp(mean(values.map(Math.log)));

/**
 * With a decimal only when it is small. An infinite time is a search that reached its cap.
 * @param {number} value
 */
export function figure(value) {
  const digits = value < 10 && !Number.isInteger(value) ? 1 : 0;
  return value === Infinity ? "cap" : value.toLocaleString("en", { maximumFractionDigits: digits });
}

/**
 * Prints a row of a Markdown table.
 * @param {(string | number)[]} cells
 */
export function row(...cells) {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`);
}

/** @param {string[]} headings */
export function table(...headings) {
  row(...headings);
  console.log(`|${"---|".repeat(headings.length)}`);
}
