/** Stepping through the moves of a checked game. */

import { announce } from "../../static/js/announcer.js";
import { copyOf, enable, find, icon, onAction } from "../../static/js/dom.js";
import { inARow, phrase, phraseIn } from "../../static/js/phrases.js";
import { parseCells, shifted } from "./geometry.js";
import { nickname } from "./names.js";
import { PlayArea } from "./play-area.js";
import { addRulers } from "./rulers.js";

/** @import { Shapes } from "./pieces.js" */

/**
 * As in puzzles/trigon/checking/report.py.
 * @typedef {{move: number | null, kind: string, cells: string, message: string}} ReportedFault
 * @typedef {object} Move
 * @property {"play" | "set_up" | "remove"} action
 * @property {number | null} move
 * @property {string} colour
 * @property {string} cells
 * @property {number | null} fault
 * @typedef {object} Report
 * @property {"solved" | "legal" | "illegal"} verdict
 * @property {Record<string, number>} placed
 * @property {Record<string, number>} score
 * @property {ReportedFault[]} faults
 * @property {string[]} notes
 * @property {string} variant
 * @property {Move[]} moves
 */

const MOVE_MS = 350;

/**
 * The pieces on the board after these moves.
 * @param {readonly Move[]} moves
 * @param {Shapes} shapes
 * @param {[rows: number, columns: number]} [offset]
 */
export function finalPieces(moves, shapes, offset = [0, 0]) {
  /** @type {Move[]} */
  let lying = [];
  for (const move of moves) {
    const isOther = (/** @type {Move} */ { colour, cells }) =>
      colour !== move.colour || cells !== move.cells;
    lying = move.action === "remove" ? lying.filter(isOther) : [...lying, move];
  }
  return lying
    .map(({ colour, cells }) => shapes.piece(colour, shifted(parseCells(cells), ...offset)))
    .filter(({ cells }) => cells.length > 0);
}

export class ReplayView {
  #element;
  #report;
  #playArea;
  #slider;
  #buttons;
  #timer = 0;
  /** The faults marked on the board. @type {ReportedFault[]} */
  #marked = [];

  /** @param {HTMLElement} element @param {Report} report */
  constructor(element, report) {
    this.#element = element;
    this.#report = report;
    this.moves = report.moves;
    find(element, ".replay-board").append(copyOf(`[data-variant="${report.variant}"]`));
    const marks = () => this.#onBoard(this.#marked);
    this.#playArea = new PlayArea(find(element, ".trigon"), marks, () => {});
    this.#playArea.state.lock();
    addRulers(this.#playArea);
    this.#slider = find(element, "input", HTMLInputElement);
    this.#slider.addEventListener("input", () => this.#go(this.#step));
    this.#buttons = {
      first: onAction(element, "first", () => this.#go(0)),
      earlier: onAction(element, "earlier", () => this.#go(this.#step - 1)),
      play: onAction(element, "play", () => (this.#timer ? this.#go(this.#step) : this.#play())),
      later: onAction(element, "later", () => this.#go(this.#step + 1)),
      last: onAction(element, "last", () => this.#go(this.moves.length)),
    };
    this.#show(this.moves.length);
  }

  get #step() {
    return this.#slider.valueAsNumber;
  }

  /** The pieces at the end of the game itself. */
  get pieces() {
    return finalPieces(this.#report.moves, this.#playArea.shapes, this.#playArea.board.offset);
  }

  get faults() {
    return this.#onBoard(this.#report.faults);
  }

  /** Go to where a fault arose, and mark it alone. @param {number} index */
  showFault(index) {
    const fault = this.#report.faults[index];
    const arose = this.moves.findIndex((move) => move.fault === index) + 1;
    this.#pause();
    this.#show(fault.move && arose ? arose : this.moves.length, [fault]);
    this.#playArea.board.reveal(this.#cells(fault));
  }

  /** Add the solver's moves after the game's own, and play them. @param {Move[]} moves */
  playOn(moves) {
    this.moves = [...this.#report.moves, ...moves];
    this.#show(this.#report.moves.length);
    if (moves.length) this.#play();
  }

  /** @param {ReportedFault[]} faults */
  #onBoard(faults) {
    return faults.map((fault) => ({ ...fault, cells: this.#cells(fault) }));
  }

  /** @param {{cells: string}} named */
  #cells({ cells }) {
    return shifted(parseCells(cells), ...this.#playArea.board.offset);
  }

  /** @param {number} step */
  #go(step) {
    this.#pause();
    announce(this.#show(step));
  }

  #play() {
    this.#pause();
    if (this.#step === this.moves.length) this.#show(0);
    this.#timer = setInterval(() => {
      this.#show(this.#step + 1);
      if (this.#step === this.moves.length || !this.#element.isConnected) this.#pause();
    }, MOVE_MS);
    this.#labelPlayButton(phraseIn("replaying moves", "Pause"), "pause");
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#labelPlayButton(phraseIn("replaying moves", "Play"), "play");
  }

  /** @type {(label: string, symbol: string) => void} */
  #labelPlayButton(label, symbol) {
    const { play } = this.#buttons;
    play.title = label;
    play.setAttribute("aria-label", label);
    play.replaceChildren(icon(symbol));
  }

  /**
   * @param {number} step How many moves to show.
   * @param {ReportedFault[]} [faults] By default, all that have arisen by then.
   */
  #show(step, faults) {
    const { state, shapes, board } = this.#playArea;
    const moves = this.moves.slice(0, step);
    const isOver = step >= this.#report.moves.length;
    this.#marked =
      faults ??
      this.#report.faults.filter(
        (_, index) => isOver || moves.some(({ fault }) => fault === index),
      );
    const pieces = finalPieces(moves, shapes, board.offset);
    state.load(pieces);
    if (step < this.moves.length) state.choose(pieces.at(-1) ?? null);
    const caption = this.#caption(step);
    this.#slider.max = String(this.moves.length);
    this.#slider.value = String(step);
    this.#slider.setAttribute("aria-valuetext", caption);
    find(this.#element, ".caption").textContent = caption;
    const { first, earlier, later, last } = this.#buttons;
    for (const button of [first, earlier]) enable(button, step > 0);
    for (const button of [later, last]) enable(button, step < this.moves.length);
    return caption;
  }

  /** @param {number} step */
  #caption(step) {
    const move = this.moves[step - 1];
    if (!move) return phrase("The empty board.");
    const piece = nickname(this.#playArea.shapes.piece(move.colour, this.#cells(move)));
    const cells = inARow(...move.cells.split(",").slice(0, 6));
    if (move.action === "set_up") return phrase("Set up: {piece} on {cells}.", { piece, cells });
    if (move.action === "remove") return phrase("Removed: {piece} on {cells}.", { piece, cells });
    return step > this.#report.moves.length
      ? phrase("The solver’s move: {piece} on {cells}.", { piece, cells })
      : phrase("Move {move}: {piece} on {cells}.", { move: String(move.move), piece, cells });
  }
}
