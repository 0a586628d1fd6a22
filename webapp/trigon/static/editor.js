/** Trigon's editor: a play area on the whole board, whose laid pieces are a draft's given ones. */

import { announce } from "../../static/js/announcer.js";
import { find } from "../../static/js/dom.js";
import { joined, phrase } from "../../static/js/phrases.js";
import { DraftHand, tallyOf } from "./draft-hand.js";
import { DraftTools } from "./draft-tools.js";
import { DraftView } from "./draft-view.js";
import { freeCells, readDraft, withGiven, without, writeDraft } from "./draft.js";
import { parseCells } from "./geometry.js";
import { addMorePieces } from "./more-pieces.js";
import { cellsOf } from "./pieces.js";
import { PlayArea } from "./play-area.js";
import { PlayState } from "./play-state.js";
import { addRulers } from "./rulers.js";
import { layingFaults } from "./rules.js";

/** @import { Draft } from "./draft.js" */
/** @import { Cell } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Judge } from "./rules.js" */

/** @type {{cells: Cell[], pieces: Piece[]}} */
const NOTHING = { cells: [], pieces: [] };

/** An outline that differs by more cells is another draft's. */
const MOST_IN_AN_EDIT = 24;

/** The tray holds the whole box, of which only some pieces are in hand. */
class SettersState extends PlayState {
  /** @type {readonly Piece[]} */
  dealt = [];

  /** @override */
  get inHand() {
    return without(this.dealt, this.laid);
  }

  /** The page has the one history, of every kind of edit. @override */
  undo() {
    find(document, '[data-action="undo-edit"]').click();
  }

  /** @override */
  redo() {
    find(document, '[data-action="redo-edit"]').click();
  }
}

export class Editor {
  blank = { board: "", hand: [] };
  /** @type {Draft} */
  draft = {
    board: new Set(),
    starts: new Set(),
    cover: new Set(),
    given: [],
    hand: [],
    isTiling: false,
    picture: "",
  };
  #shown = NOTHING;
  #changed;
  #view;
  #tools;

  /** @param {HTMLElement} page @param {() => void} changed */
  constructor(page, changed) {
    const root = find(page, ".trigon");
    /** @type {Judge} */
    const judge = (problem, laid) => layingFaults({ ...problem, board: this.draft.board }, laid);
    const moved = () => this.edit(withGiven(this.draft, this.playArea.state.laid));
    this.#changed = changed;
    this.example = JSON.parse(root.dataset.example ?? "");
    this.playArea = new PlayArea(root, judge, moved, SettersState);
    this.wholeBoard = this.playArea.problem.board;
    addRulers(this.playArea);
    addMorePieces(this.playArea);
    this.hand = new DraftHand(this);
    this.#view = new DraftView(this.playArea);
    this.#tools = new DraftTools(this);
  }

  get tally() {
    return tallyOf(this.draft);
  }

  /** Why no hand could be laid, if something is in the way of any. */
  get obstacle() {
    const [fault] = this.playArea.faults;
    if (fault) return joined(phrase("Mend this first."), fault.message);
    if (!this.draft.board.size) return phrase("Tap or drag on the grid to draw an outline.");
    return freeCells(this.draft).length ? null : phrase("The given pieces leave no cell free.");
  }

  lack() {
    if (this.obstacle || this.draft.hand.length) return this.obstacle;
    return phrase("Press Deal for a hand that fits, or choose its pieces under Hand.");
  }

  read() {
    return writeDraft(this.draft, this.wholeBoard);
  }

  /** @param {unknown} fields */
  load(fields) {
    const draft = readDraft(fields, this.playArea.shapes, this.wholeBoard);
    const before = this.draft.board;
    const differing = [...this.wholeBoard].filter(
      (cell) => before.has(cell) !== draft.board.has(cell),
    );
    // Undo and repairs change a few cells, and must not throw the setter's view away.
    const isAnother = differing.length > MOST_IN_AN_EDIT || !draft.board.size;
    if (isAnother) this.#view.frame(draft);
    this.preview(draft);
    if (!isAnother) this.playArea.board.reveal(differing);
  }

  /** @param {{cells?: readonly string[], moves?: readonly string[]} | null} shown */
  show(shown) {
    const { board, shapes } = this.playArea;
    const pieces = without(shapes.readMoves(shown?.moves ?? []), this.draft.given);
    this.#shown = { cells: parseCells(shown?.cells ?? []), pieces };
    this.render();
    board.reveal([...this.#shown.cells, ...cellsOf(pieces)]);
  }

  /** @param {Draft} draft */
  edit(draft) {
    this.preview(draft);
    this.#changed();
  }

  /** Show a draft without telling the page, as in the middle of a stroke. @param {Draft} draft */
  preview(draft) {
    this.draft = draft;
    this.#shown = NOTHING;
    this.say("");
    this.render();
  }

  /** Why an edit was refused, or what else it changed. @param {string} note */
  say(note) {
    find(this.playArea.root, ".edit-note").textContent = note;
    announce(note);
  }

  /** After drawing, the outline may have outgrown the view, or be small in it. */
  fitOutline() {
    if (!this.#view.hasFramed(this.draft)) this.#view.frame(this.draft);
  }

  render() {
    const { draft, wholeBoard } = this;
    const { problem, brush } = this.playArea;
    const state = /** @type {SettersState} */ (this.playArea.state);
    // Pieces snap to the outline, while a brush and its cursor have the whole board.
    problem.board = brush || !draft.board.size ? wholeBoard : draft.board;
    problem.starts = draft.starts;
    problem.cover = draft.cover;
    state.dealt = draft.hand;
    this.#view.draw(draft, this.#shown);
    this.#view.limit(draft, this.#tools.isDrawing);
    this.#tools.render();
    if (state.laid === draft.given) state.choose(state.chosen);
    else state.load(draft.given);
  }
}
