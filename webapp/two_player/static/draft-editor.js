/** The composing page's editor for any two-player game. The solver of the puzzle is to move. */

import { startComposing } from "../../composing/static/composing.js";
import { returnToBoard } from "../../composing/static/scrolling.js";
import { announce } from "../../static/js/announcer.js";
import { find, onAction } from "../../static/js/dom.js";
import { phrase, phraseIn } from "../../static/js/phrases.js";
import { share } from "../../static/js/share.js";
import { LineViewer } from "./line-viewer.js";
import { SceneView } from "./scene-view.js";
import { scenesOf } from "./scenes.js";
import { SolverClient } from "./solver-client.js";

/** @import { Draft, Editor, Shown } from "../../composing/static/contract.js" */
/** @import { Status } from "../../static/js/status.js" */
/** @import { AnalysisParts, Scene, TwoPlayerGame } from "./contract.js" */

const COPIED_MS = 1500;

/** @param {TwoPlayerGame<any, any>} game @param {AnalysisParts<any>} parts */
export function startTwoPlayerComposing(game, parts) {
  startComposing(
    (root, changed, status) => new DraftEditor(game, parts, { root, changed, status }),
  );
}

/** @implements {Editor} */
class DraftEditor {
  #rules;
  #parts;
  #changed;
  #table;
  #notation;
  #view;
  #line;
  #setUp;
  /** The cells to highlight, and at which step of the line. */
  #marks = { cells: /** @type {string[]} */ ([]), step: 0 };
  /** The draft, whatever the board shows. @type {Scene} */
  #scene;

  /**
   * @param {TwoPlayerGame} game
   * @param {AnalysisParts} parts
   * @param {{ root: HTMLElement, changed: () => void, status: Status }} page
   */
  constructor(game, parts, { root, changed, status }) {
    this.#rules = game.rules;
    this.#parts = parts;
    this.#changed = changed;
    this.#table = find(root, ".two-player");
    this.#notation = find(root, "#position", HTMLInputElement);
    this.example = { position: this.#table.dataset.example ?? "" };
    this.#scene = this.#sceneOf(this.example.position);
    this.#view = new SceneView(game, this.#table, this.#scene, {
      move: () => {},
      say: announce,
      pressWhileClosed: (cell) => this.#press(cell),
    });
    this.#line = new LineViewer(this.#table, this.#view, { leaving: () => this.#mark() });
    const form = find(root, "#set-up");
    const present = () => this.#scene;
    this.#setUp = parts.createEditor?.(form, {
      get scene() {
        return present();
      },
      show: (scene) => this.#edit(scene),
    });
    const empty = this.#setUp?.empty;
    this.blank = empty ? { position: game.rules.formatPosition(empty) } : this.example;
    const help = this.#setUp?.help ?? phrase("Type a position, with the solver to move.");
    find(root, ".editing-help").textContent = help;
    this.#listenToNotation(form, new SolverClient(root.dataset.game ?? "", game.rules, status));
  }

  read() {
    return { position: this.#rules.formatPosition(this.#scene.position) };
  }

  /** @param {Draft} draft */
  load({ position }) {
    if (typeof position !== "string" || !this.#parts.isWellFormed(position))
      throw new Error("This is no position");
    this.#draw(this.#sceneOf(position));
  }

  lack() {
    const isBlank = this.#setUp && this.read().position === this.blank.position;
    return isBlank ? phrase("Set up a position in which you are to move and win.") : null;
  }

  /** @param {Shown | null} shown */
  show(shown) {
    const scenes = scenesOf(this.#rules, this.#scene, shown?.moves ?? []);
    this.#table.classList.toggle("with-line", scenes.length > 1);
    this.#marks = {
      cells: shown?.cells ?? [],
      step: Math.min(shown?.after ?? 0, scenes.length - 1),
    };
    this.#line.load(scenes, this.#marks.step);
    this.#mark();
  }

  #mark() {
    const { cells, step } = this.#marks;
    this.#view.picture.highlight(this.#line.step === step ? cells : []);
  }

  /** @param {string} text */
  #sceneOf(text) {
    return { position: this.#rules.parsePosition(text), yourMove: true };
  }

  /** @param {Scene} scene */
  #draw(scene) {
    this.#scene = scene;
    this.#notation.value = this.read().position;
    this.show(null);
  }

  /** @param {Scene} scene */
  #edit(scene) {
    this.#draw(scene);
    this.#changed();
  }

  /** Further along a line, a press would change a cell that is not as it looks. @param {string} cell */
  #press(cell) {
    if (this.#line.step) this.#line.go(0);
    else this.#setUp?.press(cell);
  }

  /** @param {HTMLElement} form @param {SolverClient} solver It reads what people really type. */
  #listenToNotation(form, solver) {
    const field = this.#notation;
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.#parts.isWellFormed(field.value)
        ? field.value
        : await solver.read(field.value);
      if (text === null) return;
      this.#edit(this.#sceneOf(text));
      returnToBoard();
    });
    field.addEventListener("input", (event) => {
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      if (isPasted && this.#parts.isWellFormed(field.value)) this.#edit(this.#sceneOf(field.value));
    });
    const copy = onAction(form, "copy-position", async () => {
      if (!(await share(this.read().position))) return;
      announce(phrase("The position is copied."));
      const label = find(copy, "span");
      label.textContent = phraseIn("button", "Copied");
      setTimeout(() => (label.textContent = phraseIn("button", "Copy")), COPIED_MS);
    });
  }
}
