/** The two ways out of a position with no known finish. They cover the switches, so nothing moves. */

import { find, onAction, singly } from "../../static/js/dom.js";
import { plural } from "../../static/js/phrases.js";
import { holds } from "./coach.js";
import { drawToLift } from "./drawing.js";
import { cellsOf } from "./pieces.js";

/** @import { Piece } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */

export class LiftOffer {
  #board;
  #element;
  #marks;
  #liftButton;
  #backButton;
  /** The pieces that each way takes off. @type {{lift: Piece[], back: Piece[]}} */
  #ways = { lift: [], back: [] };

  /**
   * @param {PlayArea} playArea
   * @param {(taken: Piece[]) => void} onAnswer With the pieces to take off, or none if it is declined.
   */
  constructor({ root, board }, onAnswer) {
    this.#board = board;
    this.#element = find(root, ".offer");
    this.#marks = board.addLayer();
    /** @type {(name: string, taken: () => Piece[]) => HTMLElement} */
    const wire = (name, taken) =>
      onAction(
        this.#element,
        name,
        singly(() => onAnswer(taken())),
      );
    this.#liftButton = wire("lift", () => this.#ways.lift);
    this.#backButton = wire("go-back", () => this.#ways.back);
    wire("decline", () => []);
  }

  get isShown() {
    return !this.#element.hidden;
  }

  /** @param {Piece[]} lift @param {Piece[]} back Those laid since the last finishable point. */
  show(lift, back) {
    this.#ways = { lift, back };
    find(this.#liftButton, "span").textContent = plural(
      "Lift {count} piece",
      "Lift {count} pieces",
      lift.length,
    );
    find(this.#backButton, "span").textContent = plural(
      "Go back {count} move",
      "Go back {count} moves",
      back.length,
    );
    this.#backButton.hidden = back.every((piece) => holds(lift, piece));
    this.#element.hidden = false;
    this.#marks.replaceChildren(...lift.map(({ cells }) => drawToLift(cells)));
    this.#board.reveal(cellsOf(lift));
  }

  focus() {
    this.#liftButton.focus();
  }

  hide() {
    this.#element.hidden = true;
    this.#marks.replaceChildren();
  }
}
