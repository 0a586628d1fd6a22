/** A puzzle's hints. Each is counted once, when it is first shown, and can be read again. */

import { find, html, withMovesWhole } from "./dom.js";
import { showBoard } from "./on-screen.js";
import { isInOwnLanguage, LANGUAGE, phrase } from "./phrases.js";
import { hintsOf } from "./progress-format.js";

/** @import { Board } from "./contract.js" */
/** @import { Entry, GivenHint } from "./progress-format.js" */
/** @import { Status } from "./status.js" */

/**
 * @typedef {object} Source
 * @property {(attempt: object, level: number, signal: AbortSignal) => Promise<Omit<GivenHint, "attempt">>} ask
 * @property {() => Entry | undefined} entry
 * @property {(change: (entry: Entry) => Partial<Entry>) => void} change
 */

/** @param {GivenHint} hint */
const worded = ({ level, levels, text }) =>
  phrase("Hint {level} of {levels}: {text}", { level, levels, text });

/** @type {(one: GivenHint, other: GivenHint) => boolean} */
const isSame = (one, other) => one.attempt === other.attempt && one.level === other.level;

export class Hints {
  #panel;
  #status;
  #board;
  #source;
  #isWanted = false;

  /** @param {HTMLElement} panel @param {Status} status @param {Board} board @param {Source} source */
  constructor(panel, status, board, source) {
    this.#panel = panel;
    this.#status = status;
    this.#board = board;
    this.#source = source;
  }

  /** Each hint for the same attempt is a little stronger than the last. */
  async giveNext() {
    if (this.#status.isWaiting) return this.#status.retry();
    if (this.#isWanted) return;
    this.#isWanted = true;
    await this.#board.whenStill?.();
    const hint = this.#source.entry()?.outcome ? null : await this.#fetchNext();
    this.#isWanted = false;
    if (!hint) return;
    this.#source.change((entry) => {
      const given = hintsOf(entry);
      const isNew = !given.some((old) => isSame(old, hint));
      return isNew ? { hints: entry.hints + 1, hintsGiven: [...given, hint] } : {};
    });
    this.list();
    this.#show(hint);
  }

  /** Put the last hint back, as it was before a reload. */
  restore() {
    const last = this.#current.at(-1);
    if (last && isInOwnLanguage(last)) this.#show(last);
  }

  /** Ask again for those that were given in another language. They are not counted again. */
  async retell() {
    const foreign = hintsOf(this.#source.entry()).filter((hint) => !isInOwnLanguage(hint));
    for (const { attempt, level } of foreign) {
      const hint = await this.#askAgain(attempt, level).catch(() => null);
      if (!hint || this.#source.entry()?.outcome) continue;
      const retold = { ...hint, attempt, level, language: LANGUAGE };
      this.#source.change((entry) => ({
        hintsGiven: hintsOf(entry).map((old) => (isSame(old, retold) ? retold : old)),
      }));
    }
    if (!foreign.length || this.#source.entry()?.outcome) return;
    this.list();
    this.restore();
  }

  /** @param {string} attempt @param {number} level */
  async #askAgain(attempt, level) {
    return this.#source.ask(JSON.parse(attempt), level, new AbortController().signal);
  }

  /** Those for the board as it stands can be marked on it again. Older ones are not repeated. */
  list() {
    const attempt = this.#attempt;
    const given = hintsOf(this.#source.entry()).filter(isInOwnLanguage);
    /** @type {(hint: GivenHint, index: number) => boolean} */
    const isListed = (hint, index) =>
      hint.attempt === attempt ||
      !given.some(
        (other, at) => other.text === hint.text && (at > index || other.attempt === attempt),
      );
    const items = given.filter(isListed).map((hint) => {
      const text = html("span", {}, ...withMovesWhole(hint.text));
      if (hint.attempt !== attempt) return html("li", { class: "muted" }, text);
      const button = html("button", { type: "button", class: "button" }, text);
      button.addEventListener("click", async () => {
        await this.#board.whenStill?.();
        if (hint.attempt === this.#attempt && !this.#source.entry()?.outcome) this.#show(hint);
      });
      return html("li", {}, button);
    });
    find(this.#panel, "ol").replaceChildren(...items);
    this.#panel.hidden = !items.length;
  }

  get #attempt() {
    return JSON.stringify(this.#board.attempt());
  }

  get #current() {
    const attempt = this.#attempt;
    const given = hintsOf(this.#source.entry()).filter((hint) => hint.attempt === attempt);
    return given.sort((one, other) => one.level - other.level);
  }

  async #fetchNext() {
    const [attempt, last] = [this.#attempt, this.#current.at(-1)];
    const level = Math.min(last ? last.level + 1 : 1, last?.levels ?? 1);
    const asked = this.#board.attempt();
    const hint = await this.#status.persist((signal) => this.#source.ask(asked, level, signal), {
      busy: phrase("Looking for a hint…"),
      name: "hint",
    });
    return hint && { ...hint, attempt, language: LANGUAGE };
  }

  /** @param {GivenHint} hint */
  #show(hint) {
    showBoard();
    this.#board.showHint(hint);
    this.#status.say(worded(hint), "hint");
  }
}
