/**
 * The site's one rule for messages. A message whose place is out of view floats at an edge of the
 * window, clear of the board, until the visitor goes on or its place comes into view. The page
 * never scrolls for one.
 */

import { findAll, html } from "./dom.js";

/** What a game marks as its board's picture. */
const PICTURE = "[data-picture]";

/** @param {Element} element */
export function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top > -1 && bottom < innerHeight + 1;
}

/** The picture that is on display, in a dialog if one is open. */
export function picture() {
  const within = document.querySelector("dialog[open]") ?? document;
  return findAll(within, PICTURE).find((found) => found.offsetParent);
}

/** For a press further down the page whose answer is on the board. Boards head their pages. */
export function showBoard() {
  const board = picture();
  if (board && !isInView(board)) scrollTo(0, 0);
  if (board && !isInView(board)) board.scrollIntoView({ block: "nearest" });
}

export class Floater {
  #element;
  /** Keeps the element's place while it floats. @type {HTMLElement | null} */
  #standIn = null;

  /** @param {HTMLElement} element @param {() => boolean} [mustStay] */
  constructor(element, mustStay = () => false) {
    this.#element = element;
    const listening = { capture: true, passive: true };
    const goOn = (/** @type {Event} */ { target }) => {
      if (!mustStay() && !(target instanceof Node && element.contains(target))) this.land();
    };
    for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, goOn, listening);
    addEventListener(
      "scroll",
      () => this.#standIn && isInView(this.#standIn) && this.land(),
      listening,
    );
  }

  floatIfOutOfView() {
    const element = this.#element;
    this.land();
    if (isInView(element)) return;
    const standIn = html("div", { class: `${element.className} stand-in` });
    standIn.style.height = `${element.offsetHeight}px`;
    element.after((this.#standIn = standIn));
    element.dataset.floats = "top";
    const atTop = this.#covered();
    element.dataset.floats = "bottom";
    if (atTop <= this.#covered()) element.dataset.floats = "top";
  }

  land() {
    this.#standIn?.remove();
    this.#standIn = null;
    delete this.#element.dataset.floats;
  }

  /** How much it hides of the board and of the control in use. */
  #covered() {
    const own = this.#element.getBoundingClientRect();
    const control = document.activeElement?.closest(":is(button, a, input, textarea)");
    return [picture(), this.#element.contains(control ?? null) ? null : control]
      .map((other) => other?.getBoundingClientRect() ?? new DOMRect())
      .map(({ top, bottom }) => Math.max(0, Math.min(bottom, own.bottom) - Math.max(top, own.top)))
      .reduce((sum, height) => sum + height);
  }
}
