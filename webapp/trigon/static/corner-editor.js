/** The photo as it was taken, with the board's six corners to drag. */

import { announce } from "../../static/js/announcer.js";
import { find, findAll } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { Gestures } from "./gestures.js";
import { project } from "./homography.js";
import { onKey } from "./keyboard.js";
import { LATTICE_LINES, couldBeABoard, ontoPhoto } from "./photo-lattice.js";

/** @import { Spot } from "./geometry.js" */

/** Pixels round the photo, so that a corner at its edge or just beyond can be held. */
const MARGIN = 24;
const MAGNIFICATION = 3;
/** Pixels from a corner to the middle of the loupe, which a finger then leaves in view. */
const LOUPE_OFFSET = 84;
/** @type {Record<string, [across: number, down: number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const LONG_STEP = 10;

export class CornerEditor {
  #photo;
  #stage;
  #canvas;
  #loupe;
  #handles;
  #onChange;
  #gestures = new Gestures(() => {});
  /** From the photo's pixels to the stage's. */
  #toStage = new DOMMatrix();
  /** @type {Spot[]} */
  #corners = [];
  /** The corner under the loupe. @type {number | null} */
  #held = null;

  /** @param {HTMLElement} element @param {ImageBitmap} photo @param {(corners: Spot[]) => void} onChange */
  constructor(element, photo, onChange) {
    this.#photo = photo;
    this.#onChange = onChange;
    this.#stage = find(element, ".stage");
    this.#canvas = find(element, ".taken", HTMLCanvasElement);
    this.#loupe = find(element, ".loupe", HTMLCanvasElement);
    this.#handles = findAll(element, ".handle");
    this.#handles.forEach((handle, index) => this.#listenTo(handle, index));
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
  }

  /** @param {Spot[]} corners With none, it shows the photo alone. */
  show(corners) {
    this.#corners = corners;
    this.#held = null;
    this.#fit();
  }

  /** @type {(handle: HTMLElement, index: number) => void} */
  #listenTo(handle, index) {
    const hold = (/** @type {number | null} */ held) => {
      this.#held = held;
      this.#draw();
    };
    const letGo = () => {
      this.#onChange(this.#corners);
      this.show(this.#corners);
    };
    handle.addEventListener("pointerdown", (press) => {
      if (press.button) return;
      hold(index);
      this.#gestures.follow(press, {
        move: (at, from) => this.#move(index, at.x - from.x, at.y - from.y),
        end: letGo,
        cancel: letGo,
      });
    });
    // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap.
    handle.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    for (const type of ["pointerup", "pointercancel", "blur"])
      handle.addEventListener(type, () => this.#held === index && hold(null));
    onKey(handle, ({ key, shiftKey }) => {
      const [across, down] = (ARROWS[key] ?? []).map((step) => step * (shiftKey ? LONG_STEP : 1));
      if (across === undefined) return undefined;
      return () => {
        this.#held = index;
        this.#move(index, across, down);
        this.#onChange(this.#corners);
      };
    });
    handle.addEventListener("keyup", ({ key }) => key in ARROWS && this.#sayPlace(index));
  }

  /** By so many pixels of the screen, and never off the stage. */
  #move(/** @type {number} */ index, /** @type {number} */ across, /** @type {number} */ down) {
    const { x, y } = project(this.#toStage, this.#corners[index]);
    const moved = project(this.#toStage.inverse(), {
      x: Math.max(0, Math.min(this.#stage.clientWidth, x + across)),
      y: Math.max(0, Math.min(this.#stage.clientHeight, y + down)),
    });
    this.#corners = this.#corners.map((corner, other) => (other === index ? moved : corner));
    this.#draw();
  }

  /** @param {number} index */
  #sayPlace(index) {
    const { x, y } = this.#corners[index];
    const [across, down] = [x / this.#photo.width, y / this.#photo.height].map(
      (share) => Math.round(1000 * share) / 10,
    );
    announce(phrase("{across}% across the photo, and {down}% down.", { across, down }));
  }

  /** Show all of the photo and every corner. One that is dragged to the edge so gets more room. */
  #fit() {
    const { clientWidth, clientHeight } = this.#stage;
    if (!clientWidth) return;
    const xs = [0, this.#photo.width, ...this.#corners.map(({ x }) => x)];
    const ys = [0, this.#photo.height, ...this.#corners.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
    const scale = Math.min(
      (clientWidth - 2 * MARGIN) / width,
      (clientHeight - 2 * MARGIN) / height,
    );
    this.#toStage = new DOMMatrix()
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-left - width / 2, -top - height / 2);
    this.#draw();
  }

  #draw() {
    const places = this.#corners.map((corner) => project(this.#toStage, corner));
    places.forEach((place, index) => put(this.#handles[index], place));
    this.#paint(this.#canvas, this.#toStage);
    this.#loupe.hidden = this.#held === null;
    if (this.#held === null) return;
    const { x, y } = places[this.#held];
    const radius = this.#loupe.clientWidth / 2;
    const isRoomAbove = this.#stage.getBoundingClientRect().top + y > LOUPE_OFFSET + radius;
    const aside = x > this.#stage.clientWidth / 2 ? -LOUPE_OFFSET : LOUPE_OFFSET;
    const within = Math.max(radius, Math.min(this.#stage.clientWidth - radius, x));
    put(this.#loupe, isRoomAbove ? { x: within, y: y - LOUPE_OFFSET } : { x: x + aside, y });
    const magnify = new DOMMatrix()
      .translate(radius, radius)
      .scale(MAGNIFICATION)
      .translate(-x, -y);
    this.#paint(this.#loupe, magnify.multiply(this.#toStage));
  }

  /** The photo, and the triangles that the corners put on it. */
  #paint(/** @type {HTMLCanvasElement} */ canvas, /** @type {DOMMatrix} */ view) {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const context = canvas.getContext("2d");
    if (!context) return;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.imageSmoothingQuality = "high";
    const { width, height } = this.#photo;
    context.drawImage(this.#photo, view.e, view.f, width * view.a, height * view.d);
    const corners = this.#corners.map((corner) => project(view, corner));
    if (!corners.length) return;
    if (couldBeABoard(corners)) {
      const onto = ontoPhoto(corners);
      const lines = LATTICE_LINES.map((ends) => ends.map((end) => project(onto, end)));
      context.globalAlpha = 0.45;
      stroke(context, lines, 0.5);
      context.globalAlpha = 1;
    }
    stroke(context, [[...corners, corners[0]]], 1.5);
  }
}

/** @type {(element: HTMLElement, middle: Spot) => void} */
function put({ style }, { x, y }) {
  style.left = `${x}px`;
  style.top = `${y}px`;
}

/**
 * White on black, which shows on any photo.
 * @type {(context: CanvasRenderingContext2D, lines: Spot[][], width: number) => void}
 */
function stroke(context, lines, width) {
  const path = new Path2D(
    lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join("L")}`).join(""),
  );
  Object.assign(context, { strokeStyle: "black", lineWidth: 2.5 * width }).stroke(path);
  Object.assign(context, { strokeStyle: "white", lineWidth: width }).stroke(path);
}
