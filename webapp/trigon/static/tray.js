/** The hand: a button for each piece, and for a whole box of pieces one colour at a time. */

import { counted, find, findAll, html, svg } from "../../static/js/dom.js";
import { animate, drawPiece, viewBoxOf } from "./drawing.js";
import { SIDE, boxAround, turned } from "./geometry.js";
import { COLOURS, titleOf } from "./pieces.js";

/** @import { Motion } from "./drawing.js" */
/** @import { Cell } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Table } from "./table.js" */

/** Small pieces are drawn in a box of this size, so that they still look small. */
const LEAST_BOX = 2.5 * SIDE;
/** The most pieces that share one row. */
const ONE_ROW = 6;

export class Tray {
  #table;
  /** The switches between colours, where the page has them. */
  #switches;
  /** @type {Map<HTMLElement, readonly Cell[]>} */
  #drawn = new Map();
  colour = COLOURS[0];

  /** @param {HTMLElement} root @param {Table} table */
  constructor(root, table) {
    this.element = find(root, ".tray");
    this.#table = table;
    this.#switches = findAll(root, "[data-colour]");
    /** @type {Map<HTMLElement, Piece>} */
    this.slots = new Map(
      table.problem.hand.map((piece) => [
        html("button", { type: "button", class: "slot", title: titleOf(piece) }),
        piece,
      ]),
    );
    this.element.append(...this.slots.keys());
    const rows = this.slots.size > ONE_ROW ? 2 : 1;
    this.element.style.setProperty("--rows", String(rows));
    this.element.style.setProperty("--columns", String(Math.ceil(this.slots.size / rows)));
    for (const button of this.#switches) {
      button.addEventListener("click", () => {
        this.colour = button.dataset.colour ?? this.colour;
        table.choose(null);
      });
    }
  }

  get shown() {
    return [...this.slots.keys()].filter((slot) => !slot.hidden);
  }

  /** The first piece in view that is still to be laid. */
  get nextSlot() {
    return this.shown.find((slot) => !slot.classList.contains("empty"));
  }

  /** @param {Motion} [motion] */
  render(motion) {
    const { chosen, inHand } = this.#table;
    this.colour = chosen?.colour ?? this.colour;
    for (const [slot, piece] of this.slots) {
      slot.hidden = this.#switches.length > 0 && piece.colour !== this.colour;
      if (!slot.hidden) this.#renderSlot(slot, piece, motion);
    }
    const chosenSlot = this.shown.find((slot) => slot.getAttribute("aria-pressed") === "true");
    const stop = chosenSlot ?? this.nextSlot ?? this.shown[0];
    for (const slot of this.shown) slot.tabIndex = slot === stop ? 0 : -1;
    for (const button of this.#switches) {
      const left = inHand.filter(({ colour }) => colour === button.dataset.colour).length;
      button.setAttribute("aria-pressed", String(button.dataset.colour === this.colour));
      find(button, ".left").textContent = String(left);
    }
  }

  /** Mark the pieces that a hint speaks of, since few players know their names. */
  markNamedIn(/** @type {string} */ text) {
    for (const [slot, piece] of this.slots) {
      slot.classList.toggle("named", text.toLowerCase().includes(titleOf(piece)));
    }
  }

  /** Scroll a long tray to the chosen piece. */
  revealChosen() {
    const slot = this.shown.find((other) => this.slots.get(other) === this.#table.chosen);
    if (slot) this.element.scrollLeft = slot.offsetLeft - this.element.clientWidth / 2;
  }

  /** @type {(slot: HTMLElement, piece: Piece, motion?: Motion) => void} */
  #renderSlot(slot, piece, motion) {
    const table = this.#table;
    const laid = table.laidAs(piece);
    const size = counted(piece.cells.length, "triangle");
    slot.setAttribute("aria-label", `${titleOf(piece)}, ${size}, ${laid ? "laid" : "in hand"}`);
    slot.setAttribute("aria-pressed", String(piece === table.chosen));
    slot.setAttribute("aria-disabled", String(table.locked));
    slot.classList.toggle("empty", Boolean(laid));
    const cells = table.poseOf(piece);
    if (this.#drawn.get(slot) === cells) return;
    this.#drawn.set(slot, cells);
    const drawn = drawPiece({ ...piece, cells });
    slot.replaceChildren(svg("svg", { viewBox: viewBoxOf(roomToTurn(cells)) }, drawn));
    if (motion) animate(drawn, motion);
  }
}

/** A box about a piece, whose size stays the same as the piece turns. @param {readonly Cell[]} cells */
function roomToTurn(cells) {
  const boxes = [0, 1, 2].map((steps) => boxAround(turned(cells, steps), 3));
  const width = Math.max(LEAST_BOX, ...boxes.map((box) => box.width));
  const height = Math.max(LEAST_BOX, ...boxes.map((box) => box.height));
  const box = boxAround(cells);
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}
