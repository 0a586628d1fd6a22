/** A board that is the position's text, over a button for each press that could come next. */

import { find, findAll, html } from "../../static/js/dom.js";
import { rulesOf } from "./rules.js";

export const NAME = new URL(import.meta.url).pathname.split("/").at(-3);
const rules = rulesOf(NAME);

class Picture {
  constructor(root) {
    this.root = root;
  }

  draw({ position }) {
    find(this.root, ".position").textContent = position;
  }

  /** One to a press. They leave a trace for the tests, which outlasts the scene. */
  steps({ turn }) {
    return turn.text.split("-").map((press) => async () => {
      this.root.dataset.acted = `${this.root.dataset.acted ?? ""} ${press}`.trim();
    });
  }

  highlight(cells) {
    for (const button of findAll(this.root, "button"))
      button.classList.toggle("marked", cells.includes(button.textContent));
  }
}

class Input {
  constructor(picture, listener) {
    this.root = picture.root;
    this.listener = listener;
  }

  reset({ position }, isOpen) {
    this.offer(isOpen ? rules.moves(position).map((move) => move.split("-")) : [], 0);
  }

  focus() {
    this.root.querySelector("button")?.focus();
  }

  /** `moves` are those that begin with the presses made so far. */
  offer(moves, made) {
    const buttons = [...new Set(moves.map((presses) => presses[made]))].map((press) => {
      const button = html("button", { type: "button", class: "button" }, press);
      const left = moves.filter((presses) => presses[made] === press);
      button.addEventListener("click", () => {
        if (left[0].length === made + 1) return this.listener.move(left[0].join("-"), made);
        this.listener.begun();
        this.offer(left, made + 1);
      });
      return button;
    });
    find(this.root, ".presses").replaceChildren(...buttons);
  }
}

export const GAME = {
  rules,
  createPicture: (root) => new Picture(root),
  createInput: (picture, listener) => new Input(picture, listener),
  describeTurn: ({ turn, yourMove }) =>
    `${yourMove ? "They" : "You"} played ${turn.text}${turn.result ? `: a ${turn.result}` : ""}.`,
  retryPrompt: "Try again.",
};
