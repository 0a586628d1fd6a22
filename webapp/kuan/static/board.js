/** A Kuan puzzle in the shell: the player's moves, the defender's replies, and the review. */

import { announce } from "../../static/js/announcer.js";
import { find, onAction } from "../../static/js/dom.js";
import { Line } from "./line.js";
import { Picker } from "./picker.js";
import { parseCell, START } from "./rules.js";
import { movesOf, openingScene, sceneAfter, scenesOf } from "./scenes.js";
import { Table } from "./table.js";

/** @import { Board, Host, Judgement, Note, Outcome, PuzzleRecord } from "../../static/js/contract.js" */
/** @import { Move } from "./rules.js" */
/** @import { Scene } from "./scenes.js" */

/** @implements {Board} */
export class KuanBoard {
  #host;
  #start;
  #table;
  #picker;
  #line;
  #tryAgain;
  /** @type {Scene[]} The moves that the server has accepted, and its replies. */
  #scenes = [];
  /** @type {Scene | undefined} The player's last move, if it won the game. */
  #winning;
  /** Rises when the game is put back or ended, which drops a move still being judged. */
  #epoch = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#start = openingScene(host.puzzle.position);
    this.#table = new Table(find(host.root, ".kuan-table"), this.#start);
    this.#line = new Line(find(host.root, ".kuan-line"), this.#table);
    this.#picker = new Picker(this.#table, {
      move: (move) => this.#play(move),
      say: host.say,
      pressWhileClosed: () => this.#tryAgain.hidden || this.#tryAgain.click(),
    });
    this.#tryAgain = onAction(host.root, "try-again", () => {
      this.#picker.focus();
      this.#resume();
      host.say("");
    });
  }

  /** @param {unknown} state The moves so far. The player's last may not have been judged. */
  restore(state) {
    const opening = !this.#scenes.length;
    this.#scenes = scenesOf(this.#start, Array.isArray(state) ? state : []);
    const last = this.#now.yourMove ? undefined : this.#scenes.pop();
    this.#resume();
    this.#winning = last?.turn?.win ? last : undefined;
    // Later calls mirror another tab, which is having its own move judged.
    if (!opening || !last?.turn) return;
    const [epoch, { move }] = [this.#epoch, last.turn];
    // The shell may be about to say that the puzzle is over.
    queueMicrotask(() => epoch === this.#epoch && this.#play(move));
  }

  attempt() {
    return { moves: movesOf(this.#scenes) };
  }

  /** @param {Note} note */
  showHint(note) {
    if (!this.#tryAgain.hidden) this.#resume();
    this.#table.highlight(note.cells.map(parseCell));
  }

  finish() {
    this.#epoch += 1;
    this.#picker.open = false;
    this.#tryAgain.hidden = true;
    this.#table.highlight([]);
    find(this.#host.root, ".kuan-progress").hidden = true;
    find(this.#host.root, ".kuan-review").hidden = false;
    if (this.#winning) this.#scenes.push(this.#winning);
    this.#line.load(this.#scenes, this.#scenes.length - 1);
  }

  /**
   * @param {PuzzleRecord} record
   * @param {Outcome} outcome
   */
  review(record, outcome) {
    const solution = scenesOf(this.#start, record.solution);
    const opening = { position: START, yourMove: record.history.length % 2 === 0 };
    onAction(this.#host.root, "replay-solution", () => this.#replay(solution));
    onAction(this.#host.root, "replay-history", () =>
      this.#replay(scenesOf(opening, record.history)),
    );
    if (outcome === "revealed") this.#replay(solution);
  }

  /** @param {Note} note */
  showNote(note) {
    this.#replay(scenesOf(this.#start, note.moves));
    this.#table.highlight(note.cells.map(parseCell));
  }

  get #now() {
    return this.#scenes[this.#scenes.length - 1];
  }

  /** @param {Scene[]} scenes */
  #replay(scenes) {
    this.#table.highlight([]);
    this.#line.load(scenes, 0);
    this.#line.playOut();
  }

  #resume() {
    this.#epoch += 1;
    this.#table.show(this.#now);
    this.#table.highlight([]);
    this.#picker.open = true;
    this.#tryAgain.hidden = true;
    const move = (this.#scenes.length + 1) / 2;
    find(this.#host.root, ".move-number").textContent = String(move);
  }

  /** @param {Move} move */
  async #play(move) {
    const epoch = this.#epoch;
    const scene = sceneAfter(this.#now, move);
    const moves = movesOf([...this.#scenes, scene]);
    this.#picker.open = false;
    this.#host.save(moves);
    this.#host.say("");
    this.#table.highlight([]);
    const [judgement] = await Promise.all([
      this.#host.judge({ moves }).then((answer) => {
        // Saved at once, so that a reload does not count the same mistake again.
        if (answer?.verdict === "wrong") this.#host.save(movesOf(this.#scenes));
        return answer;
      }),
      this.#table.act(this.#now, scene),
    ]);
    if (epoch !== this.#epoch) return;
    if (judgement?.verdict === "solved") {
      this.#winning = scene;
      this.#host.solved();
    } else if (judgement?.verdict === "continue") {
      this.#defend(scenesOf(scene, [judgement.reply]));
    } else {
      this.#refuse(scene, judgement);
    }
  }

  /** @param {Scene[]} scenes After the player's move, and after the reply. */
  async #defend([scene, reply]) {
    const epoch = this.#epoch;
    this.#scenes.push(scene, reply);
    this.#host.save(movesOf(this.#scenes));
    if (!(await this.#table.act(scene, reply)) || epoch !== this.#epoch) return;
    this.#resume();
    this.#host.say(`Right! Your opponent answered ${movesOf([scene, reply])}. Your move.`, "good");
  }

  /**
   * @param {Scene} scene
   * @param {Judgement | null} judgement Null if the server refused the request, and has said why.
   */
  async #refuse(scene, judgement) {
    // Saved moves that the server will not accept would otherwise block the puzzle for good.
    if (!judgement) this.#scenes = [this.#start];
    this.#host.save(movesOf(this.#scenes));
    this.#tryAgain.hidden = false;
    if (!judgement) return;
    this.#host.say(judgement.reason ?? "", judgement.verdict === "slow" ? "warn" : "bad");
    announce("Press any cell to try again.");
    const [, ...refutation] = scenesOf(scene, judgement.refutation ?? []);
    for (const next of refutation) {
      if (!(await this.#table.pause()) || !(await this.#table.act(this.#table.scene, next))) return;
    }
  }
}
