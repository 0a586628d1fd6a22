/** A board that was copied by hand, in a form that the checker reads. */

import { CHALLENGE } from "./check-request.js";
import { rowOf, sorted } from "./geometry.js";
import { COLOURS, cellsOf, written } from "./pieces.js";
import { regions } from "./regions.js";

/** @import { Piece } from "./pieces.js" */
/** @import { PlayState } from "./play-state.js" */

/**
 * As a colour grid where one will do, since for a grid the checker also suggests corrections.
 * A challenge's board is not the whole of a grid.
 * @param {PlayState} state
 */
export function asGame(state) {
  if (CHALLENGE || !suitsAGrid(state.laid)) return { pieces: written(state.laid) };
  /** @type {string[]} */
  const rows = [];
  for (const cell of sorted(state.problem.board)) {
    const letter = state.pieceAt(cell)?.colour.charAt(0).toUpperCase() ?? ".";
    rows[rowOf(cell) - 1] = (rows[rowOf(cell) - 1] ?? "") + letter;
  }
  return rows.reverse().join("\n");
}

/** A grid cannot show overlaps, or part pieces that share a side. @param {readonly Piece[]} laid */
function suitsAGrid(laid) {
  const cells = cellsOf(laid);
  const patches = COLOURS.flatMap((own) =>
    regions(cellsOf(laid.filter(({ colour }) => colour === own))),
  );
  return patches.length === laid.length && new Set(cells).size === cells.length;
}
