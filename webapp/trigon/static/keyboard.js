/** Playing by keyboard. The arrows move a cursor, or the piece that has been picked up. */

import { announce } from "../../static/js/announcer.js";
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
import { titleOf } from "./pieces.js";
import { allPlaces } from "./snapping.js";

/** @import { Bench } from "./bench.js" */
/** @import { Cell, Spot } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ABOUT_A_PIECE = ["r", "f", "delete", "backspace"];

export class Keyboard {
  #bench;
  #cursor = 0;

  /** @param {Bench} bench */
  constructor(bench) {
    const { root, board, table, tray } = bench;
    this.#bench = bench;
    this.#putCursorNear(board.viewport.centre, table.free);
    onKey(board.element, (event) => this.#boardKey(event));
    onKey(root, (event) => this.#anywhereKey(event));
    for (const [slot, piece] of tray.slots)
      onKey(slot, (event) => this.#slotKey(event, slot, piece));
    // Delete takes the piece under the cursor, so the cursor follows what a pointer chooses.
    table.listen(() => {
      const cells = table.isChosenLaid && !table.held ? (table.chosen?.cells ?? []) : [];
      if (cells.length && !cells.includes(this.#cursor)) this.#putCursorNear(middle(cells), cells);
    });
  }

  /** @param {KeyboardEvent} event */
  #anywhereKey({ key, shiftKey, ctrlKey, metaKey }) {
    const { board, table } = this.#bench;
    /** @type {Record<string, () => void>} */
    const viewing = {
      "+": () => this.#bench.zoom(1.5),
      "=": () => this.#bench.zoom(1.5),
      "-": () => this.#bench.zoom(1 / 1.5),
      0: () => board.viewport.reset(),
    };
    /** @type {Record<string, () => void>} */
    const playing = {
      r: () => table.turn(shiftKey ? -1 : 1),
      f: () => table.flip(),
      escape: () => this.#letGo(),
      z: () => (shiftKey ? table.redo() : table.undo()),
      y: () => table.redo(),
      delete: () => this.#takeBack(),
      backspace: () => this.#takeBack(),
    };
    const name = key.toLowerCase();
    if ((ctrlKey || metaKey) && name !== "z" && name !== "y") return undefined;
    // With nothing to let go of, Escape is left to close a dialog.
    if (name === "escape" && !table.chosen) return undefined;
    return viewing[name] ?? (table.locked ? undefined : playing[name]);
  }

  /** @param {KeyboardEvent} event */
  #boardKey({ key, shiftKey, ctrlKey, metaKey }) {
    const { table, brush } = this.#bench;
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey) return undefined;
    if (arrow) return () => (table.held ? this.#movePiece(...arrow) : this.#moveCursor(...arrow));
    if (table.locked) return undefined;
    if (key.toLowerCase() === "n" && table.chosen) return () => this.#nextPlace(shiftKey ? -1 : 1);
    if (key !== "Enter" && key !== " ") return undefined;
    if (brush) return () => brush.dab(this.#cursor);
    if (table.held) return () => this.#drop();
    const inHand = table.isChosenLaid ? null : table.chosen;
    return () => this.#pickUp(table.pieceAt(this.#cursor) ?? inHand);
  }

  /**
   * In the hand a key means the piece that has the focus, whichever one is chosen.
   * @type {(event: KeyboardEvent, slot: HTMLElement, piece: Piece) => (() => void) | undefined}
   */
  #slotKey(event, slot, piece) {
    const { key } = event;
    const { table, tray } = this.#bench;
    const arrow = ARROWS[key];
    if (arrow) {
      const index = tray.shown.indexOf(slot) + arrow[1] - arrow[0];
      return () => tray.shown.at(index % tray.shown.length)?.focus();
    }
    if (table.locked) return undefined;
    const own = table.laidAs(piece) ?? piece;
    if (key === "Enter" || key === " ") return () => this.#pickUp(own);
    const action = ABOUT_A_PIECE.includes(key.toLowerCase()) && this.#anywhereKey(event);
    if (!action) return undefined;
    return () => {
      if (own !== table.chosen) table.choose(own);
      action();
    };
  }

  /** @param {Piece | null} piece */
  #pickUp(piece) {
    const { board, table } = this.#bench;
    if (!piece) return announce("None of your pieces is here. Choose one from the hand.");
    table.choose(piece);
    const pose = table.poseOf(piece);
    board.element.focus();
    announce(`Holding ${titleOf(piece)}. Arrows move it, R turns, F flips, Enter lays it.`);
    if (table.isChosenLaid) this.#hold(pose);
    else this.#hold(table.hintedPlace(piece) ?? table.placeNear(pose, centre(this.#cursor)));
  }

  #drop() {
    const { table, tray } = this.#bench;
    const wasInHand = !table.isChosenLaid;
    if (table.held?.landing) this.#putCursorNear(middle(table.held.landing), table.held.landing);
    table.drop();
    if (wasInHand) tray.nextSlot?.focus();
  }

  #letGo() {
    this.#bench.table.choose(null);
    announce("No piece is chosen.");
  }

  /** The held piece, or the one under the keyboard's cursor, or the one chosen by pointer. */
  #takeBack() {
    const { board, table } = this.#bench;
    const isPointing = !table.held && board.element.matches(":focus-visible");
    const piece = isPointing ? table.pieceAt(this.#cursor) : undefined;
    table.choose(piece ?? table.chosen);
    table.takeBack();
  }

  /** Jump to the next place where the piece overlaps nothing, whichever way up. @param {1 | -1} step */
  #nextPlace(step) {
    const { table } = this.#bench;
    if (!table.chosen) return;
    const places = allPlaces(table.chosen.cells, table.free);
    const here = places.findIndex((place) => String(place) === String(table.held?.landing));
    const next = places.at(((here < 0 && step < 0 ? 0 : here) + step) % places.length);
    if (next) this.#hold(next);
    else announce("There is no room for this piece.");
  }

  /** @type {(rows: number, columns: number) => void} */
  #movePiece(rows, columns) {
    const { table } = this.#bench;
    const cells = table.held?.landing ?? table.held?.pose ?? [];
    // A piece cannot go straight up or down, so it zigzags. The single triangle turns as it goes.
    const zigzag = rows && rowOf(Math.min(...cells)) % 2 ? 1 : -1;
    const across = cells.length === 1 ? columns : 2 * columns || zigzag;
    const moved = shifted(cells, rows, across);
    if (contains(boxAround(table.problem.board, SIDE / 2), middle(moved))) this.#hold(moved);
    else announce("Edge of the board.");
  }

  /** @param {readonly Cell[]} cells */
  #hold(cells) {
    const { board, table } = this.#bench;
    table.holdOn(cells);
    board.reveal(cells);
    this.#bench.announceChosen();
  }

  /** Step along a row, over any hole, or to the nearest cell of the next row. */
  #moveCursor(/** @type {number} */ rows, /** @type {number} */ columns) {
    const { board, table } = this.#bench;
    const from = this.#cursor;
    const isAhead = (/** @type {Cell} */ cell) =>
      Math.sign(rowOf(cell) - rowOf(from)) === rows &&
      (!columns || Math.sign(cell - from) === columns);
    const gap = (/** @type {Cell} */ cell) =>
      100 * Math.abs(rowOf(cell) - rowOf(from)) + Math.abs(columnOf(cell) - columnOf(from));
    const next = least([...table.problem.board].filter(isAhead), gap);
    if (next === undefined) return announce("Edge of the board.");
    this.#cursor = next;
    board.showCursor(next);
    board.reveal([next]);
  }

  /** @type {(spot: Spot, cells: Iterable<Cell>) => void} */
  #putCursorNear(spot, cells) {
    const { board, table } = this.#bench;
    const onBoard = [...cells].filter((cell) => table.problem.board.has(cell));
    this.#cursor = least(onBoard, (cell) => distance(centre(cell), spot)) ?? this.#cursor;
    board.showCursor(this.#cursor);
  }
}

/**
 * Keys that `actionFor` has no action for keep their usual meaning.
 * @type {(element: HTMLElement, actionFor: (event: KeyboardEvent) => (() => void) | undefined) => void}
 */
function onKey(element, actionFor) {
  element.addEventListener("keydown", (event) => {
    const action = event.altKey || event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
