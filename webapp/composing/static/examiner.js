/** The page's questions to the server. Each gives null if it was refused or abandoned. */

import { ApiError, request } from "../../static/js/api.js";
import { phrase } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Draft, Proved, Repairs, Verdict } from "./contract.js" */

/** Edits that come faster than this are judged as one. */
const PAUSE_MS = 350;
const MOST_KNOWN = 200;
const UNDECIDED = phrase(
  "Undecided: time ran out before this draft was proved or a flaw was found. Retry, or simplify it.",
);

/** One request at a time. The server goes on with a job that nobody awaits, so the next one waits. */
class Lane {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #running = new AbortController();

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   * @param {object} body
   * @returns {Promise<any>} Null if it was given up before its turn.
   */
  send(path, signal, body) {
    signal.addEventListener("abort", () => {
      // Retry was pressed, so whatever is under way may have hung.
      if (signal.reason !== "abandoned") this.#running.abort();
    });
    const reply = this.#last.then(() => {
      if (signal.aborted) return null;
      this.#running = new AbortController();
      return request(path, this.#running.signal, body);
    });
    this.#last = reply.catch(() => {});
    return reply;
  }
}

export class Examiner {
  #path;
  #status;
  /** So that a search which the setter has left behind does not hold up the next verdict. */
  #lanes = { quick: new Lane(), patient: new Lane() };
  /** By draft, so that undo and redo ask nothing. @type {Map<string, Verdict>} */
  #known = new Map();

  /** @param {string} game @param {Status} status */
  constructor(game, status) {
    this.#path = `compose/${game}`;
    this.#status = status;
  }

  /** @param {Draft} draft @returns {Promise<Verdict | null>} Never an undecided one. */
  async verdict(draft) {
    const known = this.#known.get(JSON.stringify(draft));
    if (known) return known;
    const path = `${this.#path}/verdict`;
    let verdict = await this.#ask(phrase("Checking…"), async (signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return this.#lanes.quick.send(path, signal, { draft });
    });
    if (verdict?.status === "undecided") {
      verdict = await this.#ask(
        phrase("This one takes longer. Still checking…"),
        async (signal) => {
          const reply = await this.#lanes.patient.send(path, signal, { draft, patient: true });
          if (reply?.status === "undecided") throw new ApiError(UNDECIDED, 503);
          return reply;
        },
      );
    }
    if (verdict) this.#note(draft, verdict);
    return verdict;
  }

  /** @param {Draft} draft @returns {Promise<Repairs | null>} */
  repairs(draft) {
    return this.#ask(phrase("Looking for the smallest changes that make it sound…"), (signal) =>
      this.#lanes.patient.send(`${this.#path}/repairs`, signal, { draft }),
    );
  }

  /** A repair comes with its proof. @param {Draft} draft @param {Proved} puzzle */
  noteSound(draft, puzzle) {
    this.#note(draft, { status: "sound", puzzle, flaws: [], has_every_flaw: true });
  }

  /** @type {(draft: Draft, verdict: Verdict) => void} */
  #note(draft, verdict) {
    if (this.#known.size >= MOST_KNOWN) this.#known.clear();
    this.#known.set(JSON.stringify(draft), verdict);
  }

  /** @type {(busy: string, send: (signal: AbortSignal) => Promise<any>) => Promise<any>} */
  #ask(busy, send) {
    return this.#status.persist(send, { busy, patience: 2 * SOLVER_PATIENCE_MS });
  }
}
