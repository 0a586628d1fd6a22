/** Keeps a board's undo and redo in the browser, apart from the board, which matters more. */

import { forget, load, store } from "../../static/js/storage.js";
import { History } from "./history.js";
import { layoutOf, written } from "./pieces.js";

/** @import { Piece, Shapes } from "./pieces.js" */

const VERSION = 1;

export class SavedSteps {
  #key;
  #shapes;

  /** @param {string} name Of the puzzle or page. @param {Shapes} shapes */
  constructor(name, shapes) {
    this.#key = `trigon.steps.${name}`;
    this.#shapes = shapes;
  }

  /** Each piece is written once, and each step as numbers of pieces. @param {History<readonly Piece[]>} history */
  save({ steps, index }) {
    const pieces = [...new Set(steps.flat())];
    const numbers = new Map(pieces.map((piece, number) => [piece, number]));
    store(this.#key, {
      version: VERSION,
      pieces: pieces.map((piece) => written([piece])),
      steps: steps.map((step) => step.map((piece) => numbers.get(piece))),
      index,
    });
  }

  /**
   * The saved steps, ending on this layout. If they lead elsewhere, as after an import, it becomes
   * one step more.
   * @param {readonly Piece[]} laid
   */
  leadingTo(laid) {
    const { version, pieces, steps, index } = Object(load(this.#key));
    const isWhole = [pieces, steps].every(Array.isArray) && steps.every(Array.isArray);
    if (version !== VERSION || !isWhole || !Number.isInteger(index) || !steps[index]) {
      return new History([laid]);
    }
    /** @type {Piece[][]} */
    const known = pieces.map((/** @type {unknown} */ piece) => this.#shapes.read(piece));
    /** @type {(step: number[]) => readonly Piece[]} */
    const layout = (step) => step.flatMap((number) => known.at(number) ?? []);
    /** @type {History<readonly Piece[]>} */
    const history = new History(steps.map(layout), index);
    if (layoutOf(history.now) !== layoutOf(laid)) history.push(laid);
    return history;
  }

  forget() {
    forget(this.#key);
  }
}
