/** Playing by keyboard. The arrows move a cursor, or the piece that has been picked up. */

import { announce } from "../../static/js/announcer.js";
import { phrase } from "../../static/js/phrases.js";
import {
  SIDE,
  boxAround,
  centre,
  columnOf,
  contains,
  distance,
  least,
  middle,
  rowOf,
  shifted,
} from "./geometry.js";
import { nickname } from "./names.js";
import { allPlaces } from "./snapping.js";

/** @import { Cell, Spot } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ABOUT_A_PIECE = ["r", "f", "delete", "backspace"];

export class Keyboard {
  #playArea;

  /** @param {PlayArea} playArea */
  constructor(playArea) {
    const { root, board, state, tray } = playArea;
    this.#playArea = playArea;
    this.#putCursorNear(board.viewport.centre, state.free);
    onKey(board.element, (event) => this.#boardKey(event));
    onKey(root, (event) => this.#anywhereKey(event));
    for (const [slot, piece] of tray.slots)
      onKey(slot, (event) => this.#slotKey(event, slot, piece));
    // Delete takes the piece under the cursor, so the cursor follows what a pointer chooses.
    state.listen(() => {
      const cells = state.isChosenLaid && !state.held ? (state.chosen?.cells ?? []) : [];
      if (cells.length && !cells.includes(board.cursor)) this.#putCursorNear(middle(cells), cells);
    });
  }

  /** @param {KeyboardEvent} event */
  #anywhereKey({ key, shiftKey, ctrlKey, metaKey }) {
    const { board, state } = this.#playArea;
    /** @type {Record<string, () => void>} */
    const viewing = {
      "+": () => this.#playArea.zoom(1.5),
      "=": () => this.#playArea.zoom(1.5),
      "-": () => this.#playArea.zoom(1 / 1.5),
      0: () => board.viewport.reset(),
    };
    /** @type {Record<string, () => void>} */
    const playing = {
      r: () => state.turn(shiftKey ? -1 : 1),
      f: () => state.flip(),
      escape: () => this.#letGo(),
      z: () => (shiftKey ? state.redo() : state.undo()),
      y: () => state.redo(),
      delete: () => this.#takeBack(),
      backspace: () => this.#takeBack(),
    };
    const name = key.toLowerCase();
    if ((ctrlKey || metaKey) && name !== "z" && name !== "y") return undefined;
    // With nothing to let go of, Escape is left to close a dialog.
    if (name === "escape" && !state.chosen) return undefined;
    return viewing[name] ?? (state.locked ? undefined : playing[name]);
  }

  /** @param {KeyboardEvent} event */
  #boardKey({ key, shiftKey, ctrlKey, metaKey }) {
    const { board, state, brush } = this.#playArea;
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey) return undefined;
    if (arrow) return () => (state.held ? this.#movePiece(...arrow) : this.#moveCursor(...arrow));
    if (state.locked) return undefined;
    if (key.toLowerCase() === "n" && state.chosen) return () => this.#nextPlace(shiftKey ? -1 : 1);
    if (key !== "Enter" && key !== " ") return undefined;
    if (brush) return () => brush.dab(board.cursor);
    if (state.held) return () => this.#drop();
    const inHand = state.isChosenLaid ? null : state.chosen;
    return () => this.#pickUp(state.pieceAt(board.cursor) ?? inHand);
  }

  /**
   * In the hand a key means the piece that has the focus, whichever one is chosen.
   * @type {(event: KeyboardEvent, slot: HTMLElement, piece: Piece) => (() => void) | undefined}
   */
  #slotKey(event, slot, piece) {
    const { key } = event;
    const { state, tray } = this.#playArea;
    const arrow = ARROWS[key];
    if (arrow) {
      const index = tray.shown.indexOf(slot) + arrow[1] - arrow[0];
      return () => tray.shown.at(index % tray.shown.length)?.focus();
    }
    if (state.locked) return undefined;
    const own = state.laidAs(piece) ?? piece;
    if (key === "Enter" || key === " ") return () => this.#pickUp(own);
    const action = ABOUT_A_PIECE.includes(key.toLowerCase()) && this.#anywhereKey(event);
    if (!action) return undefined;
    return () => {
      if (own !== state.chosen) state.choose(own);
      action();
    };
  }

  /** @param {Piece | null} piece */
  #pickUp(piece) {
    const { board, state } = this.#playArea;
    if (!piece) return announce(phrase("None of your pieces is here. Choose one from the hand."));
    state.choose(piece);
    const pose = state.poseOf(piece);
    board.element.focus();
    announce(
      phrase("Holding {piece}. Arrows move it, R turns, F flips, Enter lays it.", {
        piece: nickname(piece),
      }),
    );
    if (state.isChosenLaid) this.#hold(pose);
    else this.#hold(state.hintedPlace(piece) ?? state.placeNear(pose, centre(board.cursor)));
  }

  #drop() {
    const { state, tray } = this.#playArea;
    const wasInHand = !state.isChosenLaid;
    if (state.held?.landing) this.#putCursorNear(middle(state.held.landing), state.held.landing);
    state.drop();
    if (wasInHand) tray.nextSlot?.focus();
  }

  #letGo() {
    this.#playArea.state.choose(null);
    announce(phrase("No piece is chosen."));
  }

  /** The held piece, or the one under the keyboard's cursor, or the one chosen by pointer. */
  #takeBack() {
    const { board, state } = this.#playArea;
    const isPointing = !state.held && board.element.matches(":focus-visible");
    const piece = isPointing ? state.pieceAt(board.cursor) : undefined;
    state.choose(piece ?? state.chosen);
    state.takeBack();
  }

  /** Jump to the next place where the piece overlaps nothing, whichever way up. @param {1 | -1} step */
  #nextPlace(step) {
    const { state } = this.#playArea;
    if (!state.chosen) return;
    const places = allPlaces(state.chosen.cells, state.free);
    const here = places.findIndex((place) => String(place) === String(state.held?.landing));
    const next = places.at(((here < 0 && step < 0 ? 0 : here) + step) % places.length);
    if (next) this.#hold(next);
    else announce(phrase("There is no room for this piece."));
  }

  /** @type {(rows: number, columns: number) => void} */
  #movePiece(rows, columns) {
    const { state } = this.#playArea;
    const cells = state.held?.landing ?? state.held?.pose ?? [];
    // A piece cannot go straight up or down, so it zigzags. The single triangle turns as it goes.
    const zigzag = rows && rowOf(Math.min(...cells)) % 2 ? 1 : -1;
    const across = cells.length === 1 ? columns : 2 * columns || zigzag;
    const moved = shifted(cells, rows, across);
    if (contains(boxAround(state.problem.board, SIDE / 2), middle(moved))) this.#hold(moved);
    else announce(phrase("Edge of the board."));
  }

  /** @param {readonly Cell[]} cells */
  #hold(cells) {
    const { board, state } = this.#playArea;
    state.holdOn(cells);
    board.reveal(cells);
    this.#playArea.announceChosen();
  }

  /** Step along a row, over any hole, or to the nearest cell of the next row. */
  #moveCursor(/** @type {number} */ rows, /** @type {number} */ columns) {
    const { board, state } = this.#playArea;
    const from = board.cursor;
    const isAhead = (/** @type {Cell} */ cell) =>
      Math.sign(rowOf(cell) - rowOf(from)) === rows &&
      (!columns || Math.sign(cell - from) === columns);
    const gap = (/** @type {Cell} */ cell) =>
      100 * Math.abs(rowOf(cell) - rowOf(from)) + Math.abs(columnOf(cell) - columnOf(from));
    const next = least([...state.problem.board].filter(isAhead), gap);
    if (next === undefined) return announce(phrase("Edge of the board."));
    board.showCursor(next);
    board.reveal([next]);
  }

  /** @type {(spot: Spot, cells: Iterable<Cell>) => void} */
  #putCursorNear(spot, cells) {
    const { board, state } = this.#playArea;
    const onBoard = [...cells].filter((cell) => state.problem.board.has(cell));
    board.showCursor(least(onBoard, (cell) => distance(centre(cell), spot)) ?? board.cursor);
  }
}

/**
 * Keys that `actionFor` has no action for keep their usual meaning.
 * @type {(element: HTMLElement, actionFor: (event: KeyboardEvent) => (() => void) | undefined) => void}
 */
export function onKey(element, actionFor) {
  element.addEventListener("keydown", (event) => {
    const action = event.altKey || event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
