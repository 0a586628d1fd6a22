/** A line of play as a row of turns, which can be stepped through on the board. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, html, onAction } from "../../static/js/dom.js";
import { phraseIn } from "../../static/js/phrases.js";
import { textsOf } from "./scenes.js";

/** @import { Scene } from "./contract.js" */
/** @import { SceneView } from "./scene-view.js" */

export class LineViewer {
  #view;
  #list;
  #back;
  #forward;
  #listener;
  /** @type {Scene[]} */
  #scenes;
  #step = 0;

  /**
   * @param {HTMLElement} parent It holds the markup of the `line` macro.
   * @param {SceneView} view
   * @param {{ leaving?: () => void, arrived?: () => void }} [listener]
   */
  constructor(parent, view, listener = {}) {
    const root = find(parent, ".turn-line");
    this.#view = view;
    this.#scenes = [view.scene];
    this.#listener = listener;
    this.#list = find(root, ".moves");
    this.#back = onAction(root, "step-back", () => this.go(this.#step - 1));
    this.#forward = onAction(root, "step-forward", () => this.go(this.#step + 1));
    root.addEventListener("keydown", ({ key, altKey, metaKey }) => {
      if (altKey || metaKey || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
      (key === "ArrowLeft" ? this.#back : this.#forward).click();
    });
  }

  get scenes() {
    return this.#scenes;
  }

  get step() {
    return this.#step;
  }

  get scene() {
    return this.#scenes[this.#step];
  }

  /** The scenes up to the present one. */
  get played() {
    return this.#scenes.slice(0, this.#step + 1);
  }

  get atEnd() {
    return this.#step === this.#scenes.length - 1;
  }

  /**
   * @param {Scene[]} scenes
   * @param {number} step The one to show.
   */
  load(scenes, step) {
    this.#write(scenes);
    this.#mark(step);
    this.#view.show(scenes[step]);
  }

  /** Empty the row, and leave the board as it is. */
  clear() {
    this.#list.replaceChildren();
  }

  /** Go on to this scene, in place of any that followed the present one. @param {Scene} scene */
  branch(scene) {
    this.#write([...this.played, scene]);
    return this.go(this.#step + 1);
  }

  /**
   * One step forward is acted out; any other is a jump.
   * @param {number} step
   * @returns {Promise<boolean>} False if something else was shown meanwhile.
   */
  async go(step) {
    const [from, to] = [this.#scenes[this.#step], this.#scenes[step]];
    const onward = step === this.#step + 1;
    this.#mark(step);
    this.#listener.leaving?.();
    if (onward && !(await this.#view.act(to, from))) return false;
    if (!onward) {
      this.#view.show(to);
      announce(this.#view.describe(to));
    }
    this.#listener.arrived?.();
    return true;
  }

  /** Act out the rest of the line, unless the player steps in. */
  async playOut() {
    while (!this.atEnd) {
      if (!(await this.#view.pause()) || !(await this.go(this.#step + 1))) return;
    }
  }

  /** @param {Scene[]} scenes */
  #write(scenes) {
    this.#scenes = scenes;
    const chips = [phraseIn("before the first move", "Start"), ...textsOf(scenes)].map(
      (text, index) => {
        const side = scenes[index - 1]?.yourMove ? "yours" : "theirs";
        const chip = html("button", { type: "button", class: `chip ${index ? side : ""}` }, text);
        chip.translate = index === 0;
        chip.addEventListener("click", () => this.go(index));
        return html("li", {}, chip);
      },
    );
    this.#list.replaceChildren(...chips);
  }

  /** @param {number} step */
  #mark(step) {
    this.#step = step;
    enable(this.#back, step > 0);
    enable(this.#forward, !this.atEnd);
    this.#list.querySelectorAll("button").forEach((chip, index) => {
      chip.setAttribute("aria-current", index === step ? "step" : "false");
      chip.tabIndex = index === step ? 0 : -1;
      if (index === step)
        this.#list.scrollLeft = chip.offsetLeft - this.#list.clientWidth / 2 + chip.offsetWidth / 2;
    });
  }
}
