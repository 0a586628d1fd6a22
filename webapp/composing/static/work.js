/** A setter's work on one game, with its undo and redo. It has no DOM. */

/** @import { Draft } from "./contract.js" */
/** @typedef {{ draft: Draft, title: string, author: string }} Version */
/** @typedef {Partial<Version>} Step Only what it changes, so undoing a move leaves the title alone. */

const MOST_STEPS = 100;
const MOST_SET_ASIDE = 20;

export class Work {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** What links have taken the place of, latest last. Undo alone would forget it. @type {Version[]} */
  setAside = [];

  /** @param {Version} present */
  constructor(present) {
    this.present = present;
  }

  /**
   * Whatever can be used of saved work.
   * @param {any} saved
   * @param {(version: any) => Version | null} checked
   */
  static from(saved, checked) {
    const present = checked(saved?.present);
    if (!present) return null;
    const work = new Work(present);
    const listed = (/** @type {unknown} */ list) => (Array.isArray(list) ? list : []);
    const isStep = (/** @type {any} */ step) => Boolean(step?.draft);
    work.past = listed(saved.past).filter(isStep);
    work.future = listed(saved.future).filter(isStep);
    work.setAside = listed(saved.setAside).flatMap((version) => checked(version) ?? []);
    return work;
  }

  /** @param {Step} step */
  change(step) {
    if (isSame(this.present, { ...this.present, ...step })) return;
    this.past = [...this.past, this.#take(step)].slice(-MOST_STEPS);
    this.future = [];
  }

  /** Keep the present version, before a link takes its place. */
  setPresentAside() {
    const others = this.setAside.filter((version) => !isSame(version, this.present));
    // The first is the likeliest to be the person's own.
    others.splice(1, others.length + 1 - MOST_SET_ASIDE);
    this.setAside = [...others, this.present];
  }

  bringBack() {
    const version = this.setAside.pop();
    if (version) this.change(version);
  }

  /**
   * Undo or redo. Saved steps are checked only now, since that draws each one.
   * @param {"past" | "future"} towards
   * @param {(version: any) => Version | null} checked
   * @returns {void}
   */
  travel(towards, checked) {
    const step = this[towards].pop();
    if (!step) return;
    const version = checked({ ...this.present, ...step });
    if (!version) return this.travel(towards, checked);
    const back = this.#take("title" in step ? version : { draft: version.draft });
    this[towards === "past" ? "future" : "past"].push(back);
    this.setAside = this.setAside.filter((kept) => !isSame(kept, version));
  }

  /** @param {Step} step @returns {Step} The step back. */
  #take(step) {
    const before = this.present;
    this.present = { ...before, ...step };
    return "title" in step ? before : { draft: before.draft };
  }
}

/** @type {(one: Version, other: Version) => boolean} */
export function isSame(one, other) {
  const [first, second] = [one, other].map(({ draft, title, author }) => [draft, title, author]);
  return JSON.stringify(first) === JSON.stringify(second);
}
