/** A Trigon puzzle, as the puzzle shell sees it. */

import { find } from "../../static/js/dom.js";
import { startPuzzle } from "../../static/js/puzzle.js";
import { Bench } from "./bench.js";
import { parseCells } from "./geometry.js";
import { LESSONS } from "./lessons.js";
import { cellsOf, inOrder, layoutOf, written } from "./pieces.js";
import { faultsToShow, layingFaults } from "./rules.js";
import { SavedSteps } from "./undo.js";

/** @import { Board, Host, Note, Outcome, PuzzleRecord } from "../../static/js/contract.js" */
/** @import { Fault } from "./rules.js" */

/** @implements {Board} */
class TrigonBoard {
  #host;
  #bench;
  /** Layouts, so that going back to a wrong one is not a second mistake. */
  #seen = new Set();
  /** The last hint's marks, which come back with the layout that they were for. */
  #hinted = { layout: "", marks: {} };

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#bench = new Bench(find(host.root, ".trigon"), faultsToShow, (found) =>
      this.#moved(found),
    );
    this.#bench.steps = new SavedSteps(host.puzzle.id, this.#bench.shapes);
  }

  /** @param {unknown} state */
  restore(state) {
    const bench = this.#bench;
    bench.restore(state);
    bench.point();
    for (const laid of bench.table.history.steps) this.#seen.add(layoutOf(laid));
    // The answer may never have reached the server. If it did, the shell is about to finish.
    queueMicrotask(() => {
      if (!bench.table.locked) this.#judge(bench.faults);
    });
  }

  /** In one order, so that the same layout gets the same hints however it came about. */
  attempt() {
    return { pieces: written(inOrder(this.#bench.table.laid)) };
  }

  /** @param {Note} note */
  showHint(note) {
    const pieces = this.#bench.shapes.readMoves(note.moves);
    const marks = { text: note.text, cells: pieces.length ? [] : parseCells(note.cells), pieces };
    this.#hinted = { layout: layoutOf(this.#bench.table.laid), marks };
    this.#bench.point(marks);
    if (pieces.length) this.#bench.propose(pieces[0]);
  }

  finish() {
    this.#bench.steps?.forget();
    this.#bench.point();
    this.#bench.table.lock();
    this.#bench.board.viewport.reset();
  }

  /** @param {PuzzleRecord} record @param {Outcome} outcome */
  review(record, outcome) {
    const { table, shapes } = this.#bench;
    if (outcome === "revealed" || table.inHand.length) table.load(shapes.read(record.solution));
  }

  /** @param {Note} note @param {Note[]} earlier */
  showNote(note, earlier) {
    const { root, table, shapes } = this.#bench;
    root.classList.remove("solved");
    table.load(shapes.readMoves([...earlier, note].flatMap(({ moves }) => moves)));
    const laidNow = cellsOf(shapes.readMoves(note.moves));
    this.#bench.point({
      text: note.text,
      cells: note.cells.length ? parseCells(note.cells) : laidNow,
    });
  }

  /** @param {Fault[]} found */
  #moved(found) {
    const { table, problem } = this.#bench;
    this.#host.save(written(table.laid));
    const layout = layoutOf(table.laid);
    // A hint stays up while the player wrestles a piece into place.
    if (layout === this.#hinted.layout) this.#bench.point(this.#hinted.marks);
    else if (!found.length) this.#bench.point();
    const isWrong = found.length > 0 && !layingFaults(problem, table.laid).length;
    if (isWrong && !this.#seen.has(layout)) this.#host.mistake();
    this.#seen.add(layout);
    this.#host.say("");
    this.#judge(found);
  }

  /** @param {Fault[]} found */
  async #judge(found) {
    const { board, table, root } = this.#bench;
    const { laid } = table;
    if (found.length) return this.#host.say(found[0].message, "bad");
    if (table.inHand.length) return;
    const judgement = await this.#host.judge(this.attempt());
    if (judgement?.verdict === "solved") {
      table.load(laid);
      root.classList.add("solved");
      this.#host.save(written(laid));
      this.#host.solved();
    } else if (judgement && laid === table.laid) {
      this.#host.say(judgement.reason ?? "That is not the solution.", "bad");
      board.showFaults([{ cells: parseCells(judgement.cells ?? []) }]);
    }
  }
}

startPuzzle({ createBoard: (host) => new TrigonBoard(host), lessons: LESSONS });
