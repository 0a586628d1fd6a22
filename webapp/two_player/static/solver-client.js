/** The analysis page's questions to the server. Each gives null if it was refused or abandoned. */

import { announce } from "../../static/js/announcer.js";
import { ApiError, request } from "../../static/js/api.js";
import { joined, phrase, plural } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";
import { describeAdvice, LENGTHS, movesWorth, nothingFound, ranked } from "./values.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Advice, AnalysisParts, Found, Reading } from "./analysis-contract.js" */
/** @import { Rules } from "./contract.js" */

/** Where the server answers in short slices, so many without a value make a position undecided. */
const FRUITLESS_SLICES = 4;

export class SolverClient {
  #game;
  #rules;
  #parts;
  #status;
  /** @type {Map<string, Found>} By question. */
  #known = new Map();

  /** @param {string} game @param {Rules} rules @param {AnalysisParts} parts @param {Status} status */
  constructor(game, rules, parts, status) {
    this.#game = game;
    this.#rules = rules;
    this.#parts = parts;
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

  /** @param {unknown} position */
  readingOf(position) {
    return this.#parts.readingOf?.(position) ?? LENGTHS;
  }

  /**
   * Each answer brings the values found in about a second, so ask until none is missing.
   * @param {unknown} position
   * @param {(found: Found) => void} onProgress
   */
  async values(position, onProgress) {
    const [question, reading] = [this.#question(position), this.readingOf(position)];
    const found = this.#known.get(JSON.stringify(question)) ?? nothingFound();
    this.#known.set(JSON.stringify(question), found);
    const all = this.#rules.moves(position);
    const { suggests } = this.#parts;
    let fruitless = 0;
    for (;;) {
      const moves = all.filter((move) => !(move in found.values));
      const words = describeProgress(all.length - moves.length, all.length);
      weigh(found, reading, !moves.length);
      onProgress(found);
      if (suggests && !found.advice && (moves.length ? fruitless : !found.best.length)) {
        const advice = await this.#advice(question, words.busy, words.undecided);
        if (!advice) return null;
        found.advice = { ...advice, move: this.stepsOf(advice.move)[0] };
        weigh(found, reading, !moves.length);
        if (moves.length) announce(describeAdvice(found, reading));
        continue;
      }
      if (!moves.length) return found;
      const advice = describeAdvice(found, reading);
      const body = { ...question, moves };
      const answer = await this.#ask("analysis", body, joined(words.busy, advice), () => {
        if (!suggests) return words.undecided;
        if (++fruitless % FRUITLESS_SLICES) return null;
        onProgress({ ...found, undecided: moves });
        return joined(phrase("Undecided."), words.undecided, advice);
      });
      if (!answer) return null;
      Object.assign(found.values, answer.values);
      found.horizon = answer.horizon ?? found.horizon;
    }
  }

  /**
   * The best turn, or in a game that `suggests` one that may be unproved.
   * @param {unknown} position
   * @param {string} [move] One that has been made there, whose result the defender is to choose.
   */
  reply(position, move) {
    return this.#advice(
      { ...this.#question(position), result_of: move },
      phrase("Your opponent is thinking…"),
      phrase("Time ran out before the best move was found."),
    );
  }

  /** @param {string} turn */
  stepsOf(turn) {
    return this.#parts.stepsOf?.(turn) ?? [turn];
  }

  /** @param {unknown} position */
  #question(position) {
    return { position: this.#rules.formatPosition(position), ...this.#parts.pastOf?.(position) };
  }

  /** @type {(question: object, busy: string, undecided: string) => Promise<Advice | null>} */
  async #advice(question, busy, undecided) {
    const body = { ...question, suggest: this.#parts.suggests };
    const answer = await this.#ask("reply", body, busy, ({ suggestion }) =>
      suggestion ? null : undecided,
    );
    return answer && { move: answer.move ?? answer.suggestion, isProved: !answer.suggestion };
  }

  /**
   * @param {string} what
   * @param {object} body
   * @param {string} busy
   * @param {(reply: any) => string | null} whenUndecided What to say until Retry, or null to go on.
   * @returns {Promise<any>}
   */
  #ask(what, body, busy, whenUndecided) {
    const send = async (/** @type {AbortSignal} */ signal) => {
      const reply = await request(`${this.#game}/${what}`, signal, body);
      const failure = reply.status === "undecided" && whenUndecided(reply);
      if (failure) throw new ApiError(failure, 503);
      return reply;
    };
    return this.#status.persist(send, { busy, patience: SOLVER_PATIENCE_MS });
  }
}

/**
 * Name the best moves if they are known, and never advise one that is proved worse than another.
 * @type {(found: Found, reading: Reading, isComplete: boolean) => void}
 */
function weigh(found, reading, isComplete) {
  const [top] = ranked(found, reading);
  const leaders = movesWorth(found, top);
  const { advice, values } = found;
  if (isComplete && top !== null) Object.assign(found, { best: leaders, advice: undefined });
  else if (advice && advice.move in values && !leaders.includes(advice.move))
    found.advice = { move: leaders[0], isProved: false };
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
