/** A puzzle's answer sheet. The server is asked only what the sheet does not say. */

import { ApiError, request } from "./api.js";
import { IS_FROZEN } from "./site.js";

/** @import { Judgement, Note, Sheet, SheetReader, Solution } from "./contract.js" */

/** After this long, rough hints from the sheet are better than exact ones from the server. */
const HINT_PATIENCE_MS = 4000;

export class Answers {
  #path;
  #query;
  #reader;
  /** @type {Sheet | null} */
  #sheet = null;
  /** @type {Promise<Sheet> | null} */
  #coming = null;

  /** @param {string} id @param {string | undefined} problem @param {SheetReader} [reader] */
  constructor(id, problem, reader) {
    this.#path = `puzzles/${id}/`;
    this.#query = problem ? `?${new URLSearchParams({ problem })}` : "";
    this.#reader = reader;
  }

  /** Fetch the sheet before it is needed. A failure is reported only once it is. */
  prepare() {
    return this.#load(new AbortController().signal).catch(() => null);
  }

  /** @type {(attempt: object, signal: AbortSignal) => Promise<Judgement>} */
  async verdict(attempt, signal) {
    const sheet = await this.#load(signal);
    const known = this.#entry(sheet, sheet.verdicts, attempt) ?? this.#reader?.judge?.(attempt);
    return known ?? this.#ask("attempt", signal, attempt);
  }

  /** @type {(attempt: object, wanted: number, signal: AbortSignal) => Promise<Note & { level: number, levels: number }>} */
  async hint(attempt, wanted, signal) {
    const sheet = await this.#load(signal);
    const reader = sheet.solution ? this.#reader : undefined;
    const exact = this.#entry(sheet, sheet.hints, attempt) ?? reader?.corrections?.(attempt, sheet);
    if (exact) return atLevel(exact, wanted);
    const ask = () => this.#ask("hint", signal, { ...attempt, level: wanted });
    const rough = reader?.roughHints?.(attempt, sheet);
    if (!rough) return ask();
    const asked = IS_FROZEN || !navigator.onLine ? null : await ifPrompt(ask());
    return asked ?? atLevel(rough, wanted);
  }

  /** @type {(signal: AbortSignal) => Promise<Solution>} */
  async solution(signal) {
    return (await this.#load(signal)).solution ?? this.#ask("solution", signal);
  }

  /**
   * @template T
   * @param {Sheet} sheet @param {Record<string, T>} table @param {object} attempt
   * @returns {T | undefined}
   */
  #entry(sheet, table, attempt) {
    return sheet.solution && this.#reader ? table[this.#reader.keyOf(attempt, sheet)] : undefined;
  }

  /** A caller who gives up leaves the request running, but the next one starts afresh. */
  async #load(/** @type {AbortSignal} */ signal) {
    if (this.#sheet) return this.#sheet;
    const coming = (this.#coming ??= this.#ask("sheet.json", new AbortController().signal));
    const forget = () => {
      if (this.#coming === coming) this.#coming = null;
    };
    signal.addEventListener("abort", forget);
    const sheet = await coming.finally(forget);
    this.#sheet = sheet;
    return sheet;
  }

  /** @type {(what: string, signal: AbortSignal, body?: object) => Promise<any>} */
  #ask(what, signal, body) {
    return request(this.#path + what + this.#query, signal, body);
  }
}

/** @param {Note[]} notes @param {number} wanted */
function atLevel(notes, wanted) {
  const level = Math.min(wanted, notes.length);
  return { ...notes[level - 1], level, levels: notes.length };
}

/** The answer, or null if it is slow or fails. @param {Promise<any>} answer */
function ifPrompt(answer) {
  const late = new Promise((resolve) => setTimeout(resolve, HINT_PATIENCE_MS, null));
  return Promise.race([answer, late]).catch((error) => {
    if (error instanceof ApiError) return null;
    throw error;
  });
}
