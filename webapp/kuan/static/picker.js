/** Choosing a move at a table by mouse, touch or keyboard, and naming its cells for screen readers. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, findAll } from "../../static/js/dom.js";
import { cellName, otherColour, parseCell, play, SIZE } from "./rules.js";
import { describePreview, describeStocks } from "./scenes.js";

/** @import { Colour, Move } from "./rules.js" */
/** @import { Side, Table } from "./table.js" */

/**
 * @typedef {object} Listener
 * @property {(move: Move) => void} move
 * @property {(text: string) => void} say
 * @property {(colour: Colour) => void} [picked] The colour of the side to move has changed.
 * @property {(cell: number) => void} [pressWhileClosed] A press on the board when no move is due.
 */

/** @type {Record<string, [east: number, north: number]>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
};

export class Picker {
  #table;
  #listener;
  #open = false;
  /** What each side has picked. It changes by itself only when that side must move without it. */
  #colours = /** @type {Record<Side, Colour>} */ ({ you: "red", opponent: "red" });
  /** @type {number | null} The cell being previewed. */
  #aim = null;
  #byFinger = false;

  /**
   * @param {Table} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    this.#table = table;
    this.#listener = listener;
    const { root } = table;
    for (const button of findAll(root, ".square")) this.#listenTo(button);
    for (const pile of findAll(root, "button.pile")) {
      pile.addEventListener("click", () => {
        if (pile.closest(this.#moversSide))
          this.#choose(/** @type {Colour} */ (pile.dataset.colour));
      });
    }
    root.addEventListener("keydown", (event) => this.#shortcut(event));
    root.addEventListener("scene", () => this.#refresh());
    this.#refresh();
  }

  /** @param {boolean} open Whether a move is due. */
  set open(open) {
    this.#open = open;
    this.#aim = null;
    this.#refresh();
  }

  focus() {
    find(this.#table.root, '.square[tabindex="0"]').focus({ preventScroll: true });
  }

  /** Pick a colour for the side to move, if it has one. @param {Colour} colour */
  pick(colour) {
    if (!this.#table.scene.position.mover[colour]) return;
    this.#colours[this.#side] = colour;
    this.#listener.picked?.(colour);
    this.#refresh();
  }

  get #side() {
    return this.#table.scene.yourMove ? "you" : "opponent";
  }

  get #colour() {
    return this.#colours[this.#side];
  }

  get #moversSide() {
    return `[data-side="${this.#side}"]`;
  }

  /** @param {HTMLElement} button */
  #listenTo(button) {
    const cell = parseCell(button.dataset.cell ?? "");
    button.addEventListener("pointerdown", ({ pointerType }) => {
      this.#byFinger = pointerType !== "mouse";
    });
    button.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType === "mouse" && this.#aim !== cell) this.#aimAt(cell);
    });
    button.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") this.#aimAt(null);
    });
    button.addEventListener("focus", () => {
      for (const other of findAll(this.#table.root, ".square"))
        other.tabIndex = other === button ? 0 : -1;
      if (button.matches(":focus-visible")) this.#aimAt(cell);
    });
    button.addEventListener("keydown", (event) => this.#step(event, cell));
    button.addEventListener("click", ({ detail }) => {
      // A double click is one move. A finger needs two taps, and so cannot make two by mistake.
      if (detail < 2 || this.#byFinger || !this.#open) this.#press(cell);
    });
  }

  /** @param {number} cell */
  #press(cell) {
    const { position } = this.#table.scene;
    const move = { colour: this.#colour, cell };
    if (!this.#open) {
      this.#listener.pressWhileClosed?.(cell);
    } else if (position.cells[cell]) {
      this.#aimAt(null);
      this.#listener.say(`There is a stone on ${cellName(cell)}. Choose an empty cell.`);
    } else if (this.#byFinger && this.#aim !== cell) {
      this.#aimAt(cell);
      this.#offer(move);
    } else {
      this.open = false;
      this.#listener.move(move);
    }
  }

  /** @param {Move} move */
  #offer(move) {
    const preview = describePreview(play(this.#table.scene.position, move));
    this.#listener.say(`${preview} Tap it again to play it.`);
  }

  /** @param {Colour} colour */
  #choose(colour) {
    if (!this.#open) return;
    if (!this.#table.scene.position.mover[colour]) {
      this.#listener.say(`That stock has no ${colour} stone.`);
      return;
    }
    this.pick(colour);
    if (this.#byFinger && this.#aim !== null) this.#offer({ colour, cell: this.#aim });
    else announce(`Playing ${colour}.`);
  }

  /** @param {number | null} cell */
  #aimAt(cell) {
    if (!this.#open) return;
    const { position } = this.#table.scene;
    this.#aim = cell === null || position.cells[cell] ? null : cell;
    const move = this.#aim === null ? null : { colour: this.#colour, cell: this.#aim };
    this.#table.preview(move && play(position, move));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} cell
   */
  #step(event, cell) {
    this.#byFinger = false;
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [column, row] = [(cell % SIZE) + arrow[0], Math.floor(cell / SIZE) + arrow[1]].map(
      (place) => Math.max(0, Math.min(SIZE - 1, place)),
    );
    find(this.#table.root, `.square[data-cell="${cellName(SIZE * row + column)}"]`).focus();
  }

  /** @param {KeyboardEvent} event */
  #shortcut({ key, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey) return;
    const letter = key.toLowerCase();
    if (letter === "r") this.#choose("red");
    if (letter === "b") this.#choose("blue");
    if (letter === "s") announce(describeStocks(this.#table.scene));
  }

  /** @returns {void} */
  #refresh() {
    const { root, scene } = this.#table;
    const other = otherColour(this.#colour);
    const { [this.#colour]: picked, [other]: spare } = scene.position.mover;
    if (this.#open && !picked && spare) return this.pick(other);
    root.classList.toggle("open", this.#open);
    for (const pile of findAll(root, "button.pile")) {
      const colour = /** @type {Colour} */ (pile.dataset.colour);
      const due = this.#open && pile.closest(this.#moversSide) !== null;
      pile.setAttribute("aria-pressed", String(due && colour === this.#colour));
      enable(pile, due && scene.position.mover[colour] > 0);
    }
    for (const button of findAll(root, ".square")) {
      find(button, ".name").textContent = this.#nameOf(parseCell(button.dataset.cell ?? ""));
    }
    this.#aimAt(this.#aim);
  }

  /** @param {number} cell */
  #nameOf(cell) {
    const { position } = this.#table.scene;
    const name = `${cellName(cell)}, ${position.cells[cell] ?? "empty"}`;
    if (!this.#open || position.cells[cell]) return name;
    const { taken } = play(position, { colour: this.#colour, cell });
    return taken.length ? `${name}, ${this.#colour} would take ${taken.length}` : name;
  }
}
