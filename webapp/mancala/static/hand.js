/** The hand that carries seeds from hole to hole. */

import { svg } from "../../static/js/dom.js";
import { fromYourSide } from "./holes.js";
import { STORE, sum } from "./sowing.js";

/** @import { Holes } from "./holes.js" */
/** @import { Sowing } from "./sowing.js" */

/** From one hole to the next. A long sowing goes faster, and a very long one drops seeds in batches. */
const [SLOWEST_HOP_MS, FASTEST_HOP_MS] = [210, 45];
const [USUAL_SOWING_MS, MOST_HOPS] = [2200, 110];
const [LIFT_MS, CARRY_MS, NOTICE_MS] = [160, 420, 520];

/** It acts out one turn, or one sowing of a turn that is being made. */
export class Hand {
  #holes;
  #layer;
  #byYou;
  #changed;
  /** @type {Set<Animation>} */
  #running = new Set();
  #isHurried = false;
  #isStopped = false;

  /** @param {Holes} holes @param {Element} layer @param {boolean} byYou @param {() => void} changed */
  constructor(holes, layer, byYou, changed) {
    this.#holes = holes;
    this.#layer = layer;
    this.#byYou = byYou;
    this.#changed = changed;
  }

  get isMoving() {
    return this.#running.size > 0;
  }

  get isStopped() {
    return this.#isStopped;
  }

  /** Do all that is left at once. */
  hurry() {
    this.#isHurried = true;
    for (const animation of this.#running) animation.finish();
    this.#running.clear();
  }

  /** Leave the holes alone from now on. */
  stop() {
    this.#isStopped = true;
    this.hurry();
    this.#layer.replaceChildren();
  }

  /** Leave time to take something in. */
  pause() {
    return this.#animate(this.#layer, [], NOTICE_MS);
  }

  /** @param {Sowing} sowing */
  async sow({ handfuls }) {
    const hops = sum(handfuls.map(({ path }) => path.length + 1));
    const time = Math.max(FASTEST_HOP_MS, Math.min(SLOWEST_HOP_MS, USUAL_SOWING_MS / hops));
    const stride = Math.ceil(hops / MOST_HOPS);
    let hop = 0;
    for (const { lifted, path } of handfuls) {
      if (this.#isStopped) return;
      const held = this.#lift(lifted);
      let from = lifted;
      if (stride === 1) await this.#move(held, from, from, Math.min(LIFT_MS, 2 * time));
      for (const [index, hole] of path.entries()) {
        if (++hop % stride === 0 && !this.#isHurried) {
          this.#hold(held, path.length - index);
          await this.#move(held, from, hole, time);
          from = hole;
        }
        this.#add(hole, 1);
      }
      held.remove();
    }
  }

  /** Carry all the seeds of these pits to a store. @param {[pit: number, store: number][]} journeys */
  async gather(journeys) {
    if (this.#isStopped) return;
    const carried = journeys.map(async ([pit, store]) => {
      const count = this.#count(pit);
      const held = this.#lift(pit);
      if (count) await this.#move(held, pit, store, CARRY_MS);
      held.remove();
      this.#add(store, count);
    });
    await Promise.all(carried);
  }

  /** @param {Sowing} sowing */
  capture({ captured }) {
    return this.gather(captured.map((pit) => [pit, STORE]));
  }

  /** @param {number} hole */
  #count(hole) {
    return this.#holes.seeds[fromYourSide(hole, this.#byYou)];
  }

  /** @param {number} hole @param {number} count */
  #add(hole, count) {
    if (this.#isStopped) return;
    this.#holes.fill(fromYourSide(hole, this.#byYou), this.#count(hole) + count);
    if (hole === STORE) this.#changed();
  }

  /** @param {number} hole */
  #lift(hole) {
    const held = this.#layer.appendChild(svg("g", { class: "held" }));
    this.#hold(held, this.#count(hole));
    this.#add(hole, -this.#count(hole));
    return held;
  }

  /** @param {Element} held @param {number} count */
  #hold(held, count) {
    held.replaceChildren(svg("circle", { r: count > 3 ? 42 : 29 }), ...this.#holes.pile(count));
  }

  /** @type {(held: Element, from: number, to: number, duration: number) => Promise<void>} */
  #move(held, from, to, duration) {
    if (this.#isHurried) return Promise.resolve();
    const [start, end] = [from, to].map((at) => this.#holes.place(fromYourSide(at, this.#byYou)));
    const frames = [`${start} scale(${from === to ? 1 : 1.15})`, `${end} scale(1.15)`];
    return this.#animate(held, { transform: frames }, duration);
  }

  /** @type {(element: Element, frames: PropertyIndexedKeyframes | [], duration: number) => Promise<void>} */
  async #animate(element, frames, duration) {
    if (this.#isHurried) return;
    const animation = element.animate(frames, { duration, easing: "ease-in-out" });
    this.#running.add(animation);
    await animation.finished;
    this.#running.delete(animation);
  }
}
