/** Setting a position up by hand: who is to move, and the rest by the game's own editor. */

import { find, findAll } from "../../static/js/dom.js";

/** @import { AnalysisParts, Scene } from "./contract.js" */
/** @import { SceneView } from "./scene-view.js" */

export class SetUp {
  #panel;
  #view;
  #changed;

  /**
   * @param {HTMLElement} panel
   * @param {SceneView} view
   * @param {NonNullable<AnalysisParts["createEditor"]>} createEditor
   * @param {() => void} changed
   */
  constructor(panel, view, createEditor, changed) {
    this.#panel = panel;
    this.#view = view;
    this.#changed = changed;
    this.editor = createEditor(panel, this);
    for (const choice of findAll(panel, '[name="turn"]')) {
      choice.addEventListener("change", () => {
        const { position, yourMove } = this.scene;
        this.show({ position: this.editor.withOtherMover(position), yourMove: !yourMove });
      });
    }
  }

  get scene() {
    return this.#view.scene;
  }

  /** @param {Scene} scene */
  show({ position, yourMove }) {
    this.#view.show({ position, yourMove });
    const turn = yourMove ? "you" : "opponent";
    find(this.#panel, `[name="turn"][value="${turn}"]`, HTMLInputElement).checked = true;
    this.#changed();
  }
}
