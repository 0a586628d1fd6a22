/** A setter's draft: reading it, writing it, and the edits that keep it whole. No DOM. */

import { formatCells, parseCells } from "./geometry.js";
import { COLOURS, cellsOf, keyOf, written } from "./pieces.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece, Problem, Shapes } from "./pieces.js" */

/**
 * It is never changed in place.
 * @typedef {Omit<Problem, "given"> & {given: readonly Piece[], isTiling: boolean, picture: string}} Draft
 */

const CELL_NAMES = /^[\s,]*([a-z]{1,2}\d{1,2}([\s,]+|$))*$/;

/**
 * Throws if the fields are no problem at all. Given pieces that break a rule are kept, as they may
 * have been saved halfway through a move.
 * @type {(fields: any, shapes: Shapes, wholeBoard: Set<Cell>) => Draft}
 */
export function readDraft(fields, shapes, wholeBoard) {
  const isWhole = (fields.board ?? null) === null;
  const board = isWhole ? wholeBoard : cellsWithin(fields.board, wholeBoard);
  const cover = cellsWithin(fields.cover ?? "", board);
  const starts = cellsWithin(fields.starts ?? "", wholeBoard);
  /** @type {Piece[]} */
  const given = (fields.given ?? []).map((/** @type {any} */ { colour, cells }) =>
    readPiece(colour, cells, shapes),
  );
  /** @type {Piece[]} */
  const hand = fields.hand.map((/** @type {any} */ { colour, piece }) =>
    readPiece(colour, shapes.examples[String(piece).toUpperCase()], shapes),
  );
  const keys = [...given, ...hand].map(keyOf);
  if (new Set(keys).size < keys.length) throw new Error("A piece appears twice");
  const isTiling = cover.size > 0 && freeCells({ board, given }).every((cell) => cover.has(cell));
  const picture = typeof fields.picture === "string" ? fields.picture : "";
  return { board, starts, cover, given, hand, isTiling, picture };
}

/** @type {(names: unknown) => Cell[]} */
function readCells(names) {
  const text = String(names).toLowerCase();
  if (!CELL_NAMES.test(text)) throw new Error(`Not cells: ${text}`);
  return parseCells(text);
}

/** @type {(names: unknown, within: Set<Cell>) => Set<Cell>} */
function cellsWithin(names, within) {
  const cells = readCells(names);
  if (!cells.every((cell) => within.has(cell))) throw new Error(`Off the board: ${names}`);
  return new Set(cells);
}

/** @type {(colour: unknown, names: unknown, shapes: Shapes) => Piece} */
function readPiece(colour, names, shapes) {
  const piece = shapes.piece(String(colour).toLowerCase(), readCells(names));
  if (!piece.shape || !COLOURS.includes(piece.colour)) throw new Error(`No piece: ${names}`);
  return piece;
}

/** With the fields that a record would have. @type {(draft: Draft, wholeBoard: Set<Cell>) => object} */
export function writeDraft({ board, starts, cover, given, hand, picture }, wholeBoard) {
  return {
    ...(board.size < wholeBoard.size && { board: formatCells(board) }),
    ...(starts.size && { starts: formatCells(starts) }),
    ...(cover.size && { cover: formatCells(cover) }),
    ...(given.length && { given: written(given) }),
    hand: hand.map(({ colour, shape }) => ({ colour, piece: shape })),
    ...(picture && { picture }),
  };
}

/** @param {Pick<Draft, "board" | "given">} draft */
export function freeCells({ board, given }) {
  const taken = new Set(cellsOf(given));
  return [...board].filter((cell) => !taken.has(cell));
}

/** @type {(draft: Draft) => Set<Cell>} */
export const starsOf = ({ cover, isTiling }) => (isTiling ? new Set() : cover);

/** @type {(cells: Set<Cell>, cell: Cell, isIn: boolean) => Set<Cell>} */
const including = (cells, cell, isIn) =>
  new Set(isIn ? [...cells, cell] : [...cells].filter((other) => other !== cell));

/** A star goes with its cell. @type {(draft: Draft, cell: Cell, isIn: boolean) => Draft} */
export function withCell(draft, cell, isIn) {
  const board = including(draft.board, cell, isIn);
  const cover = draft.isTiling ? board : including(draft.cover, cell, false);
  return { ...draft, board, cover, picture: "" };
}

/** @type {(draft: Draft, cell: Cell, isStar: boolean) => Draft} */
export const withStar = (draft, cell, isStar) => ({
  ...draft,
  cover: including(starsOf(draft), cell, isStar),
  isTiling: false,
});

/** @type {(draft: Draft, isTiling: boolean) => Draft} */
export const asTiling = (draft, isTiling) => ({
  ...draft,
  cover: isTiling ? draft.board : new Set(),
  isTiling,
});

/** A piece that is given leaves the hand. @type {(draft: Draft, given: readonly Piece[]) => Draft} */
export function withGiven(draft, given) {
  const cover = draft.isTiling ? draft.board : draft.cover;
  return { ...draft, cover, given, hand: without(draft.hand, given) };
}

/** A piece that is dealt leaves the board. @type {(draft: Draft, hand: readonly Piece[]) => Draft} */
export function withHand(draft, hand) {
  const given = without(draft.given, hand);
  const rank = (/** @type {Piece} */ { colour, cells }) =>
    10 * COLOURS.indexOf(colour) - cells.length;
  return {
    ...(given.length < draft.given.length ? withGiven(draft, given) : draft),
    hand: [...hand].sort((one, other) => rank(one) - rank(other)),
  };
}

/** @type {(pieces: readonly Piece[], others: readonly Piece[]) => Piece[]} */
export function without(pieces, others) {
  const keys = new Set(others.map(keyOf));
  return pieces.filter((piece) => !keys.has(keyOf(piece)));
}
