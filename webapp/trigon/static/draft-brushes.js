/** Drawing a draft's outline, and marking its stars. */

import { announce } from "../../static/js/announcer.js";
import { joined, phrase } from "../../static/js/phrases.js";
import { starsOf, withCell, withStar } from "./draft.js";
import { SIDE, nameOf, neighbours } from "./geometry.js";
import { passingOver } from "./paint.js";
import { regions } from "./regions.js";

/** @import { Draft } from "./draft.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Cell } from "./geometry.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Painter } from "./paint.js" */

/**
 * @typedef {object} Marking Something that a cell has or lacks.
 * @property {(draft: Draft, cell: Cell) => boolean} has
 * @property {(draft: Draft, cell: Cell, isOn: boolean) => {draft: Draft, note?: string}} set
 *   The same draft if it is refused. A note says why, or what else has changed.
 * @property {(cell: string, isOn: boolean) => string} describe
 */

/** All of a cell but its tips, so that a stroke along a row leaves no gaps. */
const REACH = 0.5 * SIDE;

/** @type {(draft: Draft, cell: Cell) => boolean} */
const isUnderGiven = ({ given }, cell) => given.some(({ cells }) => cells.includes(cell));

/** The gaps that do not reach the edge of the board. @type {(draft: Draft, wholeBoard: Set<Cell>) => Cell[]} */
function enclosed({ board }, wholeBoard) {
  const gaps = regions([...wholeBoard].filter((cell) => !board.has(cell)));
  return gaps.filter((gap) => gap.flatMap(neighbours).every((cell) => wholeBoard.has(cell))).flat();
}

/** With whatever a stroke has gone round. @type {(before: Draft, after: Draft, wholeBoard: Set<Cell>) => Draft} */
function withLoopsFilled(before, after, wholeBoard) {
  const holes = new Set(enclosed(before, wholeBoard));
  const ringed = enclosed(after, wholeBoard).filter((cell) => !holes.has(cell));
  return ringed.reduce((draft, cell) => withCell(draft, cell, true), after);
}

/** @type {Marking} */
export const OUTLINE = {
  has: (draft, cell) => draft.board.has(cell),
  set(draft, cell, isOn) {
    if (!isOn && isUnderGiven(draft, cell)) {
      return { draft, note: phrase("A cell stays while a given piece lies on it.") };
    }
    const note = starsOf(draft).has(cell) ? phrase("The star has gone with its cell.") : "";
    return { draft: withCell(draft, cell, isOn), note };
  },
  describe: (cell, isOn) =>
    isOn ? phrase("{cell} added.", { cell }) : phrase("{cell} removed.", { cell }),
};

/** @type {Marking} */
export const STARS = {
  has: (draft, cell) => starsOf(draft).has(cell),
  set(draft, cell, isOn) {
    if (isOn && (!draft.board.has(cell) || isUnderGiven(draft, cell))) {
      return { draft, note: phrase("A star goes on a free cell of the outline.") };
    }
    const note = draft.isTiling ? phrase("Now only the stars need be covered.") : "";
    return { draft: withStar(draft, cell, isOn), note };
  },
  describe: (cell, isOn) =>
    isOn ? phrase("Star on {cell}.", { cell }) : phrase("No star on {cell}.", { cell }),
};

/** @implements {Painter} */
export class DraftBrush {
  letsPageScroll = true;
  #editor;
  #marking;

  /** @param {Editor} editor @param {Marking} marking */
  constructor(editor, marking) {
    this.#editor = editor;
    this.#marking = marking;
  }

  /** @param {Cell} cell */
  dab(cell) {
    const [editor, marking] = [this.#editor, this.#marking];
    if (!editor.wholeBoard.has(cell)) return editor.say(phrase("Edge of the board."));
    const isOn = !marking.has(editor.draft, cell);
    const { draft, note = "" } = marking.set(editor.draft, cell, isOn);
    editor.playArea.board.showCursor(cell);
    if (draft !== editor.draft) {
      editor.edit(draft);
      announce(joined(marking.describe(nameOf(cell), isOn), editor.tally));
    }
    editor.say(note);
  }

  /** The first cell decides whether it adds or removes. It is one edit. @returns {Gesture} */
  stroke() {
    const [editor, marking] = [this.#editor, this.#marking];
    const before = editor.draft;
    /** @type {boolean | undefined} */
    let isOn;
    let lastNote = "";
    return {
      move: passingOver(editor.playArea.board.viewport, REACH, (cell) => {
        isOn ??= !marking.has(before, cell);
        if (!editor.wholeBoard.has(cell) || marking.has(editor.draft, cell) === isOn) return;
        const { draft, note } = marking.set(editor.draft, cell, isOn);
        lastNote = note || lastNote;
        editor.playArea.board.showCursor(cell);
        if (draft !== editor.draft) editor.preview(draft);
      }),
      end: () => {
        const { draft, wholeBoard } = editor;
        if (draft !== before)
          editor.edit(isOn ? withLoopsFilled(before, draft, wholeBoard) : draft);
        editor.say(lastNote);
      },
      cancel: () => editor.draft !== before && editor.preview(before),
    };
  }
}
