/** The perspective map between two views of a flat thing. */

import { distance } from "./geometry.js";

/** @import { Spot } from "./geometry.js" */

/**
 * The map that takes each spot nearest to its partner, by least squares. CSS can use it as it is.
 * @param {readonly Spot[]} from At least four, and no three in a line.
 * @param {readonly Spot[]} to
 */
export function homography(from, to) {
  const [into, outOf] = [normaliser(from), normaliser(to)];
  const equations = from.flatMap((spot, index) => {
    const [{ x, y }, { x: u, y: v }] = [project(into, spot), project(outOf, to[index])];
    return [
      [x, y, 1, 0, 0, 0, -u * x, -u * y, u],
      [0, 0, 0, x, y, 1, -v * x, -v * y, v],
    ];
  });
  const [a, b, c, d, e, f, g, h] = leastSquares(equations);
  const fitted = new DOMMatrix([a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, 1]);
  return outOf.inverse().multiply(fitted).multiply(into);
}

/** @type {(map: DOMMatrix, spot: Spot) => Spot} */
export function project(map, spot) {
  const { x, y, w } = map.transformPoint({ x: spot.x, y: spot.y });
  return { x: x / w, y: y / w };
}

/** Centres spots and brings them to unit size, without which the fit is ill-conditioned. */
function normaliser(/** @type {readonly Spot[]} */ spots) {
  const mean = (/** @type {(spot: Spot) => number} */ of) =>
    spots.reduce((sum, spot) => sum + of(spot), 0) / spots.length;
  const centre = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const size = mean((spot) => distance(spot, centre));
  return new DOMMatrix().scale(1 / size).translate(-centre.x, -centre.y);
}

/**
 * Gauss-Jordan elimination of the normal equations, which need no pivoting.
 * @param {number[][]} equations Each has its coefficients and then its right-hand side.
 */
function leastSquares(equations) {
  const columns = [...equations[0].keys()];
  /** @type {(one: number, other: number) => number} */
  const product = (one, other) => equations.reduce((sum, row) => sum + row[one] * row[other], 0);
  let rows = columns.slice(0, -1).map((one) => columns.map((other) => product(one, other)));
  for (const step of columns.slice(0, -1)) {
    const pivot = rows[step].map((value) => value / rows[step][step]);
    rows = rows.map((row, index) =>
      index === step ? pivot : row.map((value, column) => value - row[step] * pivot[column]),
    );
  }
  return rows.map((row) => row[rows.length]);
}
