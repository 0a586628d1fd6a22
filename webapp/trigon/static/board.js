/** The server's drawing of a board, with layers for the player's pieces and named cells on top. */

import { find, svg } from "../../static/js/dom.js";
import { inARow, phraseIn } from "../../static/js/phrases.js";
import { animate, areaPath, drawFault, drawMark, drawPiece } from "./drawing.js";
import {
  SIDE,
  boxAround,
  formatCells,
  nameOf,
  pointsUp,
  rowOf,
  shifted,
  sorted,
} from "./geometry.js";
import { nickname } from "./names.js";
import { cellsOf } from "./pieces.js";
import { Viewport } from "./viewport.js";

/** @import { Motion } from "./drawing.js" */
/** @import { Cell } from "./geometry.js" */
/** @import { Piece, Problem } from "./pieces.js" */
/** @import { Fault } from "./rules.js" */

const PADDING = 8;
const CELL_LABELS = {
  empty: phraseIn("a cell", "empty"),
  toCover: phraseIn("a cell", "to be covered"),
  start: phraseIn("a cell", "start"),
  up: phraseIn("a cell", "points up"),
  down: phraseIn("a cell", "points down"),
};

/** Ids must differ between a puzzle's board and a lesson's. */
let boardsMade = 0;

export class BoardView {
  /** The cell that the keyboard is on. @type {Cell} */
  cursor = 0;
  /** Called when the cursor is put on a cell. @type {(cell: Cell) => void} */
  onCursor = () => {};
  /** More for a screen reader to say of a cell. @type {(cell: Cell) => string} */
  remarkOn = () => "";
  #problem;
  #stars;
  #laid = svg("g", { class: "laid" });
  #ghost = svg("g");
  #note = svg("g");
  #faults = svg("g");
  /** @type {Map<Cell, SVGElement>} */
  #cells = new Map();
  /** @type {WeakMap<Piece, SVGElement>} */
  #drawn = new WeakMap();

  /**
   * @param {HTMLElement} element
   * @param {Problem} problem
   * @param {[rows: number, columns: number]} offset From a cell as it is named to where it is
   *   drawn: the three-player board has names of its own.
   */
  constructor(element, problem, offset) {
    const drawing = find(element, "svg", SVGSVGElement);
    this.element = element;
    this.offset = offset;
    this.#problem = problem;
    this.#stars = drawing.querySelector(".star") ? problem.cover : undefined;
    this.viewport = new Viewport(drawing, boxAround(problem.board, PADDING));
    find(drawing, ".pieces", SVGElement).after(this.#laid, this.#ghost);
    const picture = [...drawing.children, this.#note, this.#faults];
    drawing.append(svg("g", { "aria-hidden": "true" }, ...picture), ...this.#drawRows());
    drawing.setAttribute("role", "presentation");
    element.setAttribute("role", "grid");
    element.tabIndex = 0;
  }

  /** @param {readonly Piece[]} pieces @param {Piece | null} [chosen] @param {Motion} [motion] */
  showPieces(pieces, chosen = null, motion) {
    const elements = pieces.map((piece) => {
      const element = this.#drawn.get(piece) ?? drawPiece(piece, "", this.#stars);
      this.#drawn.set(piece, element);
      element.classList.toggle("chosen", piece === chosen);
      if (piece === chosen && motion) animate(element, motion);
      return element;
    });
    const isChosen = (/** @type {Element} */ element) => +element.classList.contains("chosen");
    this.#laid.replaceChildren(...elements.sort((one, other) => isChosen(one) - isChosen(other)));
    this.#nameCells(pieces);
  }

  /** Where the held piece would land. @param {Piece | null} piece */
  showGhost(piece) {
    this.#ghost.replaceChildren(...(piece ? [drawPiece(piece, "ghost")] : []));
  }

  /** @param {readonly Pick<Fault, "cells">[]} faults */
  showFaults(faults) {
    const cells = [...new Set(faults.flatMap((fault) => fault.cells))];
    this.#faults.replaceChildren(...(cells.length ? [drawFault(cells)] : []));
  }

  /**
   * Point at cells and at where pieces go, among the pieces of a what-if.
   * @param {Cell[]} cells @param {Piece[]} pieces @param {Piece[]} supposed
   */
  showNote(cells, pieces, supposed) {
    const imagined = supposed.map((piece) => drawPiece(piece, "supposed"));
    const proposed = pieces.map((piece) => drawPiece(piece, "proposed"));
    const noted = [...new Set([...cells, ...cellsOf(pieces)])];
    this.#note.replaceChildren(
      ...imagined,
      ...(noted.length ? [drawMark(noted, "noted")] : []),
      ...proposed,
    );
    this.reveal([...noted, ...cellsOf(supposed)]);
  }

  /** A place for a page's own marks, above the pieces. */
  addLayer() {
    const layer = svg("g");
    this.#faults.before(layer);
    return layer;
  }

  /** @param {readonly Cell[]} cells */
  reveal(cells) {
    if (cells.length) this.viewport.reveal(boxAround(cells, SIDE / 5));
  }

  /** Mark the cell that the keyboard is on. @param {Cell} cell */
  showCursor(cell) {
    const element = this.#cells.get(cell);
    this.element.querySelector(".cursor")?.classList.remove("cursor");
    element?.classList.add("cursor");
    this.element.setAttribute("aria-activedescendant", element?.id ?? "");
    this.cursor = cell;
    this.onCursor(cell);
  }

  /** @param {EventTarget | null} element */
  cellOf(element) {
    return [...this.#cells].find(([, other]) => other === element)?.[0];
  }

  #drawRows() {
    const prefix = `trigon-${++boardsMade}`;
    /** @type {Map<number, SVGElement>} */
    const rows = new Map();
    for (const cell of sorted(this.#problem.board)) {
      const id = `${prefix}-${nameOf(cell)}`;
      const element = svg("path", { id, role: "gridcell", class: "cell", d: areaPath([cell]) });
      const row = rows.get(rowOf(cell)) ?? svg("g", { role: "row" });
      row.append(element);
      rows.set(rowOf(cell), row);
      this.#cells.set(cell, element);
    }
    return [...rows.values()].reverse();
  }

  /** @param {readonly Piece[]} pieces */
  #nameCells(pieces) {
    const { given, starts, cover } = this.#problem;
    const contents = new Map();
    for (const piece of [...given, ...pieces]) {
      const name = nickname(piece);
      const label = given.includes(piece)
        ? phraseIn("a cell", "given {piece}", { piece: name })
        : name;
      for (const cell of piece.cells) contents.set(cell, label);
    }
    const movable = new Set(cellsOf(pieces));
    for (const [cell, element] of this.#cells) {
      const label = inARow(
        formatCells(shifted([cell], -this.offset[0], -this.offset[1])),
        contents.get(cell) ?? (cover.has(cell) ? CELL_LABELS.toCover : CELL_LABELS.empty),
        this.remarkOn(cell),
        starts.has(cell) && CELL_LABELS.start,
        pointsUp(cell) ? CELL_LABELS.up : CELL_LABELS.down,
      );
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      element.classList.toggle("movable", movable.has(cell));
    }
  }
}
