/** Copying a board cell by cell. Cells of one colour that share a side make one piece. */

import { announce } from "../../static/js/announcer.js";
import { phrase, phraseIn } from "../../static/js/phrases.js";
import { SIDE, cellAt, centre, distance, nameOf, neighbours, sorted } from "./geometry.js";
import { colourName } from "./names.js";
import { cellsOf } from "./pieces.js";
import { regions } from "./regions.js";

/** @import { Cell, Spot } from "./geometry.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Piece, Shapes } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */
/** @import { Viewport } from "./viewport.js" */

/** A stroke must pass this near a cell's centre, or it would catch all six cells at a corner. */
const BRUSH_REACH = 0.24 * SIDE;
const SAMPLE_STEP = SIDE / 10;

/**
 * @typedef {object} Painter What a play area paints with.
 * @property {(cell: Cell) => void} dab
 * @property {() => Gesture} stroke
 * @property {boolean} [letsPageScroll] A finger must then start sideways, or rest first, to paint.
 */

/** @implements {Painter} */
export class Brush {
  #playArea;

  /** @param {PlayArea} playArea @param {boolean} erases Otherwise it paints in the hand's colour. */
  constructor(playArea, erases) {
    this.#playArea = playArea;
    this.erases = erases;
  }

  get #colour() {
    return this.erases ? null : this.#playArea.tray.colour;
  }

  /** Paint one cell, or clear it if it has this colour already. @param {Cell} cell */
  dab(cell) {
    const colour =
      this.#playArea.state.pieceAt(cell)?.colour === this.#colour ? null : this.#colour;
    if (this.#paint(cell, colour, false)) announce(describeDab(nameOf(cell), colour));
  }

  /** A whole stroke is one step to undo. @returns {Gesture} */
  stroke() {
    const { board, state } = this.#playArea;
    let hasPainted = false;
    return {
      move: passingOver(board.viewport, BRUSH_REACH, (cell) => {
        if (this.#paint(cell, this.#colour, hasPainted)) hasPainted = true;
      }),
      cancel: () => hasPainted && state.undo(),
    };
  }

  /** @type {(cell: Cell, colour: string | null, carryOn: boolean) => boolean} */
  #paint(cell, colour, carryOn) {
    const { state, shapes, problem } = this.#playArea;
    if (!problem.board.has(cell) || (state.pieceAt(cell)?.colour ?? null) === colour) return false;
    state.edit(painted(state.laid, cell, colour, shapes), carryOn);
    return true;
  }
}

/** @type {(cell: string, colour: string | null) => string} */
function describeDab(cell, colour) {
  if (!colour) return phrase("{cell} cleared.", { cell });
  return phraseIn("a cell has been painted", "{cell} {colour}.", {
    cell,
    colour: colourName(colour),
  });
}

/**
 * A drag's `move` that visits the cell where it began, and then each that it passes over.
 * @param {Viewport} viewport
 * @param {number} reach How near to a cell's centre it must pass.
 * @param {(cell: Cell) => void} visit
 * @returns {(at: Spot, from: Spot) => void}
 */
export function passingOver(viewport, reach, visit) {
  let isFirstMove = true;
  return (at, from) => {
    const [start, end] = [viewport.spotAt(from), viewport.spotAt(at)];
    if (isFirstMove) visit(cellAt(start));
    for (const cell of cellsAlong(start, end, reach)) visit(cell);
    isFirstMove = false;
  };
}

/** @type {(start: Spot, end: Spot, reach: number) => Cell[]} */
function cellsAlong(start, end, reach) {
  const steps = Math.ceil(distance(start, end) / SAMPLE_STEP) || 1;
  const spots = Array.from({ length: steps + 1 }, (_, step) => ({
    x: start.x + ((end.x - start.x) * step) / steps,
    y: start.y + ((end.y - start.y) * step) / steps,
  }));
  return spots.filter((spot) => distance(spot, centre(cellAt(spot))) < reach).map(cellAt);
}

/** @type {(pieces: readonly Piece[], cell: Cell, colour: string | null, shapes: Shapes) => Piece[]} */
function painted(pieces, cell, colour, shapes) {
  const cut = pieces.flatMap((piece) => {
    if (!piece.cells.includes(cell)) return [piece];
    const parts = regions(piece.cells.filter((other) => other !== cell));
    return parts.map((cells) => shapes.piece(piece.colour, cells));
  });
  if (!colour) return cut;
  const joined = cut.filter(
    (piece) =>
      piece.colour === colour && neighbours(cell).some((next) => piece.cells.includes(next)),
  );
  const grown = shapes.piece(colour, sorted(new Set([...cellsOf(joined), cell])));
  return [...cut.filter((piece) => !joined.includes(piece)), grown];
}
