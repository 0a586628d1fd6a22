/** The verdict in words, and its flaws, repairs or solution on the board, one at a time. */

import { enable, find, html, onAction, singly } from "../../static/js/dom.js";
import { joined, phrase, phraseIn } from "../../static/js/phrases.js";
import { returnToBoard } from "./scrolling.js";
import { summaryOf } from "./summary.js";

/** @import { Tone } from "../../static/js/contract.js" */
/** @import { Status } from "../../static/js/status.js" */
/** @import { Repair, Repairs, Shown, Verdict } from "./contract.js" */

/**
 * @typedef {object} Listener
 * @property {(shown: Shown | null, repair?: Repair) => void} show
 * @property {() => void} findRepairs
 * @property {(repair: Repair) => void} take
 */

const TONES = /** @type {const} */ ({
  sound: "good",
  unsound: "bad",
  undecided: "warn",
  unfinished: "plain",
  invalid: "warn",
});

export class Findings {
  #page;
  #status;
  #listener;
  #buttons;
  /** @type {Verdict | null} */
  #verdict = null;
  /** @type {Repairs | null} */
  #search = null;
  /** Whether Previous and Next go through the repairs, and not the flaws. */
  #isRepairing = false;
  /** Which one is on the board. @type {number | null} */
  #index = null;

  /** @param {HTMLElement} page @param {Status} status @param {Listener} listener */
  constructor(page, status, listener) {
    this.#page = page;
    this.#status = status;
    this.#listener = listener;
    const take = () => listener.take(this.#repairs[this.#index ?? 0]);
    const repair = () => (this.#repairs.length ? this.#go(0, true) : listener.findRepairs());
    this.#buttons = {
      previous: onAction(page, "previous-finding", () => this.step(-1)),
      next: onAction(page, "next-finding", () => this.step(1)),
      show: onAction(page, "show-finding", () => this.#go(this.#index === null ? 0 : null, false)),
      // These take each other's place, with Play.
      repair: onAction(page, "repair", singly(repair)),
      take: onAction(page, "take", singly(take)),
    };
  }

  /** @param {Verdict | null} verdict Null while there is none. @param {string} [news] Said first. */
  setVerdict(verdict, news = "") {
    this.#verdict = verdict;
    this.#search = this.#index = null;
    this.#isRepairing = false;
    this.#listRepairs();
    this.#refresh();
    if (verdict) this.tell(news, news ? "warn" : undefined);
  }

  /** Say some news, and again what the board shows. @param {string} [news] @param {Tone} [tone] */
  tell(news = "", tone) {
    if (!this.#verdict) return this.#status.say(news);
    const usual = this.#isRepairing ? "hint" : TONES[this.#verdict.status];
    find(this.#page, "#status .status-text").scrollTop = 0;
    return this.#status.say(joined(news, this.#describe(this.#verdict)), tone ?? usual);
  }

  /** @param {Repairs} search */
  setRepairs(search) {
    this.#search = search;
    this.#listRepairs();
    if (search.repairs.length) return this.#go(0, true);
    this.#refresh();
    this.#status.say(
      search.is_finished
        ? phrase("No small change makes this draft sound.")
        : phrase("Time ran out before a repair was found. Try again, or change the draft."),
      "warn",
    );
  }

  /** @param {1 | -1} by */
  step(by) {
    const count = this.#count;
    if (count) this.#go(((this.#index ?? (by > 0 ? -1 : 0)) + by + count) % count);
  }

  /** Show the draft again. */
  leave() {
    if (this.#index !== null) this.#go(null, false);
  }

  get #repairs() {
    return this.#search?.repairs ?? [];
  }

  get #count() {
    if (this.#verdict?.puzzle) return 1;
    return (this.#isRepairing ? this.#repairs : (this.#verdict?.flaws ?? [])).length;
  }

  /** @param {Verdict} verdict */
  #describe(verdict) {
    const index = this.#index;
    if (index === null || verdict.puzzle) return summaryOf(verdict);
    const place = { number: index + 1, count: this.#count };
    return this.#isRepairing
      ? joined(phrase("Repair {number} of {count}.", place), this.#repairs[index].text)
      : joined(phrase("Flaw {number} of {count}.", place), verdict.flaws[index].text);
  }

  /** @param {number | null} index */
  #go(index, isRepairing = this.#isRepairing) {
    if (!this.#verdict) return;
    const { puzzle, flaws } = this.#verdict;
    [this.#index, this.#isRepairing] = [index, isRepairing];
    const repair = isRepairing ? this.#repairs[index ?? 0] : undefined;
    if (index === null) this.#listener.show(null);
    else if (repair) this.#listener.show({ cells: repair.cells, moves: [] }, repair);
    else this.#listener.show(puzzle ? { cells: [], moves: puzzle.moves } : flaws[index]);
    this.#refresh();
    this.tell();
  }

  #refresh() {
    const { previous, next, show, repair, take } = this.#buttons;
    const [verdict, isShown] = [this.#verdict, this.#index !== null];
    const hadFocus = [repair, take].some((button) => button === document.activeElement);
    for (const arrow of [previous, next]) enable(arrow, this.#count > 0 && !verdict?.puzzle);
    enable(show, this.#count > 0);
    const label = verdict?.puzzle ? phrase("Solution") : phrase("Flaws");
    find(show, "span").textContent = isShown ? phraseIn("back to the draft", "Hide") : label;
    take.hidden = !this.#isRepairing;
    repair.hidden = verdict?.status !== "unsound" || this.#isRepairing;
    if (hadFocus)
      ([take, repair].find(({ hidden }) => !hidden) ?? show).focus({ preventScroll: true });
    this.#page.querySelectorAll("#repairs .preview").forEach((button, index) => {
      button.setAttribute("aria-pressed", String(this.#isRepairing && index === this.#index));
    });
  }

  #listRepairs() {
    const card = find(this.#page, "#repairs");
    const items = this.#repairs.map((repair, index) => {
      const preview = html("button", { type: "button", class: "button preview" }, repair.text);
      const words = { type: "button", class: "button", "aria-describedby": `repair-${index}` };
      const take = html("button", words, phraseIn("a repair", "Take it"));
      preview.id = `repair-${index}`;
      preview.addEventListener("click", () => {
        this.#go(index, true);
        returnToBoard();
      });
      take.addEventListener("click", () => {
        this.#listener.take(repair);
        this.#buttons.show.focus({ preventScroll: true });
      });
      return html("li", {}, preview, take);
    });
    find(card, "ol").replaceChildren(...items);
    find(card, "#more-repairs").hidden = this.#search?.is_finished ?? true;
    card.hidden = !items.length;
  }
}
