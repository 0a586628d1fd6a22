/** Setting a position up by hand: who is to move, and the rest by the game's own editor. */

import { find, findAll, onAction } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { leaveBehind } from "../../static/js/visit.js";
import { isSameScene } from "./address.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { AnalysisParts, Draft } from "./analysis-contract.js" */
/** @import { Rules, Scene } from "./contract.js" */
/** @import { SceneView } from "./scene-view.js" */

/**
 * @typedef {object} Surroundings
 * @property {Rules} rules
 * @property {SceneView} view
 * @property {Status} status
 * @property {() => void} changed
 * @property {(text: string) => void} read
 */

/** @implements {Draft} */
export class SetUp {
  #panel;
  #around;

  /**
   * @param {HTMLElement} panel
   * @param {NonNullable<AnalysisParts["createEditor"]>} createEditor
   * @param {Surroundings} around
   */
  constructor(panel, createEditor, around) {
    this.#panel = panel;
    this.#around = around;
    this.read = around.read;
    this.editor = createEditor(panel, this);
    for (const choice of findAll(panel, '[name="turn"]')) {
      choice.addEventListener("change", () => {
        const { position, yourMove } = this.scene;
        this.show({ position: this.editor.withOtherMover(position), yourMove: !yourMove });
      });
    }
    onAction(panel, "clear", () => this.startFrom(this.editor.empty, this.editor.cleared));
  }

  get scene() {
    return this.#around.view.scene;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.draw(scene);
    this.#around.changed();
  }

  /** Leaving the page's text and address as they are. @param {Scene} scene */
  draw({ position, yourMove }) {
    this.#around.view.show({ position, yourMove });
    const turn = yourMove ? "you" : "opponent";
    find(this.#panel, `[name="turn"][value="${turn}"]`, HTMLInputElement).checked = true;
    this.editor.refresh?.(this.scene);
  }

  /** @param {unknown} position @param {string} news */
  startFrom(position, news) {
    const scene = { position, yourMove: true };
    if (isSameScene(this.#around.rules, this.scene, scene)) return;
    leaveBehind();
    showBoard();
    this.show(scene);
    this.#around.status.say(news);
  }

  /** @param {string} text */
  refuse(text) {
    this.#around.status.say(text, "warn");
  }
}
