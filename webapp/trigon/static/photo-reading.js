/** What was read from a photo, with the player's corrections. A reading is never changed in place. */

import { SIDE, cellAt, cellOf, centre, distance, parseCells, sorted } from "./geometry.js";
import { project } from "./homography.js";
import { ontoPhoto } from "./photo-lattice.js";
import { COLOURS } from "./pieces.js";

/** @import { Cell, Spot } from "./geometry.js" */

/**
 * @typedef {object} Reading
 * @property {Spot[]} corners
 * @property {Map<Cell, string>} letters Of every cell, as in a colour grid.
 * @property {Cell[]} unsure From the top row down.
 * @property {Cell[]} settled Those that the player has corrected or confirmed.
 *
 * @typedef {{grid: string[], unsure: string[], photo: {corners: [number, number][]}}} PhotoReport
 */

export const EMPTY = ".";
/** @param {string} colour */
export const letterOf = (colour) => colour.charAt(0).toUpperCase();
/** @param {string | undefined} letter */
export const colourOf = (letter) => COLOURS.find((colour) => letterOf(colour) === letter);

/** The cells of each row of a grid. */
const ROWS = Array.from({ length: 18 }, (_, line) => {
  const indent = line < 9 ? 8 - line : line - 9;
  return Array.from({ length: 35 - 2 * indent }, (_, place) =>
    cellOf(18 - line, 1 + indent + place),
  );
});
/** Further than this from a cell's centre, a spot may well belong to its neighbour. */
const SAME_CELL = 0.2 * SIDE;

/** @type {(report: PhotoReport) => Reading} */
export function readingOf({ grid, unsure, photo }) {
  const doubted = new Set(parseCells(unsure));
  return {
    corners: photo.corners.map(([x, y]) => ({ x, y })),
    letters: new Map(
      ROWS.flatMap((cells, line) => cells.map((cell, place) => [cell, grid[line][place]])),
    ),
    unsure: ROWS.flat().filter((cell) => doubted.has(cell)),
    settled: [],
  };
}

/** @param {Reading} reading */
export const gridOf = ({ letters }) =>
  ROWS.map((cells) => cells.map((cell) => letters.get(cell)).join("")).join("\n");

/** @type {(reading: Reading, letters: Map<Cell, string>) => Reading} */
export function corrected(reading, letters) {
  return {
    corners: reading.corners,
    letters: new Map([...reading.letters, ...letters]),
    unsure: reading.unsure.filter((cell) => !letters.has(cell)),
    settled: sorted(new Set([...reading.settled, ...letters.keys()])),
  };
}

/** @type {(reading: Reading, cells: readonly Cell[]) => Reading} */
export const confirmed = (reading, cells) =>
  corrected(reading, new Map([...reading.letters].filter(([cell]) => cells.includes(cell))));

/**
 * A correction says what is at a place in the photo, so it goes to whichever cell lies there now,
 * even if the board has been read another way up.
 * @type {(fresh: Reading, earlier: Reading) => Reading}
 */
export function withCorrectionsOf(fresh, earlier) {
  const across = ontoPhoto(fresh.corners).inverse().multiply(ontoPhoto(earlier.corners));
  /** @type {Map<Cell, string>} */
  const carried = new Map();
  for (const settled of earlier.settled) {
    const spot = project(across, centre(settled));
    const cell = cellAt(spot);
    if (fresh.letters.has(cell) && distance(spot, centre(cell)) < SAME_CELL)
      carried.set(cell, earlier.letters.get(settled) ?? EMPTY);
  }
  return corrected(fresh, carried);
}
