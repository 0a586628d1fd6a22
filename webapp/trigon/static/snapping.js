/** Where a piece lands when it is let go. */

import {
  ROW_HEIGHT,
  SIDE,
  cellAt,
  columnOf,
  distance,
  least,
  middle,
  pointsUp,
  rowOf,
  shifted,
  sorted,
  turned,
} from "./geometry.js";
import { posesOf } from "./pieces.js";

/** @import { Cell, Spot } from "./geometry.js" */

/** How far a piece slides to reach a place where it fits. */
const REACH = 0.95 * SIDE;
/** How much nearer a place counts for covering the very cell that was aimed at. */
const COVERING_PULL = SIDE / 4;

/**
 * Every shift of the cells that brings their middle near a spot.
 * @type {(cells: readonly Cell[], spot: Spot) => Cell[][]}
 */
function placesNear(cells, spot) {
  const from = middle(cells);
  const rows = Math.round((from.y - spot.y) / ROW_HEIGHT);
  const columns = Math.round((2 * (spot.x - from.x)) / SIDE);
  const places = [];
  for (let row = rows - 2; row <= rows + 2; row++) {
    for (let column = columns - 4; column <= columns + 4; column++) {
      if ((row + column) % 2 === 0) places.push(shifted(cells, row, column));
    }
  }
  return places;
}

/**
 * The best place on free cells near a spot, or failing that the nearest, faults and all.
 * Given a `board`, the piece keeps a cell on it if it can.
 * @type {(cells: readonly Cell[], spot: Spot, free: Set<Cell>, board?: Set<Cell>) => readonly Cell[]}
 */
export function snap(cells, spot, free, board) {
  // Nobody should have to turn the single triangle.
  const poses = cells.length === 1 ? [cells, turned(cells)] : [cells];
  const places = poses.flatMap((pose) => placesNear(pose, spot));
  const aim = cellAt(spot);
  const gap = (/** @type {Cell[]} */ place) => distance(middle(place), spot);
  const fitting = places.filter(
    (place) => place.every((cell) => free.has(cell)) && (gap(place) < REACH || place.includes(aim)),
  );
  const cost = (/** @type {Cell[]} */ place) =>
    gap(place) - (place.includes(aim) ? COVERING_PULL : 0);
  const onBoard = places.filter((place) => place.some((cell) => board?.has(cell)));
  return least(fitting, cost) ?? least(onBoard, cost) ?? least(places, cost) ?? cells;
}

/**
 * Every way to lay a piece on the free cells, any way up, from the top of the board down.
 * @type {(cells: readonly Cell[], free: Set<Cell>) => Cell[][]}
 */
export function allPlaces(cells, free) {
  const poses = posesOf(cells);
  const fromTheTop = sorted(free).sort((first, second) => rowOf(second) - rowOf(first));
  return fromTheTop.flatMap((cell) =>
    poses.flatMap((pose) => {
      const first = Math.min(...pose);
      if (pointsUp(first) !== pointsUp(cell)) return [];
      const place = shifted(pose, rowOf(cell) - rowOf(first), columnOf(cell) - columnOf(first));
      return place.every((other) => free.has(other)) ? [place] : [];
    }),
  );
}
