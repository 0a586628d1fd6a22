/** The state of play: what is laid, which piece is chosen, and where it is being held. */

import { cellAt, flipped, middle, turned } from "./geometry.js";
import { History } from "./history.js";
import { cellsOf, keyOf } from "./pieces.js";
import { stillInHand } from "./rules.js";
import { isOnOrBeside, placeOnMarks, snap } from "./snapping.js";

/** @import { Motion } from "./drawing.js" */
/** @import { Cell, Spot } from "./geometry.js" */
/** @import { Piece, Problem } from "./pieces.js" */

/**
 * @typedef {object} Change
 * @property {"lay" | "take back" | "undo" | "redo" | "reset" | "edit"} [move] If the layout changed.
 * @property {Piece} [piece] The piece that moved.
 * @property {Motion} [motion] How the chosen piece came to lie as it does.
 */

/** @type {(pieces: readonly Piece[], piece: Piece) => Piece | undefined} */
const alike = (pieces, piece) => pieces.find((other) => keyOf(other) === keyOf(piece));

export class PlayState {
  /** @type {History<readonly Piece[]>} */
  history = new History(/** @type {(readonly Piece[])[]} */ ([[]]));
  /** One of `laid` or of the hand. @type {Piece | null} */
  chosen = null;
  /** The chosen piece above the board: which way up, and where it would land, if anywhere. */
  held = /** @type {{pose: readonly Cell[], landing: readonly Cell[] | null} | null} */ (null);
  locked = false;
  /** What a hint points at, so that a tap there means just that. */
  hinted = /** @type {{cells: readonly Cell[], pieces: readonly Piece[]}} */ ({
    cells: [],
    pieces: [],
  });

  /** Where the player meant the chosen piece to go. Turning it about this never makes it drift. */
  #aim = /** @type {Spot | null} */ (null);
  /** Which way up the pieces in hand have been turned. @type {Map<string, readonly Cell[]>} */
  #poses = new Map();
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
  }

  get laid() {
    return this.history.now;
  }

  get inHand() {
    return stillInHand(this.problem, this.laid);
  }

  /** What is laid, but for the chosen piece. */
  get others() {
    return this.laid.filter((piece) => piece !== this.chosen);
  }

  /** What is laid, from the bottom up: the chosen piece lies on top, whenever it was laid. */
  get stacked() {
    return this.chosen && this.isChosenLaid ? [...this.others, this.chosen] : this.laid;
  }

  get isChosenLaid() {
    return this.chosen !== null && this.laid.includes(this.chosen);
  }

  /** The cells on which the chosen piece would overlap nothing. */
  get free() {
    const taken = new Set(cellsOf([...this.problem.given, ...this.others]));
    return new Set([...this.problem.board].filter((cell) => !taken.has(cell)));
  }

  /** @param {(change: Change) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** The player's uppermost piece on a cell. @param {Cell} cell */
  pieceAt(cell) {
    return this.stacked.filter((piece) => piece.cells.includes(cell)).at(-1);
  }

  /** Where a piece of the hand has been laid, if it has. @param {Piece} piece */
  laidAs(piece) {
    return alike(this.laid, piece);
  }

  /** The player's own piece of this colour and shape, laid or in hand. @param {Piece} piece */
  pieceLike(piece) {
    return this.laidAs(piece) ?? alike(this.inHand, piece) ?? null;
  }

  /** Where a hint has said that a piece goes. @param {Piece} piece */
  hintedPlace(piece) {
    return alike(this.hinted.pieces, piece)?.cells;
  }

  /** Where a hint would have the chosen piece go for a tap on this spot. @param {Spot} spot */
  hintedAt(spot) {
    if (!this.chosen) return undefined;
    const place = this.hintedPlace(this.chosen);
    if (place) return isOnOrBeside(place, spot) ? place : undefined;
    if (!this.hinted.cells.includes(cellAt(spot))) return undefined;
    return placeOnMarks(this.poseOf(this.chosen), spot, this.hinted.cells, this.free);
  }

  /** Which way up a piece is now. @param {Piece} piece */
  poseOf(piece) {
    if (piece === this.chosen && this.held) return this.held.pose;
    return this.laid.includes(piece) ? piece.cells : (this.#poses.get(keyOf(piece)) ?? piece.cells);
  }

  /**
   * Where the chosen piece goes when nothing is dragging it off the board.
   * @type {(pose: readonly Cell[], spot: Spot) => readonly Cell[]}
   */
  placeNear(pose, spot) {
    return snap(pose, spot, this.free, this.problem.board);
  }

  /** @param {Piece | null} piece @param {readonly Cell[]} [pose] For a piece in hand. */
  choose(piece, pose) {
    if (piece !== this.chosen) this.#aim = null;
    if (piece && pose) this.#poses.set(keyOf(piece), pose);
    this.chosen = piece;
    this.held = null;
    this.#tell({});
  }

  /** Hold the chosen piece over a spot, or away from the board. @param {Spot | null} spot */
  holdOver(spot) {
    if (!this.chosen) return;
    const pose = this.poseOf(this.chosen);
    const landing = this.#landing(pose, spot);
    const isStill = this.held && String(this.held.landing) === String(landing);
    this.#aim = spot;
    this.held = { pose, landing };
    if (!isStill) this.#tell({});
  }

  /** Hold the chosen piece where a tap on a spot would lay it. @param {Spot} spot */
  holdForTap(spot) {
    const place = this.hintedAt(spot);
    if (!place) this.holdOver(spot);
    else if (String(place) !== String(this.held?.landing)) this.holdOn(place);
  }

  /** Hold the chosen piece over just these cells. @param {readonly Cell[]} cells */
  holdOn(cells) {
    this.#aim = middle(cells);
    this.held = { pose: cells, landing: cells };
    this.#tell({});
  }

  /** Leave the held piece where it was. */
  putBack() {
    this.#aim = null;
    this.choose(this.chosen);
  }

  /** Lay the held piece, or return it to the hand if it is not over the board. */
  drop() {
    if (this.held?.landing) this.#lay(this.held.landing, "drop");
    else this.takeBack();
  }

  takeBack() {
    const piece = this.chosen;
    if (!piece || !this.isChosenLaid) return this.putBack();
    this.#poses.set(keyOf(piece), this.poseOf(piece));
    this.history.push(this.others);
    this.#settle({ move: "take back", piece });
  }

  /** @param {1 | -1} steps Clockwise, or back. */
  turn(steps = 1) {
    this.#repose((cells) => turned(cells, steps), steps > 0 ? "turn" : "turn back");
  }

  flip() {
    this.#repose(flipped, "flip");
  }

  undo() {
    if (!this.history.canUndo) return;
    this.history.undo();
    this.#settle({ move: "undo" });
  }

  redo() {
    if (!this.history.canRedo) return;
    this.history.redo();
    this.#settle({ move: "redo" });
  }

  reset() {
    this.history.push([]);
    this.#settle({ move: "reset" });
  }

  /** Change the layout as a step, or as more of the last. @param {readonly Piece[]} pieces */
  edit(pieces, carryOn = false) {
    if (carryOn) this.history.amend(pieces);
    else this.history.push(pieces);
    this.#settle({ move: "edit" });
  }

  /** Show a layout that is no move of the player's. @param {readonly Piece[]} pieces */
  load(pieces, history = new History([pieces])) {
    this.history = history;
    this.#settle({});
  }

  lock() {
    this.locked = true;
    this.#settle({});
  }

  /** @type {(change: (cells: readonly Cell[]) => Cell[], motion: Motion) => void} */
  #repose(change, motion) {
    if (!this.chosen) return;
    const pose = change(this.poseOf(this.chosen));
    if (!this.isChosenLaid) this.#poses.set(keyOf(this.chosen), pose);
    if (this.held) {
      const landing = this.held.landing && this.#aim && this.placeNear(pose, this.#aim);
      this.held = { pose, landing };
    } else if (this.isChosenLaid) {
      this.#aim ??= middle(this.chosen.cells);
      return this.#lay(this.placeNear(pose, this.#aim), motion);
    }
    this.#tell({ motion });
  }

  /** @type {(pose: readonly Cell[], spot: Spot | null) => readonly Cell[] | null} */
  #landing(pose, spot) {
    const cells = spot && snap(pose, spot, this.free);
    return cells?.some((cell) => this.problem.board.has(cell)) ? cells : null;
  }

  /** @type {(cells: readonly Cell[], motion: Motion) => void} */
  #lay(cells, motion) {
    if (!this.chosen) return;
    this.held = null;
    if (this.isChosenLaid && String(cells) === String(this.chosen.cells)) {
      return this.#tell({ motion });
    }
    const piece = { ...this.chosen, cells };
    // A piece that is only moved keeps its place in the order of play, on which the score rests.
    const moved = this.laid.map((other) => (other === this.chosen ? piece : other));
    this.history.push(this.isChosenLaid ? moved : [...this.laid, piece]);
    this.chosen = piece;
    this.#tell({ move: "lay", piece, motion });
  }

  /** @param {Change} change */
  #settle(change) {
    this.chosen = this.held = this.#aim = null;
    this.#tell(change);
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
