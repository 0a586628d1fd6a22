/** Apart from geometry.js, since a puzzle's page has no use for it. */

import { neighbours, sorted } from "./geometry.js";

/** @import { Cell } from "./geometry.js" */

/**
 * Split cells into regions that are joined by sides.
 * @param {Iterable<Cell>} cells
 */
export function regions(cells) {
  const unvisited = new Set(cells);
  const found = [];
  for (const first of unvisited) {
    unvisited.delete(first);
    const region = [first];
    for (const cell of region) {
      region.push(...neighbours(cell).filter((next) => unvisited.delete(next)));
    }
    found.push(sorted(region));
  }
  return found;
}
