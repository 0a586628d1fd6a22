/** Choosing a cell of the photo, and saying what is really there. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, findAll, onAction, singly } from "../../static/js/dom.js";
import { phrase, plural } from "../../static/js/phrases.js";
import { nameOf } from "./geometry.js";
import { onKey } from "./keyboard.js";
import { colourName } from "./names.js";
import { EMPTY, colourOf, confirmed, corrected } from "./photo-reading.js";

/** @import { Cell } from "./geometry.js" */
/** @import { PhotoBoard } from "./photo-board.js" */
/** @import { Reading } from "./photo-reading.js" */

const CLEARING_KEYS = [".", "E", "DELETE", "BACKSPACE"];

export class CellCorrector {
  #element;
  #view;
  #onChange;
  #buttons;
  /** @type {Reading | null} */
  #reading = null;
  /** @type {Cell | null} */
  #cell = null;

  /** @param {HTMLElement} element @param {PhotoBoard} view @param {(reading: Reading) => void} onChange */
  constructor(element, view, onChange) {
    const { board, problem } = view.playArea;
    this.#element = element;
    this.#view = view;
    this.#onChange = onChange;
    view.playArea.onLockedTap = (cell) => {
      if (!problem.board.has(cell)) return this.#select(null);
      view.magnify(cell);
      this.#goTo(cell);
    };
    board.onCursor = (cell) => this.#select(cell);
    board.element.addEventListener("focus", () => {
      if (board.element.matches(":focus-visible")) this.#select(board.cursor);
    });
    // The board's own button zooms in on the middle.
    onAction(element, "zoom", () => board.reveal(this.#cell ? [this.#cell] : []));
    for (const button of findAll(element, "[data-letter]")) {
      const set = () => this.#set(button.dataset.letter ?? EMPTY);
      // The second half of a double tap would set the next unsure cell unseen.
      button.addEventListener("click", singly(set));
    }
    this.#buttons = {
      confirm: onAction(
        element,
        "confirm-cell",
        singly(() => this.#confirm()),
      ),
      next: onAction(element, "next-unsure", () => this.#step(1)),
    };
    onKey(element, (event) => this.#actionFor(event));
  }

  /** @param {Reading} reading */
  show(reading) {
    const isSameLattice = reading.corners === this.#reading?.corners;
    this.#reading = reading;
    this.#select(isSameLattice ? this.#cell : null);
  }

  /** Show what undo or redo has done, if that was to one cell. @param {Reading} before */
  pointAtChangeFrom(before) {
    const { letters, unsure } = this.#reading ?? before;
    const changed = [...letters.keys()].filter(
      (cell) =>
        letters.get(cell) !== before.letters.get(cell) ||
        unsure.includes(cell) !== before.unsure.includes(cell),
    );
    if (changed.length !== 1) return;
    this.#view.playArea.board.reveal(changed);
    this.#goTo(changed[0]);
  }

  /** @param {KeyboardEvent} event */
  #actionFor({ key, shiftKey, ctrlKey, metaKey, repeat, target }) {
    const name = key.toUpperCase();
    if (ctrlKey || metaKey || repeat) return undefined;
    if (name === "N") return () => this.#step(shiftKey ? -1 : 1);
    if (colourOf(name)) return () => this.#set(name);
    if (CLEARING_KEYS.includes(name)) return () => this.#set(EMPTY);
    const isOnBoard = target === this.#view.playArea.board.element;
    return isOnBoard && ["ENTER", " "].includes(name) ? () => this.#confirm() : undefined;
  }

  /** @param {Cell} cell */
  #goTo(cell) {
    this.#view.playArea.board.showCursor(cell);
    announce(this.#describe());
  }

  /** To the next unsure cell in reading order, or the one before. @param {1 | -1} direction */
  #step(direction) {
    const { letters = new Map(), unsure = [] } = this.#reading ?? {};
    const cells = direction > 0 ? [...letters.keys()] : [...letters.keys()].reverse();
    const after = cells.indexOf(this.#cell) + 1;
    const next = [...cells.slice(after), ...cells].find((cell) => unsure.includes(cell));
    if (!next) return announce(phrase("No cell is unsure."));
    this.#view.lookAt(next);
    this.#goTo(next);
  }

  /** @param {string} letter */
  #set(letter) {
    const [cell, reading] = [this.#cell, this.#reading];
    if (!cell || !reading) return announce(this.#describe());
    const wasUnsure = reading.unsure.includes(cell);
    if (!wasUnsure && reading.letters.get(cell) === letter) return;
    this.#onChange(corrected(reading, new Map([[cell, letter]])));
    announce(this.#describe());
    if (wasUnsure) this.#goOn();
  }

  #confirm() {
    if (this.#cell) this.#set(this.#reading?.letters.get(this.#cell) ?? EMPTY);
  }

  confirmAll() {
    if (!this.#reading) return;
    this.#onChange(confirmed(this.#reading, this.#reading.unsure));
    this.#goOn();
  }

  /** After the last unsure cell, the whole board with its verdict is what matters. */
  #goOn() {
    if (this.#reading?.unsure.length) this.#step(1);
    else this.#view.playArea.board.viewport.reset();
  }

  /** @param {Cell | null} cell */
  #select(cell) {
    const { letters, unsure = [] } = this.#reading ?? {};
    const { confirm, next } = this.#buttons;
    this.#cell = cell;
    this.#view.showSelected(cell);
    for (const button of findAll(this.#element, "[data-letter]")) {
      enable(button, cell !== null);
      const isRead = cell !== null && letters?.get(cell) === button.dataset.letter;
      button.setAttribute("aria-pressed", String(isRead));
    }
    const isUnsure = cell !== null && unsure.includes(cell);
    enable(confirm, isUnsure);
    enable(next, unsure.length > 0);
    next.classList.toggle("primary", unsure.length > 0 && !isUnsure);
    find(next, "span").textContent = plural("{count} unsure", "{count} unsure", unsure.length);
    find(this.#element, ".cell-caption").textContent = this.#describe();
  }

  #describe() {
    if (!this.#cell || !this.#reading) return phrase("Tap a cell to correct it.");
    const cell = nameOf(this.#cell);
    const read = colourOf(this.#reading.letters.get(this.#cell));
    const values = { cell, colour: read ? colourName(read) : "" };
    if (this.#reading.unsure.includes(this.#cell))
      return read ? phrase("Is {cell} {colour}?", values) : phrase("Is {cell} empty?", values);
    if (this.#reading.settled.includes(this.#cell))
      return read
        ? phrase("You set {cell} to {colour}.", values)
        : phrase("You set {cell} to empty.", values);
    return read
      ? phrase("{cell} was read as {colour}.", values)
      : phrase("{cell} was read as empty.", values);
  }
}
