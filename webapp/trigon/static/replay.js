/** Stepping through the moves of a checked game. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, icon, onAction } from "../../static/js/dom.js";
import { inARow, phrase, phraseIn } from "../../static/js/phrases.js";
import { drawToLift } from "./drawing.js";
import { parseCells, shifted } from "./geometry.js";
import { nickname } from "./names.js";
import { reportBoard } from "./report-board.js";

/** @import { Shapes, WrittenPiece } from "./pieces.js" */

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
 * @property {string[]} [unsure]
 * @property {string} variant
 * @property {Move[]} moves
 */

const MOVE_MS = 350;

/** @param {WrittenPiece} piece */
export function isSameAs({ colour, cells }) {
  return (/** @type {WrittenPiece} */ other) => other.colour === colour && other.cells === cells;
}

/** The moves whose pieces are still on the board after them all. @param {readonly Move[]} moves */
function standing(moves) {
  /** @type {Move[]} */
  let lying = [];
  for (const move of moves) {
    const isRemoved = isSameAs(move);
    lying = move.action === "remove" ? lying.filter((laid) => !isRemoved(laid)) : [...lying, move];
  }
  return lying;
}

/**
 * The pieces on the board after these moves.
 * @param {readonly Move[]} moves
 * @param {Shapes} shapes
 * @param {[rows: number, columns: number]} [offset]
 */
export function finalPieces(moves, shapes, offset = [0, 0]) {
  return standing(moves)
    .map(({ colour, cells }) => shapes.piece(colour, shifted(parseCells(cells), ...offset)))
    .filter(({ cells }) => cells.length > 0);
}

/** @type {(action: Move["action"]) => (piece: WrittenPiece) => Move} */
const asMove = (action) => (piece) => ({ ...piece, action, move: null, fault: null });

export class ReplayView {
  #element;
  /** @type {Pick<Report, "moves" | "faults">} */
  #report = { moves: [], faults: [] };
  /** The game's own, and then the solver's. @type {Move[]} */
  moves = [];
  /** How many of them lead to the position that the player goes on from. */
  #kept = 0;
  /** @type {WrittenPiece[]} */
  #toLift = [];
  #playArea;
  #liftMarks;
  #slider;
  #buttons;
  #timer = 0;
  /** The faults marked on the board. @type {ReportedFault[]} */
  #marked = [];

  /** @param {HTMLElement} element @param {string} variant */
  constructor(element, variant) {
    this.#element = element;
    const marks = () => this.#onBoard(this.#marked);
    this.#playArea = reportBoard(find(element, ".replay-board"), variant, marks);
    this.#liftMarks = this.#playArea.board.addLayer();
    this.#slider = find(element, "input", HTMLInputElement);
    this.#slider.addEventListener("input", () => this.#go(this.#step));
    this.#buttons = {
      first: onAction(element, "first", () => this.#go(0)),
      earlier: onAction(element, "earlier", () => this.#go(this.#step - 1)),
      play: onAction(element, "play", () => (this.#timer ? this.#go(this.#step) : this.#play())),
      later: onAction(element, "later", () => this.#go(this.#step + 1)),
      last: onAction(element, "last", () => this.#go(this.moves.length)),
    };
  }

  /** @param {Report} report */
  open(report) {
    this.#report = report;
    this.showEnd();
  }

  /** Go to the end of the game itself, and forget the solver's moves. */
  showEnd() {
    this.moves = this.#report.moves;
    this.#kept = this.moves.length;
    this.#pause();
    this.#show(this.#kept);
  }

  get #step() {
    return this.#slider.valueAsNumber;
  }

  /** The pieces at the end of the game itself, but for any that the player has had lifted. */
  get pieces() {
    const { shapes, board } = this.#playArea;
    return finalPieces(this.moves.slice(0, this.#kept), shapes, board.offset);
  }

  /** The game's own moves that still stand, without set-up pieces. */
  get played() {
    return standing(this.#report.moves).filter(({ action }) => action === "play");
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

  /** Mark pieces at the game's end, until the replay lifts them. @param {WrittenPiece[]} pieces */
  markToLift(pieces) {
    this.#toLift = pieces;
    this.#markLifting(this.#step);
    this.#playArea.board.reveal(pieces.flatMap((piece) => this.#cells(piece)));
  }

  /**
   * After the game's own moves, lift these pieces and lay the rest of the solution.
   * @type {(lift: WrittenPiece[], solution: WrittenPiece[]) => void}
   */
  playOn(lift, solution) {
    const kept = [...this.#report.moves, ...lift.map(asMove("remove"))];
    const lying = standing(kept);
    const rest = solution.filter((piece) => !lying.some(isSameAs(piece)));
    this.moves = [...kept, ...rest.map(asMove("play"))];
    this.#kept = kept.length;
    this.#show(this.#report.moves.length);
    if (rest.length) this.#play();
  }

  /** @param {number} step */
  #markLifting(step) {
    const lifted = step - this.#report.moves.length;
    const pieces = lifted < 0 ? [] : this.#toLift.slice(lifted);
    this.#liftMarks.replaceChildren(...pieces.map((piece) => drawToLift(this.#cells(piece))));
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
    if (step < this.moves.length && moves.at(-1)?.action !== "remove")
      state.choose(pieces.at(-1) ?? null);
    this.#markLifting(step);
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
