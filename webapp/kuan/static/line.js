/** A line of play as a row of moves, which can be stepped through at a table. */

import { announce } from "../../static/js/announcer.js";
import { enable, find, html, onAction } from "../../static/js/dom.js";
import { describeTurn, movesOf } from "./scenes.js";

/** @import { Scene } from "./scenes.js" */
/** @import { Table } from "./table.js" */

export class Line {
  #table;
  #list;
  #back;
  #forward;
  #listener;
  /** @type {Scene[]} */
  #scenes;
  #step = 0;

  /**
   * @param {HTMLElement} root The markup of the `line` macro.
   * @param {Table} table
   * @param {{ leaving?: () => void, arrived?: () => void }} [listener]
   */
  constructor(root, table, listener = {}) {
    this.#table = table;
    this.#scenes = [table.scene];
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

  /** The scenes up to the one on the table. */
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
    this.#scenes = scenes;
    const chips = ["Start", ...movesOf(scenes)].map((text, index) => {
      const side = scenes[index].yourMove ? "theirs" : "yours";
      const chip = html("button", { type: "button", class: `chip ${index ? side : ""}` }, text);
      chip.addEventListener("click", () => this.go(index));
      return html("li", {}, chip);
    });
    this.#list.replaceChildren(...chips);
    this.#mark(step);
    this.#table.show(scenes[step]);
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
    if (onward && !(await this.#table.act(from, to))) return false;
    if (!onward) {
      this.#table.show(to);
      announce(describeTurn(to));
    }
    this.#listener.arrived?.();
    return true;
  }

  /** Act out the rest of the line, unless the player steps in. */
  async playOut() {
    while (!this.atEnd) {
      if (!(await this.#table.pause()) || !(await this.go(this.#step + 1))) return;
    }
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
