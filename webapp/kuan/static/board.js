/** A Kuan puzzle in the shell: the player's moves, the defender's replies, and the review. */

import { announce } from "../../static/js/announcer.js";
import { find, onAction } from "../../static/js/dom.js";
import { recall, remember } from "../../static/js/visit.js";
import { Line } from "./line.js";
import { Picker } from "./picker.js";
import { COLOURS, parseCell, START } from "./rules.js";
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
  #startAgain;
  /** @type {Scene[]} The moves that the server has accepted, and its replies. */
  #scenes = [];
  /** @type {Scene | undefined} The player's last move, if it won the game. */
  #winning;
  /** Rises when the game is put back or ended, which drops a move still being judged. */
  #epoch = 0;
  /** The last move and the answer to it, being acted out. @type {Promise<unknown>} */
  #acting = Promise.resolve();
  /** Whether a mistake has been seen through to its end, so that any cell puts the board back. */
  #isRefuted = false;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#start = openingScene(host.puzzle.position);
    this.#table = new Table(find(host.root, ".kuan-table"), this.#start);
    this.#line = new Line(find(host.root, ".kuan-line"), this.#table);
    this.#picker = new Picker(this.#table, {
      move: (move) => (this.#acting = this.#play(move)),
      say: host.say,
      picked: (colour) => remember({ colour }),
      pressWhileClosed: () => this.#isRefuted && this.#goBackTo(this.#scenes),
    });
    this.#tryAgain = onAction(host.root, "try-again", () => this.#goBackTo(this.#scenes));
    this.#startAgain = onAction(host.root, "start-again", () => this.#goBackTo([this.#start]));
  }

  /** @param {unknown} state The moves so far. The player's last may not have been judged. */
  restore(state) {
    const opening = !this.#scenes.length;
    const picked = COLOURS.find((colour) => colour === recall("colour"));
    this.#scenes = scenesOf(this.#start, Array.isArray(state) ? state : []);
    const last = this.#now.yourMove ? undefined : this.#scenes.pop();
    this.#resume();
    const colour = picked ?? this.#scenes.at(-2)?.turn?.move.colour;
    if (colour) this.#picker.pick(colour);
    this.#winning = last?.turn?.win ? last : undefined;
    // Later calls mirror another tab, which is having its own move judged.
    if (!opening || !last?.turn) return;
    const [epoch, { move }] = [this.#epoch, last.turn];
    // The shell may be about to say that the puzzle is over.
    queueMicrotask(() => epoch === this.#epoch && (this.#acting = this.#play(move)));
  }

  attempt() {
    return { moves: movesOf(this.#scenes) };
  }

  async whenStill() {
    let acting;
    while (acting !== this.#acting) await (acting = this.#acting);
  }

  /** @param {Note} note */
  showHint(note) {
    if (!this.#tryAgain.hidden) this.#resume();
    const named = COLOURS.find((colour) => note.text.includes(`Play a ${colour} stone`));
    if (named) this.#picker.pick(named);
    this.#table.highlight(note.cells.map(parseCell));
  }

  finish() {
    this.#epoch += 1;
    this.#picker.open = false;
    this.#withdrawRetry();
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

  /** @param {Scene[]} scenes */
  #goBackTo(scenes) {
    this.#scenes = scenes;
    this.#picker.focus();
    this.#resume();
    this.#host.save(movesOf(scenes));
    this.#host.say("");
  }

  #withdrawRetry() {
    this.#tryAgain.hidden = this.#startAgain.hidden = true;
    this.#isRefuted = false;
  }

  #resume() {
    this.#epoch += 1;
    this.#table.show(this.#now);
    this.#table.highlight([]);
    this.#picker.open = true;
    this.#withdrawRetry();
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
      await this.#defend(scenesOf(scene, [judgement.reply]));
    } else {
      await this.#refuse(scene, judgement);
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
    const epoch = this.#epoch;
    this.#host.save(movesOf(this.#scenes));
    this.#tryAgain.hidden = false;
    // Saved moves that the server will not accept would otherwise block the puzzle for good.
    this.#startAgain.hidden = judgement !== null || this.#scenes.length === 1;
    if (judgement) {
      this.#host.say(judgement.reason ?? "", judgement.verdict === "slow" ? "warn" : "bad");
    }
    const [, ...refutation] = scenesOf(scene, judgement?.refutation ?? []);
    for (const next of refutation) {
      if (!(await this.#table.pause()) || !(await this.#table.act(this.#table.scene, next))) return;
    }
    // With nothing to act out, a hasty third tap would take the message away unread.
    if (!refutation.length) await this.#table.pause();
    if (epoch !== this.#epoch) return;
    this.#isRefuted = true;
    announce("Press any cell to try again.");
  }
}
