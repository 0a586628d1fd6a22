/** What is known of the board's future: ways to finish, and the server's last advice. */

import { recall, remember } from "../../static/js/visit.js";
import { corners } from "./geometry.js";
import { cellsOf, written } from "./pieces.js";
import { requestAdvice } from "./whole-game.js";

/** @import { Piece, Problem } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */

/**
 * @typedef {object} Setback A position for which no finish was found.
 * @property {Piece[]} laid
 * @property {boolean} isProved That there is none.
 * @property {string} message
 * @property {Piece[]} lift
 */

/** One answer brings two, and the plan from before it may still be the furthest to go back to. */
const PLANS_KEPT = 4;

/** @type {(pieces: readonly Piece[], piece: Piece) => boolean} */
export const holds = (pieces, { colour, cells }) =>
  pieces.some((other) => other.colour === colour && String(other.cells) === String(cells));

/** @type {(pieces: readonly Piece[], others: readonly Piece[]) => boolean} */
const holdsAll = (pieces, others) => others.every((piece) => holds(pieces, piece));

export class Coach {
  #playArea;
  #challenge;
  /** Whole solutions, the latest first. @type {Piece[][]} */
  #plans;
  /** @type {Setback | null} */
  #setback;
  /** @type {Promise<void> | null} */
  #request = null;

  /** @param {PlayArea} playArea @param {string} [challenge] Its id. */
  constructor(playArea, challenge) {
    const { shapes } = playArea;
    const { plans, setback } = Object(recall("coach"));
    this.#playArea = playArea;
    this.#challenge = challenge;
    this.#plans = Array.isArray(plans) ? plans.map((plan) => shapes.read(plan)) : [];
    this.#setback = setback
      ? { ...setback, laid: shapes.read(setback.laid), lift: shapes.read(setback.lift) }
      : null;
  }

  /** A solution that holds every piece laid, if one is known. */
  get plan() {
    return this.#plans.find((plan) => holdsAll(plan, this.#laid));
  }

  /** The advice on just this position, if it has been asked for and no finish is known. */
  get setback() {
    const setback = this.#setback;
    const isCurrent =
      setback?.laid.length === this.#laid.length && holdsAll(setback.laid, this.#laid);
    return isCurrent && !this.plan ? setback : null;
  }

  /** Laying more pieces never mends a position that is proved to have no finish. */
  get isDeadEnd() {
    return Boolean(this.#setback?.isProved && holdsAll(this.#laid, this.#setback.laid));
  }

  /** The pieces laid since the last point that is known to be finishable. */
  get sinceFinishable() {
    const moves = inLegalOrder(this.#playArea.problem, this.#laid);
    const lengths = this.#plans.map((plan) => moves.findIndex((piece) => !holds(plan, piece)));
    return lengths.includes(-1) ? [] : moves.slice(Math.max(0, ...lengths));
  }

  /**
   * Learn a `plan` or a `setback` for the position as it is once any earlier request has ended.
   * @param {AbortSignal} signal
   * @throws {import("../../static/js/api.js").ApiError}
   */
  async consult(signal) {
    while (this.#request) await this.#request.catch(() => {});
    if (signal.aborted || this.plan || this.setback || this.#playArea.faults.length) return;
    this.#request = this.#ask(signal).finally(() => (this.#request = null));
    await this.#request;
  }

  get #laid() {
    return this.#playArea.state.laid;
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { problem, shapes } = this.#playArea;
    const laid = inLegalOrder(problem, this.#laid);
    const kept = (/** @type {Piece[]} */ plan) => laid.filter((piece) => holds(plan, piece)).length;
    const [nearest = []] = [...this.#plans].sort((one, other) => kept(other) - kept(one));
    const game = { moves: written([...problem.given, ...laid]), plan: written(nearest) };
    const advice = await requestAdvice(signal, game, this.#challenge);
    const found = [advice, advice.last_finishable].flatMap((way) =>
      way ? [shapes.read(way.solution)] : [],
    );
    this.#plans = [...found, ...this.#plans].slice(0, PLANS_KEPT);
    if (advice.finishable !== "yes") {
      const [isProved, lift] = [advice.finishable === "no", shapes.read(advice.lift)];
      this.#setback = { laid, isProved, message: advice.message, lift };
    }
    this.#remember();
  }

  #remember() {
    const last = this.#setback;
    const setback = last && { ...last, laid: written(last.laid), lift: written(last.lift) };
    remember({ coach: { plans: this.#plans.map(written), setback } });
  }
}

/**
 * A faultless layout as moves. They keep their order, except that a piece which was moved after it
 * was laid waits for the one that it now touches.
 * @type {(problem: Problem, laid: readonly Piece[]) => Piece[]}
 */
function inLegalOrder({ given, starts }, laid) {
  /** @type {Piece[]} */
  const moves = [];
  const canFollow = (/** @type {Piece} */ { colour, cells }) => {
    const own = cellsOf([...given, ...moves].filter((piece) => piece.colour === colour));
    if (!own.length) return cells.some((cell) => starts.has(cell));
    const reached = new Set(own.flatMap(corners));
    return cells.flatMap(corners).some((point) => reached.has(point));
  };
  const waiting = [...laid];
  while (waiting.length)
    moves.push(...waiting.splice(Math.max(0, waiting.findIndex(canFollow)), 1));
  return moves;
}
