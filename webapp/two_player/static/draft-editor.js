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
/** @import { AnalysisParts, Draft as Board, Task } from "./analysis-contract.js" */
/** @import { Scene, TwoPlayerGame } from "./contract.js" */
/** @typedef {(form: HTMLElement, draft: Board<any>) => Task<any>} CreateTask */

const COPIED_MS = 1500;

/**
 * @param {TwoPlayerGame<any, any>} game
 * @param {AnalysisParts<any>} parts
 * @param {CreateTask} [createTask] Its fields are in the template's `editor` block.
 */
export function startTwoPlayerComposing(game, parts, createTask) {
  startComposing(
    (root, changed, status) => new DraftEditor(game, parts, { root, changed, status }, createTask),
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
  #task;
  #solver;
  /** The cells to highlight, and at which step of the line. */
  #marks = { cells: /** @type {string[]} */ ([]), step: 0 };
  /** The draft, whatever the board shows. @type {Scene} */
  #scene;

  /**
   * @param {TwoPlayerGame} game
   * @param {AnalysisParts} parts
   * @param {{ root: HTMLElement, changed: () => void, status: Status }} page
   * @param {CreateTask} [createTask]
   */
  constructor(game, parts, { root, changed, status }, createTask) {
    this.#rules = game.rules;
    this.#parts = parts;
    this.#changed = changed;
    this.#solver = new SolverClient(root.dataset.game ?? "", game.rules, parts, status);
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
    /** @type {Board} */
    const board = {
      get scene() {
        return present();
      },
      show: (scene) => this.#edit(scene),
      startFrom: (position, news) => {
        this.#edit({ position, yourMove: true });
        returnToBoard();
        announce(news);
      },
      read: (text) => this.#readNotation(text),
      refuse: (text) => status.say(text, "warn"),
    };
    this.#setUp = parts.createEditor?.(form, board);
    this.#task = createTask?.(form, board);
    const help = this.#setUp?.help ?? phrase("Type a position, with the solver to move.");
    find(root, ".editing-help").textContent = help;
    this.#listenToNotation(form);
  }

  get blank() {
    if (!this.#setUp) return this.example;
    return { ...this.read(), position: this.#rules.formatPosition(this.#setUp.empty) };
  }

  read() {
    return { position: this.#rules.formatPosition(this.#scene.position), ...this.#task?.read() };
  }

  /** @param {Draft} draft */
  load(draft) {
    const { position } = draft;
    if (typeof position !== "string" || !this.#parts.isWellFormed(position))
      throw new Error("This is no position");
    const scene = this.#sceneOf(position);
    this.#task?.load(draft, scene.position);
    this.#draw(scene);
  }

  lack() {
    const isBlank = this.#setUp && this.read().position === this.blank.position;
    if (!isBlank) return this.#task?.fault ?? null;
    return this.#task?.lack ?? phrase("Set up a position in which you are to move and win.");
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
    this.#table.classList.toggle("along-line", this.#line.step > 0);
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
    this.#setUp?.refresh?.(scene);
  }

  /** @param {Scene} scene */
  #edit(scene) {
    this.#task?.suit(scene.position);
    this.#draw(scene);
    this.#changed();
  }

  /** Further along a line, a press would change a cell that is not as it looks. @param {string} cell */
  #press(cell) {
    if (this.#line.step) this.#line.go(0);
    else this.#setUp?.press(cell);
  }

  /** The server reads what people really type. @param {string} typed */
  async #readNotation(typed) {
    this.#notation.value = typed;
    const text = this.#parts.isWellFormed(typed) ? typed : await this.#solver.read(typed);
    if (text === null) return;
    this.#edit(this.#sceneOf(text));
    returnToBoard();
  }

  /** @param {HTMLElement} form */
  #listenToNotation(form) {
    const field = this.#notation;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#readNotation(field.value);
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
