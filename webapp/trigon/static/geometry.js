/**
 * Triangles in Pentobi's coordinates, as in puzzles/trigon/board.py, and where they are drawn.
 *
 * A cell is one number, so that sets can hold it. Cells sort by row and then column, and may lie
 * off the board. A grid point (x, y) is packed like the cell in row y and column x.
 *
 * @typedef {number} Cell
 * @typedef {number} Point
 * @typedef {{x: number, y: number}} Spot A place in the drawing.
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

export const SIDE = 40;
export const ROW_HEIGHT = (SIDE * Math.sqrt(3)) / 2;

const STRIDE = 1024;
const ORIGIN = STRIDE / 2;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @type {(row: number, column: number) => Cell} */
export const cellOf = (row, column) => (row + ORIGIN) * STRIDE + column + ORIGIN;
/** @type {(cell: Cell) => number} */
export const rowOf = (cell) => Math.floor(cell / STRIDE) - ORIGIN;
/** @type {(cell: Cell) => number} */
export const columnOf = (cell) => (cell % STRIDE) - ORIGIN;
/** @type {(cell: Cell) => boolean} */
export const pointsUp = (cell) => (rowOf(cell) + columnOf(cell)) % 2 !== 0;
/** @type {(cells: Iterable<Cell>) => Cell[]} */
export const sorted = (cells) => [...cells].sort((first, second) => first - second);

/**
 * The first item of the lowest cost.
 * @template T
 * @param {readonly T[]} items
 * @param {(item: T) => number} cost
 * @returns {T | undefined}
 */
export function least(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

/** Cells to the left of column a, or below row 1, have no name. @param {Cell} cell */
export const hasName = (cell) => rowOf(cell) > 0 && columnOf(cell) > 0;

/** @param {Cell} cell */
export function nameOf(cell) {
  const index = columnOf(cell) - 1;
  return `${LETTERS.charAt(Math.floor(index / 26) - 1)}${LETTERS.charAt(index % 26)}${rowOf(cell)}`;
}

/** @type {(cells: Iterable<Cell>) => string} */
export const formatCells = (cells) => sorted(cells).map(nameOf).join(",");

/** @param {string | readonly string[]} names */
export function parseCells(names) {
  const found = String(names).matchAll(/([a-z]?)([a-z])(\d+)/g);
  const place = (/** @type {string} */ letter) => (letter ? LETTERS.indexOf(letter) + 1 : 0);
  return sorted(
    Array.from(found, ([, first = "", last = "", row]) =>
      cellOf(Number(row), 26 * place(first) + place(last)),
    ),
  );
}

/** The cells that share a side with this one. @param {Cell} cell */
export const neighbours = (cell) => [cell - 1, cell + 1, cell + (pointsUp(cell) ? -1 : 1) * STRIDE];

/** @type {(cell: Cell) => [Point, Point, Point]} */
export const corners = (cell) =>
  pointsUp(cell)
    ? [cell - STRIDE - 1, cell - STRIDE + 1, cell]
    : [cell + 1, cell - 1, cell - STRIDE];

/** The cells outside these that share a side with one of them. @param {readonly Cell[]} cells */
export const cellsBeside = (cells) =>
  [...new Set(cells.flatMap(neighbours))].filter((cell) => !cells.includes(cell));

/**
 * Only an even sum of rows and columns keeps the triangles pointing the same way.
 * @type {(cells: readonly Cell[], rows: number, columns: number) => Cell[]}
 */
export const shifted = (cells, rows, columns) =>
  cells.map((cell) => cell + rows * STRIDE + columns);

/** Left for right. @param {readonly Cell[]} cells */
export const flipped = (cells) => sorted(cells.map((cell) => cellOf(rowOf(cell), -columnOf(cell))));

/**
 * Turned clockwise by steps of 60°, about the grid point (0, 1).
 * @param {readonly Cell[]} cells
 */
export function turned(cells, steps = 1) {
  const pivot = locate(cellOf(1, 0));
  const [cos, sin] = [Math.cos((steps * Math.PI) / 3), Math.sin((steps * Math.PI) / 3)];
  const turn = (/** @type {Spot} */ { x, y }) =>
    cellAt({ x: x * cos - (y - pivot.y) * sin, y: pivot.y + x * sin + (y - pivot.y) * cos });
  return sorted(cells.map(centre).map(turn));
}

/** @type {(point: Point) => Spot} */
export const locate = (point) => ({
  x: (columnOf(point) * SIDE) / 2,
  y: -rowOf(point) * ROW_HEIGHT,
});

/** @type {(cell: Cell) => Spot} */
export const centre = (cell) => ({
  x: (columnOf(cell) * SIDE) / 2,
  y: -(rowOf(cell) - (pointsUp(cell) ? 2 : 1) / 3) * ROW_HEIGHT,
});

/** The centre of gravity. @param {readonly Cell[]} cells */
export function middle(cells) {
  const centres = cells.map(centre);
  const mean = (/** @type {"x" | "y"} */ axis) =>
    centres.reduce((sum, spot) => sum + spot[axis], 0) / cells.length;
  return { x: mean("x"), y: mean("y") };
}

/** @type {(from: Spot, to: Spot) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** A spot lies in the triangle whose centre is nearest. @param {Spot} spot */
export function cellAt(spot) {
  const left = cellOf(Math.ceil(-spot.y / ROW_HEIGHT), Math.floor((2 * spot.x) / SIDE));
  return distance(spot, centre(left)) <= distance(spot, centre(left + 1)) ? left : left + 1;
}

/** @type {(cells: Iterable<Cell>, padding?: number) => Box} */
export function boxAround(cells, padding = 0) {
  const spots = [...cells].flatMap(corners).map(locate);
  const [xs, ys] = [spots.map((spot) => spot.x), spots.map((spot) => spot.y)];
  const [x, y] = [Math.min(...xs) - padding, Math.min(...ys) - padding];
  return { x, y, width: Math.max(...xs) + padding - x, height: Math.max(...ys) + padding - y };
}

/** @type {(box: Box, spot: Spot) => boolean} */
export const contains = (box, { x, y }) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
