/** Setting a position up by hand. Stones not on the board or in your stock are your opponent's. */

import { announce } from "../../static/js/announcer.js";
import { find, onAction } from "../../static/js/dom.js";
import { cellName, COLOURS, formatPosition, START } from "./rules.js";

/** @import { Colour, Position } from "./rules.js" */
/** @import { Table } from "./table.js" */

export class SetUp {
  #table;
  #notation;

  /**
   * @param {HTMLElement} panel
   * @param {Table} table
   * @param {HTMLInputElement} notation
   */
  constructor(panel, table, notation) {
    this.#table = table;
    this.#notation = notation;
    onAction(panel, "clear", () => this.show(START));
    for (const colour of COLOURS) {
      const row = find(panel, `[data-colour="${colour}"]`);
      onAction(row, "fewer", () => this.#share(colour, -1));
      onAction(row, "more", () => this.#share(colour, 1));
    }
  }

  /** @param {Position} position */
  show(position) {
    this.#table.show({ position, yourMove: true });
    this.#notation.value = formatPosition(position);
  }

  /**
   * Empty, then red, then blue, leaving out a colour whose stones are all on the board.
   * @param {number} cell
   */
  cycle(cell) {
    const { cells, mover, opponent } = copy(this.#table.scene.position);
    const old = cells[cell];
    const later = COLOURS.slice(old ? COLOURS.indexOf(old) + 1 : 0);
    const colour = later.find((candidate) => mover[candidate] + opponent[candidate] > 0) ?? null;
    if (old) (mover[old] <= opponent[old] ? mover : opponent)[old] += 1;
    if (colour) (mover[colour] > opponent[colour] ? mover : opponent)[colour] -= 1;
    cells[cell] = colour;
    this.show({ cells, mover, opponent });
    announce(`${cellName(cell)}, ${colour ?? "empty"}`);
  }

  /**
   * @param {Colour} colour
   * @param {number} gain
   */
  #share(colour, gain) {
    const position = copy(this.#table.scene.position);
    position.mover[colour] += gain;
    position.opponent[colour] -= gain;
    if (position.mover[colour] < 0 || position.opponent[colour] < 0) return;
    this.show(position);
    announce(
      `You hold ${position.mover[colour]} ${colour}, your opponent ${position.opponent[colour]}.`,
    );
  }
}

/** @param {Position} position */
function copy({ cells, mover, opponent }) {
  return { cells: [...cells], mover: { ...mover }, opponent: { ...opponent } };
}
