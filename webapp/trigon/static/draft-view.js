/** A draft's outline and marks on the whole board, and the part of the board that is in view. */

import { find, onAction, svg } from "../../static/js/dom.js";
import { inARow, phraseIn } from "../../static/js/phrases.js";
import { freeCells, starsOf } from "./draft.js";
import { drawArea, drawMark, drawPiece } from "./drawing.js";
import { SIDE, boxAround, cellAt, centre, contains, formatCells } from "./geometry.js";
import { nickname } from "./names.js";
import { cellsOf } from "./pieces.js";
import { allPlaces } from "./snapping.js";

/** @import { Draft } from "./draft.js" */
/** @import { Box, Cell } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */

/** Around an outline, so that there are cells in view to add to it. */
const MARGIN = 0.6 * SIDE;
/** The least that is framed, which leaves a small outline room to grow. */
const SMALLEST_FRAME = { width: 6 * SIDE, height: 5 * SIDE };
/** With more cells than this, a phone cannot show them all large enough to hit. */
const MOST_FRAMED = 200;
const ZOOM_STEP = 1.5;
const OUTSIDE = phraseIn("a cell", "outside the outline");
const MARKED = phraseIn("a cell", "marked");

export class DraftView {
  #board;
  #wholeBox;
  #outline = svg("g");
  #shown;
  #marks;
  /** The outline that the view was last fitted to. */
  #framed = "";

  /** @param {PlayArea} playArea */
  constructor({ root, board }) {
    const { viewport } = board;
    this.#board = board;
    this.#wholeBox = viewport.whole;
    find(board.element, ".pieces", SVGElement).before(this.#outline);
    this.#shown = board.addLayer();
    this.#marks = board.addLayer();
    const zoom = (/** @type {number} */ factor) => () => {
      const lastEdit = centre(board.cursor);
      viewport.zoom(factor, contains(viewport.box, lastEdit) ? lastEdit : undefined);
    };
    onAction(root, "zoom-in", zoom(ZOOM_STEP));
    onAction(root, "zoom-out", zoom(1 / ZOOM_STEP));
  }

  /** @param {Draft} draft @param {{cells: Cell[], pieces: Piece[]}} shown */
  draw(draft, { cells, pieces }) {
    const stars = starsOf(draft);
    const starts = [...draft.starts].filter((cell) => draft.board.has(cell)).map(drawStart);
    this.#outline.replaceChildren(drawArea([...draft.board], "drafted"), ...starts);
    this.#shown.replaceChildren(
      ...pieces.map((piece) => drawPiece(piece, "shown", stars)),
      ...(cells.length ? [drawMark(cells, "noted")] : []),
    );
    this.#marks.replaceChildren(...[...stars].map(drawStar));
    const names = new Map(
      pieces.flatMap((piece) => piece.cells.map((cell) => [cell, nickname(piece)])),
    );
    this.#board.remarkOn = (cell) =>
      inARow(names.get(cell), !draft.board.has(cell) && OUTSIDE, cells.includes(cell) && MARKED);
  }

  /** Whether the view was fitted to this outline, and is no wider now. @param {Draft} draft */
  hasFramed({ board }) {
    const { box, frame } = this.#board.viewport;
    return formatCells(board) === this.#framed && box.width <= frame.width;
  }

  /** Fit the view to a draft. @param {Draft} draft */
  frame(draft) {
    const { viewport } = this.#board;
    this.#framed = formatCells(draft.board);
    viewport.whole = this.#wholeBox;
    viewport.frame = this.#frameOf(partInPlay(draft));
    viewport.reset();
    if (draft.board.has(this.#board.cursor) && contains(viewport.box, centre(this.#board.cursor)))
      return;
    this.#board.showCursor(cellAt(viewport.centre));
  }

  /**
   * Only a setter who is drawing needs to see beyond the outline. Any other swipe scrolls the page.
   * @param {Draft} draft @param {boolean} isDrawing
   */
  limit(draft, isDrawing) {
    this.#board.viewport.whole = isDrawing ? this.#wholeBox : this.#frameOf([...draft.board]);
  }

  /** @type {(cells: Cell[]) => Box} */
  #frameOf(cells) {
    const box = cells.length ? boxAround(cells, MARGIN) : this.#wholeBox;
    const [width, height] = /** @type {const} */ (["width", "height"]).map((side) =>
      Math.max(SMALLEST_FRAME[side], cells.length && box[side]),
    );
    const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
    return { x, y, width, height };
  }
}

/** All of a small outline. Of a large one, the cells where the hand's larger pieces have room. */
function partInPlay(/** @type {Draft} */ draft) {
  if (draft.board.size <= MOST_FRAMED || !draft.given.length) return [...draft.board];
  const free = new Set(freeCells(draft));
  const large = draft.hand.filter(({ cells }) => cells.length > 3);
  const reached = large.flatMap(({ cells }) => allPlaces(cells, free).flat());
  return reached.length ? [...new Set(reached)] : cellsOf(draft.given);
}

/** @param {Cell} cell */
function drawStart(cell) {
  const { x, y } = centre(cell);
  return svg("circle", { class: "start", cx: x, cy: y, r: 5 });
}

/** @param {Cell} cell */
function drawStar(cell) {
  const { x, y } = centre(cell);
  return svg("use", { class: "star", href: "#trigon-star", x, y });
}
