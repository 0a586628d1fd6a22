/** The photo, straightened to lie under a board, on which what was read and judged is drawn. */

import { find, html, svg } from "../../static/js/dom.js";
import { phrase, phraseIn } from "../../static/js/phrases.js";
import { drawMark, drawToLift } from "./drawing.js";
import { SIDE, boxAround, centre, pointsUp } from "./geometry.js";
import { ontoPhoto } from "./photo-lattice.js";
import { colourOf, letterOf } from "./photo-reading.js";
import { COLOURS } from "./pieces.js";
import { regions } from "./regions.js";
import { FULL_BOARD, reportBoard } from "./report-board.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Reading } from "./photo-reading.js" */

/** A triangle's side in pixels: the least that a finger can hit, and enough to judge it by. */
const SIDES = { tappable: 28, clear: 60 };
const REMARKS = {
  unsure: phraseIn("a cell", "unsure"),
  fault: phraseIn("a cell", "at fault"),
  lift: phraseIn("a cell", "to be lifted"),
};

export class PhotoBoard {
  #photo;
  #frame;
  #read = svg("g", { class: "read" });
  #selection = svg("g");
  #fromPhoto = new DOMMatrix();
  /** @type {Reading | null} */
  #reading = null;
  /** @type {{fault: Cell[], lift: Cell[]}} */
  #marked = { fault: [], lift: [] };

  /** @param {HTMLElement} parent @param {HTMLCanvasElement} photo */
  constructor(parent, photo) {
    this.playArea = reportBoard(parent, FULL_BOARD, () => [
      { kind: "reported", cells: this.#marked.fault, message: "" },
    ]);
    const { board } = this.playArea;
    this.#photo = photo;
    this.#frame = html("div", { class: "photo-frame", "aria-hidden": "true" }, photo);
    board.element.prepend(this.#frame);
    board.element.setAttribute("aria-label", phrase("What was read from your photo"));
    find(parent, ".laid", SVGElement).parentElement?.append(this.#read, this.#selection);
    board.remarkOn = (cell) => this.#remarkOn(cell);
    board.viewport.drawing.addEventListener("zoom", () => this.#placePhoto());
    new ResizeObserver(() => this.#placePhoto()).observe(board.element);
  }

  /** What was read, as pieces. */
  get pieces() {
    const letters = [...(this.#reading?.letters ?? [])];
    return COLOURS.flatMap((colour) => {
      const own = letters.filter(([, letter]) => letter === letterOf(colour));
      const patches = regions(own.map(([cell]) => cell));
      return patches.map((cells) => this.playArea.shapes.piece(colour, cells));
    });
  }

  /** @param {Reading} reading */
  show(reading) {
    this.#reading = reading;
    this.#fromPhoto = ontoPhoto(reading.corners).inverse();
    this.#placePhoto();
    this.#draw();
  }

  /** @param {{fault?: Cell[], lift?: Cell[]}} marks Those that are left out stay as they are. */
  mark(marks) {
    const before = JSON.stringify(this.#marked);
    this.#marked = { ...this.#marked, ...marks };
    if (JSON.stringify(this.#marked) !== before) this.#draw();
  }

  /** @param {Cell | null} cell */
  showSelected(cell) {
    this.#selection.replaceChildren(...(cell ? [drawMark([cell], "selected")] : []));
  }

  /** Zoom in on a tap if it may have missed. The cell stays under the finger. @param {Cell} cell */
  magnify(cell) {
    const { viewport } = this.playArea.board;
    if (viewport.scale * SIDE < SIDES.tappable) this.#zoomIn(cell);
  }

  /** Bring a cell close, with its surroundings. @param {Cell} cell */
  lookAt(cell) {
    this.#zoomIn(cell);
    const { viewport } = this.playArea.board;
    const room = Math.min(viewport.box.width, viewport.box.height);
    viewport.reveal(boxAround([cell], (room - SIDE) / 2.5));
  }

  /** @param {Cell} cell */
  #zoomIn(cell) {
    const { viewport } = this.playArea.board;
    viewport.zoom(Math.max(1, SIDES.clear / (viewport.scale * SIDE)), centre(cell));
  }

  /** The browser does the straightening, as a transform in perspective. */
  #placePhoto() {
    const { left, top } = this.#frame.getBoundingClientRect();
    const {
      a: scale = 1,
      e = 0,
      f = 0,
    } = this.playArea.board.viewport.drawing.getScreenCTM() ?? {};
    const onScreen = new DOMMatrix([scale, 0, 0, scale, e - left, f - top]);
    this.#frame.parentElement?.classList.toggle("close", scale * SIDE >= SIDES.tappable);
    this.#photo.style.transform = String(onScreen.multiply(this.#fromPhoto));
  }

  #draw() {
    if (!this.#reading) return;
    const { letters, unsure } = this.#reading;
    const { fault, lift } = this.#marked;
    this.playArea.state.load(this.pieces);
    this.#read.replaceChildren(
      ...(lift.length ? [drawToLift(lift)] : []),
      ...(unsure.length ? [drawMark(unsure, "unsure")] : []),
      ...[...letters]
        .filter(([cell]) => !lift.includes(cell))
        .flatMap(([cell, letter]) =>
          drawLetter(cell, letter, unsure.includes(cell), fault.includes(cell)),
        ),
      drawSmallCrosses(fault),
    );
  }

  /** @param {Cell} cell */
  #remarkOn(cell) {
    if (this.#reading?.unsure.includes(cell)) return REMARKS.unsure;
    if (this.#marked.fault.includes(cell)) return REMARKS.fault;
    return this.#marked.lift.includes(cell) ? REMARKS.lift : "";
  }
}

/**
 * A dot small enough to leave the photo in view around it, so that a wrong colour stands out.
 * @type {(cell: Cell, letter: string, isUnsure: boolean, isAtFault: boolean) => SVGElement[]}
 */
function drawLetter(cell, letter, isUnsure, isAtFault) {
  const colour = colourOf(letter);
  if (!colour && !isUnsure) return [];
  const { x, y } = centre(cell);
  const label = `${colour ? letter : ""}${isUnsure ? "?" : ""}`;
  return [
    svg(
      "g",
      { class: `dot ${colour ?? ""} ${isAtFault && !isUnsure ? "at-fault" : ""}`, translate: "no" },
      svg("circle", { cx: x, cy: y, r: isUnsure ? 7 : 5.5 }),
      svg("text", { x, y, dy: "0.35em" }, label),
    ),
  ];
}

/** In each cell's tip, clear of its dot. @param {readonly Cell[]} cells */
function drawSmallCrosses(cells) {
  const crosses = cells.map((cell) => {
    const { x, y } = centre(cell);
    return `M${x - 2} ${y - 2 + (pointsUp(cell) ? -11 : 11)}l4 4m0 -4l-4 4`;
  });
  const [halo, ink] = [1, 2].map(() => svg("path", { d: crosses.join("") }));
  return svg("g", { class: "small-crosses" }, halo, ink);
}
