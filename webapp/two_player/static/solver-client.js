/** The analysis page's questions to the server. Each gives null if it was refused or abandoned. */

import { ApiError, request } from "../../static/js/api.js";
import { phrase, plural } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Rules, Values } from "./contract.js" */

export class SolverClient {
  #game;
  #rules;
  #status;
  /** @type {Map<string, Values>} What is known, by position. */
  #known = new Map();
  /** How many moves the solver looks ahead. It says so with each value that is null. */
  horizon = 0;

  /** @param {string} game @param {Rules} rules @param {Status} status */
  constructor(game, rules, status) {
    this.#game = game;
    this.#rules = rules;
    this.#status = status;
  }

  /**
   * The server reads a position as forgivingly as it reads files, and says what is wrong with it.
   * @param {string} text
   * @returns {Promise<string | null>} The position as the server writes it.
   */
  async read(text) {
    const answer = await this.#status.persist((signal) =>
      request(`${this.#game}/analysis`, signal, { position: text, moves: [] }),
    );
    return answer?.position ?? null;
  }

  /**
   * Each answer brings the values found in about a second, so ask until none is missing.
   * @param {unknown} position
   * @param {(values: Values) => void} onProgress
   */
  async values(position, onProgress) {
    const notation = this.#rules.formatPosition(position);
    const values = this.#known.get(notation) ?? {};
    this.#known.set(notation, values);
    const all = this.#rules.moves(position);
    for (;;) {
      onProgress(values);
      const moves = all.filter((move) => !(move in values));
      if (!moves.length) return values;
      const answer = await this.#ask(
        "analysis",
        { position: notation, moves },
        describeProgress(all.length - moves.length, all.length),
      );
      if (!answer) return null;
      Object.assign(values, answer.values);
      this.horizon = answer.horizon ?? this.horizon;
    }
  }

  /**
   * @param {unknown} position
   * @param {string} [move] One that has been made there, whose result the defender is to choose.
   * @returns {Promise<string | null>} The text of the best turn.
   */
  async reply(position, move) {
    const answer = await this.#ask(
      "reply",
      { position: this.#rules.formatPosition(position), result_of: move },
      {
        busy: phrase("Your opponent is thinking…"),
        undecided: phrase("Time ran out before the best move was found."),
      },
    );
    return answer?.move ?? null;
  }

  /** @type {(what: string, body: object, words: { busy: string, undecided: string }) => Promise<any>} */
  #ask(what, body, { busy, undecided }) {
    const send = async (/** @type {AbortSignal} */ signal) => {
      const reply = await request(`${this.#game}/${what}`, signal, body);
      if (reply.status === "undecided") throw new ApiError(undecided, 503);
      return reply;
    };
    return this.#status.persist(send, { busy, patience: SOLVER_PATIENCE_MS });
  }
}

/** @type {(valued: number, all: number) => { busy: string, undecided: string }} */
function describeProgress(valued, all) {
  if (!valued)
    return {
      busy: phrase("Solving…"),
      undecided: phrase("Time ran out before any move was valued."),
    };
  return {
    busy: plural(
      "Solving… {valued} of {count} move valued.",
      "Solving… {valued} of {count} moves valued.",
      all,
      { valued },
    ),
    undecided: plural(
      "Time ran out with {valued} of {count} move valued. What is shown is exact.",
      "Time ran out with {valued} of {count} moves valued. What is shown is exact.",
      all,
      { valued },
    ),
  };
}
