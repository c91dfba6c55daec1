// Orders pieces of code so that gzip, which looks back only 32 kB, finds each one's like just before it.

/** The bytes in a run by which pieces are compared. */
const RUN = 8;
/** A run that more pieces have is always near at hand. */
const MOST_HOLDERS = 200;
const WINDOW_BYTES = 26_000;
/** Added to a piece's length, or the tiniest would always seem the most alike. */
const PADDING_BYTES = 400;

/**
 * @typedef {object} Piece
 * @property {number} index
 * @property {number} length
 * @property {Run[]} runs Those that a few other pieces have too.
 * @property {number} matches How many of them are in the window.
 */
/** @typedef {{ holders: Piece[], inWindow: number }} Run */

/** @param {Buffer[]} codes */
function piecesOf(codes) {
  /** @type {Map<number, Piece[]>} */
  const holdersByRun = new Map();
  const pieces = codes.map((bytes, index) => {
    /** @type {Piece} */
    const piece = { index, length: bytes.length, runs: [], matches: 0 };
    for (let at = 0; at + RUN <= bytes.length; at++) {
      const hash = bytes.readInt32LE(at) ^ Math.imul(bytes.readInt32LE(at + RUN - 4), 0x9e3779b1);
      const holders = holdersByRun.get(hash);
      if (!holders) holdersByRun.set(hash, [piece]);
      else if (holders.at(-1) !== piece) holders.push(piece);
    }
    return piece;
  });
  for (const holders of holdersByRun.values()) {
    const run = { holders, inWindow: 0 };
    if (holders.length > 1 && holders.length <= MOST_HOLDERS) for (const piece of holders) piece.runs.push(run);
  }
  return pieces;
}

/**
 * Counts a piece into the window, or out of it.
 * @param {Piece} piece
 * @param {1 | -1} change
 */
function count(piece, change) {
  for (const run of piece.runs) {
    const isChanged = run.inWindow === 0 || run.inWindow + change === 0;
    run.inWindow += change;
    if (isChanged) for (const holder of run.holders) holder.matches += change;
  }
}

/** @param {Piece} piece */
function likeness(piece) {
  return piece.matches / (piece.length + PADDING_BYTES);
}

/**
 * The indexes of the pieces. Each is the one that has the most of itself in those just before it.
 * @param {Buffer[]} codes
 */
export function byLikeness(codes) {
  const waiting = piecesOf(codes);
  /** @type {Piece[]} */
  const window = [];
  let windowBytes = 0;
  return codes.map(() => {
    const next = waiting.reduce((best, piece) => (likeness(piece) > likeness(best) ? piece : best));
    waiting.splice(waiting.indexOf(next), 1);
    count(next, 1);
    windowBytes += next.length;
    for (let oldest; windowBytes > WINDOW_BYTES && (oldest = window.shift()); windowBytes -= oldest.length) count(oldest, -1);
    window.push(next);
    return next.index;
  });
}
