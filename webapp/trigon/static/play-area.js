/** A board, its hand and its tools, as the `play_area` macro draws them, wired up for play. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, icon, onAction } from "../../static/js/dom.js";
import { describeChosen, describeMove } from "./announcements.js";
import { BoardView } from "./board.js";
import { middle } from "./geometry.js";
import { Keyboard } from "./keyboard.js";
import { Shapes, keyOf } from "./pieces.js";
import { PlayState } from "./play-state.js";
import { Pointer } from "./pointer.js";
import { layingFaults } from "./rules.js";
import { Tray } from "./tray.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Painter } from "./paint.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Change } from "./play-state.js" */
/** @import { Fault, Judge } from "./rules.js" */
/** @import { SavedSteps } from "./saved-steps.js" */

export class PlayArea {
  /** While there is one, the board is painted and its pieces stay put. @type {Painter | null} */
  brush = null;
  /** Where undo and redo are kept, if they are. @type {SavedSteps | null} */
  steps = null;
  /** Faults that were found elsewhere, to be marked as well. @type {() => Fault[]} */
  reportedFaults = () => [];
  /** What the Reset button does. */
  reset = () => this.state.reset();
  /** What a tap means on a board that is locked. @type {(cell: Cell) => void} */
  onLockedTap = () => {};
  #judge;
  #tools;

  /**
   * @param {HTMLElement} root
   * @param {Judge} judge Which faults to show.
   * @param {(faults: Fault[], change: Change) => void} onMove Called when the player moves.
   */
  constructor(root, judge, onMove, State = PlayState) {
    const { shapes, offset, ...problem } = JSON.parse(root.dataset.playArea ?? "");
    this.root = root;
    this.#judge = judge;
    this.shapes = new Shapes(shapes);
    this.problem = this.shapes.readProblem(problem);
    this.state = new State(this.problem);
    this.board = new BoardView(find(root, ".board"), this.problem, offset);
    this.tray = new Tray(root, this.state);
    this.#tools = this.#wireTools();
    if (root.querySelector('[data-action="zoom"]')) this.#wireZoom();
    new Pointer(this);
    new Keyboard(this);
    this.state.listen((change) => {
      this.#render(change);
      if (change.move) announce(describeMove(change, this.state));
      else if (change.motion) this.announceChosen();
      if (!change.move) return;
      // First, since another tab reads the steps when it hears of the move.
      this.steps?.save(this.state.history);
      onMove(this.faults, change);
    });
    this.#render({});
  }

  get faults() {
    return this.#judge(this.problem, this.state.stacked);
  }

  /** Whether a piece could be laid next with no fault. @param {Piece} piece */
  allows(piece) {
    return !this.#judge(this.problem, [...this.state.laid, piece]).length;
  }

  /** Show what was saved, keeping only pieces of the hand, once each. @param {unknown} saved */
  restore(saved) {
    const pieces = new Map(this.shapes.read(saved).map((piece) => [keyOf(piece), piece]));
    const hand = this.problem.hand.map(keyOf);
    this.resume([...pieces.values()].filter((piece) => hand.includes(keyOf(piece))));
  }

  /** Show a saved layout, with the steps that led to it. @param {readonly Piece[]} pieces */
  resume(pieces) {
    this.state.load(pieces, this.steps?.leadingTo(pieces));
  }

  /**
   * Point at cells, at where pieces go, and at pieces of the hand. With nothing, stop.
   * @param {{named?: string[], cells?: Cell[], pieces?: Piece[], supposed?: Piece[]}} [note]
   *   `named` as `keyOf` gives. `supposed` pieces are only drawn: a tap does not lay them.
   */
  point({ named = [], cells = [], pieces = [], supposed = [] } = {}) {
    this.state.hinted = { cells, pieces };
    this.board.showNote(cells, pieces, supposed);
    this.tray.markNamed(named);
  }

  /** Have a piece ready in the hand, this way up. @param {Piece} piece */
  propose(piece) {
    if (!this.state.laidAs(piece)) this.state.choose(this.state.pieceLike(piece), piece.cells);
    this.tray.revealChosen();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.board.viewport.zoom(factor, this.#focus());
  }

  announceChosen() {
    const { chosen } = this.state;
    if (chosen) announce(describeChosen(chosen, this.state));
  }

  /** The place to zoom in on: the chosen piece, if it is on the board. */
  #focus() {
    const { chosen, held, isChosenLaid } = this.state;
    const cells = held?.landing ?? (isChosenLaid ? chosen?.cells : null);
    return cells ? middle(cells) : undefined;
  }

  #wireZoom() {
    const { viewport } = this.board;
    const button = onAction(this.root, "zoom", () => viewport.step(this.#focus()));
    viewport.drawing.addEventListener("zoom", () => {
      const symbol = viewport.isClosest ? "zoom-out" : "zoom-in";
      find(button, ".icon", SVGElement).replaceWith(icon(symbol));
    });
  }

  #wireTools() {
    const { root, state } = this;
    /** @type {[name: string, act: () => void, isPossible: () => boolean][]} */
    const tools = [
      ["turn", () => state.turn(), () => state.chosen !== null],
      ["flip", () => state.flip(), () => state.chosen !== null],
      ["undo", () => state.undo(), () => state.history.canUndo],
      ["redo", () => state.redo(), () => state.history.canRedo],
      ["reset", () => this.reset(), () => state.laid.length > 0],
    ];
    return tools
      .filter(([name]) => root.querySelector(`[data-action="${name}"]`))
      .map(([name, act, isPossible]) => ({ button: onAction(root, name, act), isPossible }));
  }

  /** @param {Change} change */
  #render({ motion }) {
    const { board, state, problem } = this;
    const { chosen, held, others, laid, locked } = state;
    const ghost = chosen && held?.landing ? { ...chosen, cells: held.landing } : null;
    board.showPieces(held ? others : laid, chosen, motion);
    board.showGhost(ghost);
    board.showFaults([
      ...(held ? layingFaults(problem, ghost ? [...others, ghost] : others) : this.faults),
      ...this.reportedFaults(),
    ]);
    this.tray.render(motion);
    this.root.classList.toggle("holding", Boolean(ghost));
    this.root.classList.toggle("locked", locked);
    for (const { button, isPossible } of this.#tools) enable(button, !locked && isPossible());
  }
}
