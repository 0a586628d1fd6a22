/** Setting a position up by hand. Stones not on the board or in your stock are your opponent's. */

import { announce } from "../../static/js/announcer.js";
import { find, findAll, onAction } from "../../static/js/dom.js";
import { cellName, COLOURS } from "./rules.js";
import { stocksOf } from "./scenes.js";

/** @import { Colour, Position } from "./rules.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { Table } from "./table.js" */

export class SetUp {
  #panel;
  #table;
  #changed;

  /**
   * @param {HTMLElement} panel
   * @param {Table} table
   * @param {() => void} changed
   */
  constructor(panel, table, changed) {
    this.#panel = panel;
    this.#table = table;
    this.#changed = changed;
    for (const colour of COLOURS) {
      const row = find(panel, `[data-colour="${colour}"]`);
      onAction(row, "fewer", () => this.#share(colour, -1));
      onAction(row, "more", () => this.#share(colour, 1));
    }
    for (const choice of findAll(panel, '[name="turn"]')) {
      choice.addEventListener("change", () => this.#passTheMove());
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#table.show(scene);
    const turn = scene.yourMove ? "you" : "opponent";
    find(this.#panel, `[name="turn"][value="${turn}"]`, HTMLInputElement).checked = true;
    this.#changed();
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
    this.show({ ...this.#table.scene, position: { cells, mover, opponent } });
    announce(`${cellName(cell)}, ${colour ?? "empty"}`);
  }

  /**
   * @param {Colour} colour
   * @param {number} gain
   */
  #share(colour, gain) {
    const scene = { ...this.#table.scene, position: copy(this.#table.scene.position) };
    const { you, opponent } = stocksOf(scene);
    you[colour] += gain;
    opponent[colour] -= gain;
    if (you[colour] < 0 || opponent[colour] < 0) return;
    this.show(scene);
    announce(`You hold ${you[colour]} ${colour}, your opponent ${opponent[colour]}.`);
  }

  /** Both keep their stones. */
  #passTheMove() {
    const { position, yourMove } = this.#table.scene;
    const { cells, mover, opponent } = position;
    this.show({ position: { cells, mover: opponent, opponent: mover }, yourMove: !yourMove });
  }
}

/** @param {Position} position */
function copy({ cells, mover, opponent }) {
  return { cells: [...cells], mover: { ...mover }, opponent: { ...opponent } };
}
