/** Where the board's triangles lie in a photo, given the six corners of their field. */

import { cellOf, locate } from "./geometry.js";
import { homography } from "./homography.js";

/** @import { Spot } from "./geometry.js" */

const CELLS_TO_A_SIDE = 9;

/** The corners in the board's drawing, clockwise from the left end of the top row. */
const HEXAGON = [
  cellOf(18, 9),
  cellOf(18, 27),
  cellOf(9, 36),
  cellOf(0, 27),
  cellOf(0, 9),
  cellOf(9, 0),
].map(locate);

/** From the board's drawing to the photo's pixels. @param {readonly Spot[]} corners */
export const ontoPhoto = (corners) => homography(HEXAGON, corners);

/** The ends of each line between triangles, in the drawing. @type {[Spot, Spot][]} */
export const LATTICE_LINES = HEXAGON.flatMap((_, corner) =>
  Array.from({ length: CELLS_TO_A_SIDE }, (_, step) => {
    /** @type {(from: number, to: number) => Spot} */
    const along = (from, to) => {
      const [start, end] = [HEXAGON[from % 6], HEXAGON[to % 6]];
      const share = (step + 1) / CELLS_TO_A_SIDE;
      return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
    };
    return /** @type {[Spot, Spot]} */ ([along(corner + 1, corner), along(corner + 2, corner + 3)]);
  }),
);

/** Corners to start from where no board was found. @param {{width: number, height: number}} photo */
export function centredCorners({ width, height }) {
  const radius = 0.42 * Math.min(width, height);
  return HEXAGON.map((_, corner) => {
    const angle = ((corner - 2) * Math.PI) / 3;
    return { x: width / 2 + radius * Math.cos(angle), y: height / 2 + radius * Math.sin(angle) };
  });
}

/** Whether they go once round a convex shape, as a board's do from any angle. */
export function couldBeABoard(/** @type {readonly Spot[]} */ corners) {
  const sides = corners.flatMap((from, index) => {
    const [to, ...others] = [1, 2, 3, 4, 5].map((step) => corners[(index + step) % 6]);
    return others.map(({ x, y }) =>
      Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)),
    );
  });
  return sides.every((side) => side !== 0 && side === sides[0]);
}
