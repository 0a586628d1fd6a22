/** The analysis page's questions to the server. Each gives null if it was refused or abandoned. */

import { ApiError, request } from "../../static/js/api.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";
import { formatMove, formatPosition, legalMoves, parseMove, parsePosition } from "./rules.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Position } from "./rules.js" */
/** @import { Values } from "./values.js" */

export class Solver {
  #status;
  /** @type {Map<string, Values>} What is known, by position. */
  #known = new Map();

  /** @param {Status} status */
  constructor(status) {
    this.#status = status;
  }

  /**
   * The server reads a position as forgivingly as it reads files, and says what is wrong with it.
   * @param {string} text
   */
  async read(text) {
    const answer = await this.#status.persist((signal) =>
      request("kuan/analysis", signal, { position: text, moves: [] }),
    );
    return answer ? parsePosition(answer.position) : null;
  }

  /**
   * Each answer brings the values found in about a second, so ask until none is missing.
   * @param {Position} position
   * @param {(values: Values) => void} onProgress
   */
  async values(position, onProgress) {
    const notation = formatPosition(position);
    const values = this.#known.get(notation) ?? {};
    this.#known.set(notation, values);
    const all = legalMoves(position).map(formatMove);
    for (;;) {
      onProgress(values);
      const moves = all.filter((move) => !values[move]);
      if (!moves.length) return values;
      const answer = await this.#ask(
        "analysis",
        { position: notation, moves },
        describeProgress(all.length - moves.length, all.length),
      );
      if (!answer) return null;
      Object.assign(values, answer.values);
    }
  }

  /** @param {Position} position */
  async reply(position) {
    const answer = await this.#ask(
      "reply",
      { position: formatPosition(position) },
      {
        busy: "Your opponent is thinking…",
        undecided: "Time ran out before the best move was found.",
      },
    );
    return answer ? parseMove(answer.move) : null;
  }

  /** @type {(what: string, body: object, words: { busy: string, undecided: string }) => Promise<any>} */
  #ask(what, body, { busy, undecided }) {
    const send = async (/** @type {AbortSignal} */ signal) => {
      const reply = await request(`kuan/${what}`, signal, body);
      if (reply.status === "undecided") throw new ApiError(undecided, 503);
      return reply;
    };
    return this.#status.persist(send, { busy, patience: SOLVER_PATIENCE_MS });
  }
}

/** @type {(valued: number, all: number) => { busy: string, undecided: string }} */
function describeProgress(valued, all) {
  if (!valued) return { busy: "Solving…", undecided: "Time ran out before any move was valued." };
  const progress = `${valued} of ${all} moves valued`;
  return {
    busy: `Solving… ${progress}.`,
    undecided: `Time ran out with ${progress}. What is shown is exact.`,
  };
}
