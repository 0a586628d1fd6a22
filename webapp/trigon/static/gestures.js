/** Taps, drags and pinches, from the pointer events of a mouse, finger or pen. */

import { distance } from "./geometry.js";

/** @import { Spot } from "./geometry.js" */

/**
 * @typedef {object} Gesture What to do as one pointer presses and lets go. Spots are in the window.
 * @property {(at: Spot) => void} [tap] It was let go where it was pressed.
 * @property {() => Gesture} [hold] It has rested where it was pressed, and goes on as another gesture.
 * @property {() => void} [start] It has moved, so this is a drag.
 * @property {(at: Spot, from: Spot) => void} [move]
 * @property {() => void} [end]
 * @property {() => void} [cancel] The browser or a second finger took the drag over.
 * @property {() => void} [secondFinger] Given this, a second finger leaves the drag alone.
 */

/** How many pixels a pointer may wander in a tap. */
const SLOP = { mouse: 4, finger: 8 };
const HOLD_MS = 300;
/** A click this soon after a pointer was let go comes from that pointer. */
const CLICK_DELAY_MS = 500;

/** @param {MouseEvent | Touch} event */
export const spotOf = (event) => ({ x: event.clientX, y: event.clientY });

export class Gestures {
  /** @type {Map<number, Spot>} */
  #pointers = new Map();
  /** @type {{gesture: Gesture, slop: number, dragging: boolean} | null} */
  #current = null;
  #lastRelease = -Infinity;
  #pinch;

  /** @param {(factor: number, at: Spot, from: Spot) => void} pinch */
  constructor(pinch) {
    this.#pinch = pinch;
  }

  get isActive() {
    return this.#pointers.size > 0;
  }

  get isPinching() {
    return this.#pointers.size > 1;
  }

  /** Whether a click came with no pointer, as a screen reader's does. @param {Event} click */
  isBare(click) {
    return click.timeStamp - this.#lastRelease > CLICK_DELAY_MS;
  }

  /** Follow a pointer that has just been pressed. @type {(press: PointerEvent, gesture: Gesture) => void} */
  follow(press, gesture) {
    if (press.isPrimary) this.#pointers.clear();
    const { dragging, gesture: first } = this.#current ?? {};
    if (this.isActive && dragging && first?.secondFinger) return first.secondFinger();
    if (dragging) first?.cancel?.();
    const slop = press.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    const current = this.isActive ? null : { gesture, slop, dragging: false };
    this.#current = current;
    setTimeout(() => {
      if (!current || current !== this.#current || current.dragging) return;
      current.gesture = gesture.hold?.() ?? gesture;
    }, HOLD_MS);
    this.#pointers.set(press.pointerId, spotOf(press));
    addEventListener("pointermove", this.#move);
    addEventListener("pointerup", this.#release);
    addEventListener("pointercancel", this.#release);
  }

  #move = (/** @type {PointerEvent} */ event) => {
    const [from, at] = [this.#pointers.get(event.pointerId), spotOf(event)];
    const current = this.#current;
    if (!from || (current && !current.dragging && distance(from, at) < current.slop)) return;
    this.#pointers.set(event.pointerId, at);
    if (!current) return this.#movePair(at, from);
    if (!current.dragging) current.gesture.start?.();
    current.dragging = true;
    current.gesture.move?.(at, from);
  };

  /** @type {(at: Spot, from: Spot) => void} */
  #movePair(at, from) {
    const other = [...this.#pointers.values()].find((spot) => spot !== at);
    if (!other || !distance(from, other)) return;
    const between = (/** @type {Spot} */ { x, y }) => ({
      x: (x + other.x) / 2,
      y: (y + other.y) / 2,
    });
    this.#pinch(distance(at, other) / distance(from, other), between(at), between(from));
  }

  #release = (/** @type {PointerEvent} */ event) => {
    const at = this.#pointers.get(event.pointerId);
    if (!at) return;
    const { dragging, gesture } = this.#current ?? {};
    this.#pointers.delete(event.pointerId);
    this.#current = null;
    this.#lastRelease = event.timeStamp;
    if (!this.isActive) {
      removeEventListener("pointermove", this.#move);
      removeEventListener("pointerup", this.#release);
      removeEventListener("pointercancel", this.#release);
    }
    const isLetGo = event.type === "pointerup";
    if (dragging) (isLetGo ? gesture?.end : gesture?.cancel)?.();
    else if (isLetGo) gesture?.tap?.(at);
  };
}
