/** The editor's four tools, and the controls that go with each. */

import { enable, find, findAll, onAction } from "../../static/js/dom.js";
import { DraftBrush, OUTLINE, STARS } from "./draft-brushes.js";
import { asTiling } from "./draft.js";
import { cellAt } from "./geometry.js";
import { spotOf } from "./gestures.js";

/** @import { Editor } from "./editor.js" */

const DOUBLE_TAP_MS = 350;

export class DraftTools {
  #editor;
  #tool = "";
  #brushes;
  #tiling;
  #starts;

  /** @param {Editor} editor */
  constructor(editor) {
    const { playArea } = editor;
    const { root, state, problem } = playArea;
    const standardStarts = problem.starts;
    this.#editor = editor;
    this.#brushes = new Map([
      ["outline", new DraftBrush(editor, OUTLINE)],
      ["stars", new DraftBrush(editor, STARS)],
    ]);
    this.#tiling = find(root, '[name="tiling"]', HTMLInputElement);
    this.#starts = find(root, '[name="starts"]', HTMLInputElement);
    this.#tiling.addEventListener("change", () =>
      editor.edit(asTiling(editor.draft, this.#tiling.checked)),
    );
    this.#starts.addEventListener("change", () =>
      editor.edit({ ...editor.draft, starts: this.#starts.checked ? standardStarts : new Set() }),
    );
    for (const button of findAll(root, "[data-tool]")) {
      button.addEventListener("click", () => {
        const wasDrawing = this.isDrawing;
        this.#take(button.dataset.tool ?? "");
        if (wasDrawing && !this.isDrawing) editor.fitOutline();
        editor.say("");
        editor.render();
        if (this.#tool === "hand") find(root, ".tray-row").scrollIntoView({ block: "nearest" });
      });
    }
    const remove = onAction(root, "remove-given", () => state.takeBack());
    state.listen(() => enable(remove, state.isChosenLaid));
    playArea.onLockedTap = (cell) => {
      const piece = state.pieceAt(cell);
      if (piece) editor.hand.toggle(piece);
    };
    this.#ignoreSecondTaps();
    this.#take("outline");
  }

  get isDrawing() {
    return this.#tool === "outline";
  }

  render() {
    const { isTiling, starts } = this.#editor.draft;
    this.#tiling.checked = isTiling;
    this.#starts.checked = starts.size > 0;
    // Few drafts have starts, so the choice appears with the first that does.
    if (starts.size) this.#starts.closest("label")?.removeAttribute("hidden");
  }

  /** @param {string} tool */
  #take(tool) {
    const { playArea } = this.#editor;
    const { root, state } = playArea;
    this.#tool = tool;
    playArea.brush = this.#brushes.get(tool) ?? null;
    // While the hand is chosen, a press on a piece deals it and must not pick it up.
    state.locked = tool === "hand";
    root.classList.toggle("drawing", playArea.brush !== null);
    for (const button of findAll(root, "[data-tool]")) {
      button.setAttribute("aria-pressed", String(button.dataset.tool === tool));
    }
    for (const part of findAll(root, "[data-for]")) {
      part.hidden = !part.dataset.for?.split(" ").includes(tool);
    }
    state.choose(null);
  }

  /** The second half of a double tap would undo the first, or turn the piece that it laid. */
  #ignoreSecondTaps() {
    const { element, viewport } = this.#editor.playArea.board;
    const cellUnder = (/** @type {MouseEvent} */ event) => cellAt(viewport.spotAt(spotOf(event)));
    let last = { cell: 0, time: -Infinity };
    let isSecond = false;
    const ignore = (/** @type {Event} */ event) => isSecond && event.stopPropagation();
    const pressed = (/** @type {PointerEvent} */ press) => {
      isSecond = cellUnder(press) === last.cell && press.timeStamp - last.time < DOUBLE_TAP_MS;
      ignore(press);
    };
    const clicked = (/** @type {MouseEvent} */ click) => {
      ignore(click);
      [last, isSecond] = [{ cell: cellUnder(click), time: click.timeStamp }, false];
    };
    element.addEventListener("pointerdown", pressed, { capture: true });
    element.addEventListener("click", clicked, { capture: true });
  }
}
