/** The picture: the server's board between the two stocks, and stones moving among them. */

import { find, svg } from "../../static/js/dom.js";
import { cellName, COLOURS, fiveIn, otherColour, parseCell, SIZE, stocksOf } from "./rules.js";

/** @import { Picture } from "../../two_player/static/contract.js" */
/** @import { Colour, PlayedScene, Scene, Turn } from "./rules.js" */
/** @typedef {"you" | "opponent"} Side */

const CELL = 100;
const FLIGHT_MS = 340;
const STAGGER_MS = 70;
const PINCER_MS = 260;
/** @type {Side[]} */
const SIDES = ["you", "opponent"];

/** @implements {Picture<Turn>} */
export class KuanPicture {
  #picture;
  #stones;
  #marks = svg("g", { class: "marks" });
  #ghost = svg("g", { class: "ghost" });
  #highlights = svg("g", { class: "highlights" });

  /** @param {HTMLElement} root The markup of the `table` macro. */
  constructor(root) {
    this.root = root;
    this.#picture = find(root, ".kuan-board", SVGSVGElement);
    this.#stones = find(this.#picture, ".stones", SVGElement);
    this.#stones.before(this.#marks, this.#highlights);
    this.#stones.after(this.#ghost);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { position, turn } = scene;
    this.#stones.replaceChildren(
      ...position.cells.flatMap((colour, cell) => (colour ? [this.#stone(colour, cell)] : [])),
    );
    this.#marks.replaceChildren(...(turn ? marksOf(turn) : []));
    const stocks = stocksOf(scene);
    for (const side of SIDES) {
      for (const colour of COLOURS)
        this.#count(side, colour).textContent = `${stocks[side][colour]}`;
    }
    this.preview(null);
  }

  /**
   * Show what a move would do.
   * @param {Turn | null} turn
   * @param {boolean} [isYours]
   */
  preview(turn, isYours = true) {
    this.#ghost.replaceChildren();
    for (const change of this.root.querySelectorAll(".change")) change.textContent = "";
    if (!turn) return;
    const { colour, cell } = turn.move;
    this.#ghost.append(this.#stone(colour, cell), ...turn.taken.map(ring));
    if (!turn.taken.length) return;
    const [mover, other] = sidesOf(isYours);
    find(this.#pile(mover, otherColour(colour)), ".change").textContent = `+${turn.taken.length}`;
    find(this.#pile(other, colour), ".change").textContent = `−${turn.taken.length}`;
  }

  /** @param {string[]} cells */
  highlight(cells) {
    this.#highlights.replaceChildren(...cells.map((cell) => square("highlight", parseCell(cell))));
  }

  /**
   * Place, pincer, take, refill.
   * @param {PlayedScene} scene
   * @returns {(() => Promise<unknown>)[]}
   */
  steps({ turn: { move, taken, refilled }, yourMove }) {
    const { colour, cell } = move;
    const [mover, other] = sidesOf(!yourMove);
    const place = () => {
      this.#marks.replaceChildren(square("played", cell));
      return this.#lay(mover, colour, cell, 0);
    };
    if (!taken.length) return [place];
    const pincer = () => {
      this.#ghost.append(...taken.map(ring));
      return this.root.animate([], PINCER_MS).finished;
    };
    const take = () => {
      this.#ghost.replaceChildren();
      return Promise.all(
        taken.map((at, order) => this.#take(mover, otherColour(colour), at, order)),
      );
    };
    const refill = () =>
      Promise.all(refilled.map((at, order) => this.#lay(other, colour, at, order)));
    return [place, pincer, take, refill];
  }

  /**
   * @param {Side} side
   * @param {Colour} colour
   * @param {number} cell
   * @param {number} order
   */
  #lay(side, colour, cell, order) {
    const stone = this.#stones.appendChild(this.#stone(colour, cell));
    this.#adjust(side, colour, -1);
    return fly(stone, this.#placeOfPile(side, colour), placeOfCell(cell), order);
  }

  /**
   * @param {Side} side
   * @param {Colour} colour
   * @param {number} cell
   * @param {number} order
   */
  async #take(side, colour, cell, order) {
    const stone = find(this.#stones, `[data-cell="${cellName(cell)}"]`, SVGElement);
    this.#stones.append(stone);
    await fly(stone, placeOfCell(cell), this.#placeOfPile(side, colour), order);
    if (!stone.isConnected) return;
    stone.remove();
    this.#adjust(side, colour, 1);
  }

  /**
   * @param {Side} side
   * @param {Colour} colour
   * @param {number} change
   */
  #adjust(side, colour, change) {
    const count = this.#count(side, colour);
    count.textContent = String(Number(count.textContent) + change);
    count.animate({ transform: ["scale(1.5)", "none"] }, FLIGHT_MS);
  }

  /**
   * @param {Side} side
   * @param {Colour} colour
   */
  #pile(side, colour) {
    return find(this.root, `[data-side="${side}"] [data-colour="${colour}"]`);
  }

  /**
   * @param {Side} side
   * @param {Colour} colour
   */
  #count(side, colour) {
    return find(this.#pile(side, colour), ".count");
  }

  /**
   * @param {Side} side
   * @param {Colour} colour
   */
  #placeOfPile(side, colour) {
    const pile = find(this.#pile(side, colour), "svg", SVGElement).getBoundingClientRect();
    const board = this.#picture.getBoundingClientRect();
    const scale = (SIZE * CELL) / (board.width || 1);
    const x = (pile.x + pile.width / 2 - board.x) * scale;
    const y = (pile.y + pile.height / 2 - board.y) * scale;
    return `translate(${x}px, ${y}px) scale(${(pile.width * scale) / CELL})`;
  }

  /**
   * A copy of the stone that the server drew in the stock.
   * @param {Colour} colour
   * @param {number} cell
   */
  #stone(colour, cell) {
    const model = find(this.#pile("you", colour), ".stone", SVGElement);
    const stone = /** @type {SVGElement} */ (model.cloneNode(true));
    stone.dataset.cell = cellName(cell);
    stone.setAttribute("transform", `translate(${centre(cell).join(" ")})`);
    return stone;
  }
}

/**
 * The mover's side, then the other.
 * @param {boolean} yourMove
 */
function sidesOf(yourMove) {
  return yourMove ? SIDES : [...SIDES].reverse();
}

/** @param {number} cell */
function centre(cell) {
  return [((cell % SIZE) + 0.5) * CELL, (SIZE - Math.floor(cell / SIZE) - 0.5) * CELL];
}

/** @param {number} cell */
function placeOfCell(cell) {
  const [x, y] = centre(cell);
  return `translate(${x}px, ${y}px) scale(1)`;
}

/**
 * @param {SVGElement} stone
 * @param {string} from
 * @param {string} to
 * @param {number} order
 */
function fly(stone, from, to, order) {
  const timing = { duration: FLIGHT_MS, delay: order * STAGGER_MS, easing: "ease-in-out" };
  return stone.animate({ transform: [from, to] }, { ...timing, fill: "both" }).finished;
}

/** @param {Turn} turn */
function marksOf({ move, taken, refilled, after, win }) {
  const five = win === "five" ? (fiveIn(after.cells) ?? []) : [];
  return [
    square("played", move.cell),
    ...taken.map((cell) => square(refilled.includes(cell) ? "refilled" : "unfilled", cell)),
    ...five.map((cell) => square("five", cell)),
  ];
}

/**
 * @param {string} role
 * @param {number} cell
 */
function square(role, cell) {
  const [x, y] = centre(cell);
  return svg("rect", { class: role, x: x - 46, y: y - 46, width: 92, height: 92, rx: 12 });
}

/** @param {number} cell */
function ring(cell) {
  const [cx, cy] = centre(cell);
  return svg("circle", { class: "pincered", cx, cy, r: 45 });
}
