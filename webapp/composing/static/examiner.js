/** The page's questions to the server. Each gives null if it was refused or abandoned. */

import { ApiError, request } from "../../static/js/api.js";
import { phrase } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Draft, Proved, Repairs, Verdict } from "./contract.js" */

/** Edits that come faster than this are judged as one. */
const PAUSE_MS = 350;
/** A long search may first wait for the one before it. */
const LONG_MS = 2 * SOLVER_PATIENCE_MS;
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
    const verdict = this.#known.get(JSON.stringify(draft)) ?? (await this.#askQuickly(draft));
    const decided = verdict?.status === "undecided" ? await this.#askPatiently(draft) : verdict;
    if (decided) this.#note(draft, decided);
    return decided;
  }

  /** @param {Draft} draft @returns {Promise<Repairs | null>} */
  repairs(draft) {
    return this.#status.persist(
      (signal) => this.#lanes.patient.send(`${this.#path}/repairs`, signal, { draft }),
      { busy: phrase("Looking for the smallest changes that make it sound…"), patience: LONG_MS },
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

  /** @param {Draft} draft @returns {Promise<Verdict | null>} */
  #askQuickly(draft) {
    const send = async (/** @type {AbortSignal} */ signal) => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return this.#lanes.quick.send(`${this.#path}/verdict`, signal, { draft }).catch((error) => {
        if (error instanceof ApiError && !error.passing) return refusal("invalid", error.message);
        throw error;
      });
    };
    return this.#status.persist(send, { busy: phrase("Checking…"), patience: SOLVER_PATIENCE_MS });
  }

  /** @param {Draft} draft @returns {Promise<Verdict | null>} */
  #askPatiently(draft) {
    const send = async (/** @type {AbortSignal} */ signal) => {
      const body = { draft, patient: true };
      const reply = await this.#lanes.patient.send(`${this.#path}/verdict`, signal, body);
      if (reply?.status === "undecided") throw new ApiError(UNDECIDED, 503);
      return reply;
    };
    const busy = phrase("This one takes longer. Still checking…");
    return this.#status.persist(send, { busy, patience: LONG_MS });
  }
}

/** @type {(status: "unfinished" | "invalid", reason: string) => Verdict} */
export function refusal(status, reason) {
  return { status, reason, puzzle: null, flaws: [], has_every_flaw: false };
}
