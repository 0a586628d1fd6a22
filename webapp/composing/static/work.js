/** A setter's work on one game, with its undo and redo. It has no DOM. */

/** @import { Draft } from "./contract.js" */
/** @typedef {{ draft: Draft, title: string, author: string }} Version */
/** @typedef {Partial<Version>} Step Only what it changes, so undoing an edit leaves the title alone. */
/** @typedef {(version: any) => Version | null} Check It draws the draft, so it is left until needed. */

const MOST_STEPS = 100;
const MOST_ASIDE = 20;

export class Work {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** What links and other tabs have replaced, latest last. Undo would forget it. @type {Version[]} */
  aside = [];

  /** @param {Version} present */
  constructor(present) {
    this.present = present;
  }

  /** Whatever can be used of saved work. @param {any} saved @param {Check} checked */
  static from(saved, checked) {
    const present = checked(saved?.present);
    if (!present) return null;
    const work = new Work(present);
    for (const name of /** @type {const} */ (["past", "future", "aside"])) {
      const list = Array.isArray(saved[name]) ? saved[name] : [];
      work[name] = list.filter((/** @type {any} */ step) => step?.draft);
    }
    return work;
  }

  /** @param {Step} step */
  change(step) {
    if (isSame(this.present, { ...this.present, ...step })) return;
    this.past = [...this.past, this.#take(step)].slice(-MOST_STEPS);
    this.future = [];
  }

  /** @param {Version} version */
  putAside(version) {
    this.#dropFromAside(version);
    // The first stays, as the likeliest to be the person's own.
    if (this.aside.length >= MOST_ASIDE) this.aside.splice(1, 1);
    this.aside.push(version);
  }

  /** @param {Check} checked */
  bringBack(checked) {
    this.#dropFromAside(this.present);
    const version = checked(this.aside.pop());
    if (version) this.change(version);
  }

  /**
   * Undo or redo, past any step that is damaged.
   * @param {"past" | "future"} towards
   * @param {Check} checked
   */
  travel(towards, checked) {
    for (let step; (step = this[towards].pop());) {
      const version = checked({ ...this.present, ...step });
      if (!version) continue;
      const back = this.#take("title" in step ? version : { draft: version.draft });
      this[towards === "past" ? "future" : "past"].push(back);
      break;
    }
  }

  /** @param {Step} step @returns {Step} The step back. */
  #take(step) {
    const before = this.present;
    this.present = { ...before, ...step };
    return "title" in step ? before : { draft: before.draft };
  }

  /** @param {Version} version */
  #dropFromAside(version) {
    this.aside = this.aside.filter((kept) => !isSame(kept, version));
  }

  /** Whether something other than the present version has been set aside. */
  get hasEarlier() {
    return this.aside.some((kept) => !isSame(kept, this.present));
  }
}

/** @type {(one: Version, other: Version) => boolean} */
export function isSame(one, other) {
  const [first, second] = [one, other].map(({ draft, title, author }) => [draft, title, author]);
  return JSON.stringify(first) === JSON.stringify(second);
}
