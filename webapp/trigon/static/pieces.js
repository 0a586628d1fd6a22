/** Pieces, and problems as the server writes them. The shapes themselves come from the server. */

import {
  columnOf,
  flipped,
  formatCells,
  hasName,
  parseCells,
  pointsUp,
  rowOf,
  shifted,
  turned,
} from "./geometry.js";

/** @import { Cell } from "./geometry.js" */

/**
 * @typedef {object} Piece A piece, lying somewhere or held some way up.
 * @property {string} colour
 * @property {string | null} shape Pentobi's code, or null for painted cells that make no piece.
 * @property {readonly Cell[]} cells
 *
 * @typedef {object} Problem
 * @property {Set<Cell>} board
 * @property {Set<Cell>} starts
 * @property {Set<Cell>} cover
 * @property {Piece[]} given
 * @property {Piece[]} hand
 *
 * @typedef {{colour: string, cells: string}} WrittenPiece
 *
 * @typedef {object} WrittenProblem
 * @property {string} board
 * @property {string} [starts]
 * @property {string} [cover]
 * @property {WrittenPiece[]} [given]
 * @property {{colour: string, piece: string}[]} hand
 */

export const COLOURS = ["blue", "yellow", "red", "green"];

/** Such as "red I4", as in a note. A colour has each shape once. @param {Piece} piece */
export const keyOf = ({ colour, shape }) => `${colour} ${shape}`;

/** @type {(pieces: readonly Piece[]) => Cell[]} */
export const cellsOf = (pieces) => pieces.flatMap((piece) => piece.cells);

/** Pieces as the API takes them, but for any that hang too far off the board to be named. */
export const written = (/** @type {readonly Piece[]} */ pieces) =>
  pieces
    .filter(({ cells }) => cells.every(hasName))
    .map(({ colour, cells }) => ({ colour, cells: formatCells(cells) }));

/** @type {(pieces: readonly Piece[]) => Piece[]} */
export const inOrder = (pieces) => [...pieces].sort((one, other) => one.cells[0] - other.cells[0]);

/** The same text for the same pieces, whatever their order. @param {readonly Piece[]} pieces */
export const layoutOf = (pieces) =>
  String(pieces.map(({ colour, cells }) => colour + cells).sort());

/** The same text for cells that differ only by a shift. @param {readonly Cell[]} cells */
export function poseOf(cells) {
  const first = Math.min(...cells);
  return shifted(cells, -rowOf(first), Number(pointsUp(first)) - columnOf(first)).join();
}

/** Each different way up that a piece can lie, this one first. @param {readonly Cell[]} cells */
export function posesOf(cells) {
  const all = [cells, flipped(cells)].flatMap((face) =>
    [0, 1, 2, 3, 4, 5].map((steps) => turned(face, steps)),
  );
  return [...new Map(all.map((pose) => [poseOf(pose), pose])).values()];
}

export class Shapes {
  /** @param {Record<string, string>} examples The cells of one way to lay each shape, by code. */
  constructor(examples) {
    this.examples = examples;
    this.codes = new Map(
      Object.entries(examples).flatMap(([code, cells]) =>
        posesOf(parseCells(cells)).map((pose) => [poseOf(pose), code]),
      ),
    );
  }

  /** @type {(colour: string, cells: readonly Cell[]) => Piece} */
  piece(colour, cells) {
    return { colour, shape: this.codes.get(poseOf(cells)) ?? null, cells };
  }

  /**
   * Read pieces from the server or from storage, leaving out whatever is damaged.
   * @param {unknown} pieces
   */
  read(pieces) {
    return (Array.isArray(pieces) ? pieces : [])
      .filter((piece) => COLOURS.includes(piece?.colour) && typeof piece.cells === "string")
      .map(({ colour, cells }) => this.piece(colour, parseCells(cells)))
      .filter(({ cells }) => cells.length > 0);
  }

  /** Read the moves of a note, each like `red:p15,q15`. @param {readonly string[]} moves */
  readMoves(moves) {
    const parts = moves.map((move) => move.split(":"));
    return this.read(parts.map(([colour, cells]) => ({ colour, cells })));
  }

  /** @type {(problem: WrittenProblem) => Problem} */
  readProblem({ board, starts = "", cover = "", given = [], hand }) {
    return {
      board: new Set(parseCells(board)),
      starts: new Set(parseCells(starts)),
      cover: new Set(parseCells(cover)),
      given: this.read(given),
      hand: this.read(hand.map(({ colour, piece }) => ({ colour, cells: this.examples[piece] }))),
    };
  }
}
