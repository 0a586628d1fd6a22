/** Where a piece lands when it is let go. */

import {
  ROW_HEIGHT,
  SIDE,
  cellAt,
  centre,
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
/** A tap this near to a cell's centre was meant for it: on a phone a finger is wider than a cell. */
const NEAR_MISS = 0.7 * SIDE;

/**
 * Every shift of the cells that brings their middle near a spot.
 * @type {(cells: readonly Cell[], spot: Spot) => Cell[][]}
 */
function placesNear(cells, spot) {
  // Nobody should have to turn the single triangle.
  const poses = cells.length === 1 ? [cells, turned(cells)] : [cells];
  return poses.flatMap((pose) => shiftsNear(pose, spot));
}

/** @type {(cells: readonly Cell[], spot: Spot) => Cell[][]} */
function shiftsNear(cells, spot) {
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
 * The nearest place on free cells that covers the very cell under a spot.
 * @type {(cells: readonly Cell[], spot: Spot, free: Set<Cell>) => Cell[] | undefined}
 */
function coveringPlace(cells, spot, free) {
  const covering = placesNear(cells, spot).filter(
    (place) => place.includes(cellAt(spot)) && place.every((cell) => free.has(cell)),
  );
  return least(covering, (place) => distance(middle(place), spot));
}

/**
 * For a tap on cells that a hint has marked: within them if the piece fits there, or else over the
 * tapped one. The piece is turned only if it must be.
 * @type {(cells: readonly Cell[], spot: Spot, marks: readonly Cell[], free: Set<Cell>) => Cell[] | undefined}
 */
export function placeOnMarks(cells, spot, marks, free) {
  const rooms = [new Set(marks.filter((cell) => free.has(cell))), free];
  const poses = [cells, ...posesOf(cells)];
  return rooms
    .flatMap((room) => poses.map((pose) => coveringPlace(pose, spot, room)))
    .find(Boolean);
}

/** @type {(cells: readonly Cell[], spot: Spot) => boolean} */
export const isOnOrBeside = (cells, spot) =>
  cells.some((cell) => distance(centre(cell), spot) < NEAR_MISS);

/**
 * The best place on free cells near a spot, or failing that the nearest, faults and all.
 * Given a `board`, the piece keeps a cell on it if it can.
 * @type {(cells: readonly Cell[], spot: Spot, free: Set<Cell>, board?: Set<Cell>) => readonly Cell[]}
 */
export function snap(cells, spot, free, board) {
  const places = placesNear(cells, spot);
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
