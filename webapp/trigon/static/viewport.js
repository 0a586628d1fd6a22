/** Which part of a board's drawing is in view: its frame, zoomed and panned. */

import { viewBoxOf } from "./drawing.js";
import { SIDE, contains } from "./geometry.js";

/** @import { Box, Spot } from "./geometry.js" */

/** The closest view is this wide. */
const NARROWEST = 3.5 * SIDE;
/** The zoom button goes closer until a triangle's side is this many pixels, then starts again. */
const ROOMY_SIDE = 56;
const BUTTON_STEP = 1.8;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Viewport {
  /**
   * @param {SVGSVGElement} drawing Its viewBox frames the part of the board in play.
   * @param {Box} whole
   */
  constructor(drawing, whole) {
    const { x, y, width, height } = drawing.viewBox.baseVal;
    this.drawing = drawing;
    this.whole = whole;
    this.frame = { x, y, width, height };
    this.box = this.frame;
  }

  /** Pixels to one unit of the drawing. */
  get scale() {
    return this.#matrix.a;
  }

  get #matrix() {
    return this.drawing.getScreenCTM() ?? new DOMMatrix();
  }

  get centre() {
    return { x: this.box.x + this.box.width / 2, y: this.box.y + this.box.height / 2 };
  }

  /** The place in the drawing under a place in the window. @type {(at: Spot) => Spot} */
  spotAt({ x, y }) {
    return new DOMPoint(x, y).matrixTransform(this.#matrix.inverse());
  }

  /** @param {Spot} at A place in the window. */
  isOver(at) {
    return contains(this.drawing.getBoundingClientRect(), at);
  }

  /** @param {number} factor @param {Spot} about The spot that stays where it is. */
  zoom(factor, about = this.centre) {
    const { box, whole, frame } = this;
    const widest = Math.max(whole.width, (whole.height * box.width) / box.height, frame.width);
    const ratio = clamp(box.width / factor, Math.min(NARROWEST, frame.width), widest) / box.width;
    this.#show({
      x: about.x + (box.x - about.x) * ratio,
      y: about.y + (box.y - about.y) * ratio,
      width: box.width * ratio,
      height: box.height * ratio,
    });
  }

  /** Whether the zoom button would go back to the frame. */
  get isClosest() {
    return this.box.width < 0.99 * this.frame.width && this.scale * SIDE >= ROOMY_SIDE * 0.8;
  }

  /** What the zoom button does. @param {Spot} [towards] */
  step(towards) {
    if (this.isClosest) this.reset();
    else this.zoom(BUTTON_STEP, towards);
  }

  reset() {
    this.#show(this.frame);
  }

  /** Move the board by so many pixels. @type {(across: number, down: number) => void} */
  pan(across, down) {
    const { box, scale } = this;
    this.#show({ ...box, x: box.x - across / scale, y: box.y - down / scale });
  }

  /** Whether there is more of the board for a drag up or down to bring in. @param {number} down */
  canPanDown(down) {
    const { box, whole } = this;
    return (down > 0 ? box.y - whole.y : whole.y + whole.height - box.y - box.height) > 1;
  }

  /** Move, and widen, no more than it takes to bring an area into view. @param {Box} area */
  reveal(area) {
    const shortfall = Math.max(area.width / this.box.width, area.height / this.box.height);
    if (shortfall > 1) this.zoom(1 / shortfall);
    const { x, y, width, height } = this.box;
    this.#show({
      x: clamp(x, area.x + area.width - width, area.x),
      y: clamp(y, area.y + area.height - height, area.y),
      width,
      height,
    });
  }

  /** Keep the view on the board, and centred where the board is the smaller. @param {Box} box */
  #show({ x, y, width, height }) {
    /** @type {(start: number, size: number, least: number, room: number) => number} */
    const within = (start, size, least, room) =>
      size >= room ? least + (room - size) / 2 : clamp(start, least, least + room - size);
    const { whole } = this;
    this.box = {
      x: within(x, width, whole.x, whole.width),
      y: within(y, height, whole.y, whole.height),
      width,
      height,
    };
    this.drawing.setAttribute("viewBox", viewBoxOf(this.box));
    this.drawing.dispatchEvent(new Event("zoom"));
  }
}
