/** The analysis page's game: moves made for both sides with their values, or against the solver. */

import { find, onAction } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { joined, phrase } from "../../static/js/phrases.js";
import { leaveBehind } from "../../static/js/visit.js";
import { LineViewer } from "./line-viewer.js";
import { SceneView } from "./scene-view.js";
import { sceneAfter, textsOf, yourResult } from "./scenes.js";
import { chipFor, describeBest, listMoves } from "./values.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { AnalysisParts, Scene, Turn, TwoPlayerGame, Values } from "./contract.js" */
/** @import { SolverClient } from "./solver-client.js" */

/**
 * @typedef {object} Surroundings
 * @property {HTMLElement} page Its `data-mode` says who moves for the opponent.
 * @property {Status} status
 * @property {SolverClient} solver
 * @property {() => void} changed
 * @property {(cell: string) => void} pressWhileClosed
 */

const TONES = /** @type {const} */ ({ win: "good", loss: "bad", draw: "warn" });

export class AnalysisBoard {
  #rules;
  #parts;
  #page;
  #status;
  #solver;
  #changed;

  /**
   * @param {TwoPlayerGame} game
   * @param {AnalysisParts} parts
   * @param {Scene} scene
   * @param {Surroundings} surroundings
   */
  constructor(game, parts, scene, { page, status, solver, changed, pressWhileClosed }) {
    this.#rules = game.rules;
    this.#parts = parts;
    this.#page = page;
    this.#status = status;
    this.#solver = solver;
    this.#changed = changed;
    this.view = new SceneView(game, page, scene, {
      move: (move) => this.#play(move),
      say: (text, tone) => status.say(text, tone),
      pressWhileClosed,
    });
    this.line = new LineViewer(page, this.view, {
      leaving: () => this.stop(),
      arrived: () => this.carryOn(),
    });
    onAction(page, "take-back", () => {
      this.view.input.focus();
      this.view.takeBack();
    });
  }

  /** Drop all that was being done or shown for the scene. */
  stop() {
    this.#status.abandon();
    this.view.open = false;
    this.#showValues({});
    this.#offer([]);
    this.#changed();
  }

  carryOn() {
    this.stop();
    this.think();
  }

  /** Do what the scene calls for: value its moves, wait for one, or answer. */
  async think() {
    const { view, line } = this;
    const { scene } = view;
    const result = yourResult(scene);
    if (result) return this.#status.show(view.describe(scene), TONES[result]);
    view.open = this.#isExploring || scene.yourMove;
    if (this.#isExploring) {
      const values = await this.#solver.values(scene.position, (found) => this.#showValues(found));
      if (values) this.#status.say(describeBest(values, this.#solver.horizon, scene.yourMove));
    } else if (scene.yourMove) {
      this.#status.show(joined(scene.turn && view.describe(scene), phrase("Your move.")));
    } else if (line.atEnd) {
      const reply = await this.#solver.reply(scene.position);
      if (reply) this.#play(reply);
    } else if (line.step) {
      this.#status.show(phrase("Step back once more to change your move."));
    } else {
      this.#status.show(phrase("Step forward to change your move."));
    }
  }

  get #isExploring() {
    return this.#page.dataset.mode === "explore";
  }

  /**
   * Where the defender has a choice of results, the visitor makes it while exploring.
   * @param {string} move
   */
  async #play(move) {
    const { position } = this.view.scene;
    const turns = this.#rules.turnsWritten(position, move);
    if (turns.length === 1) return this.#make(turns[0]);
    this.stop();
    if (this.#isExploring) {
      this.#offer(turns);
      this.#status.say(phrase("{move} can end in several ways. Choose one.", { move }));
      return;
    }
    const chosen = await this.#solver.reply(position, move);
    if (chosen) this.#play(chosen);
  }

  /** @param {Turn} turn */
  #make(turn) {
    const [next, ...later] = textsOf(this.line.scenes).slice(this.line.step);
    if (next && (next !== turn.text || later.length)) leaveBehind();
    this.line.branch(sceneAfter(this.view.scene, turn));
  }

  /** @param {Turn[]} turns */
  #offer(turns) {
    const chips = turns.map(({ text }) => chipFor(text, () => this.#playFromList(text)));
    find(this.#page, "#results").replaceChildren(...chips);
    chips[0]?.focus();
  }

  /** @param {Values} values */
  #showValues(values) {
    this.#parts.labelMoves?.(this.view.root, values);
    listMoves(find(this.#page, "#values"), values, this.#solver.horizon, (move) =>
      this.#playFromList(move),
    );
  }

  /** @param {string} move */
  #playFromList(move) {
    this.view.input.focus();
    showBoard();
    this.#play(move);
  }
}
