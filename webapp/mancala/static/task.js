/** What a draft asks for: a win or a bank, with its number stated or left to be found. */

import { find, findAll } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";

/** @import { Draft } from "../../composing/static/contract.js" */
/** @import { Task } from "../../two_player/static/analysis-contract.js" */
/** @import { Turn } from "./rules.js" */
/** @import { Position, Variant } from "./sowing.js" */

const MOST_DIGITS = 4;
/** As in `puzzles/two_player/record.py`. */
const LONGEST_WIN = 10;
/** The rules that have only one sort of task. @type {Partial<Record<Variant, string>>} */
const ONLY = { avalanche: "bank", oware: "win" };

/** @implements {Task<Turn>} */
export class MancalaTask {
  lack = phrase("Type the seeds of a position in which you are to move, or press Deal.");
  #form;
  #number;

  /** @param {HTMLElement} form @param {() => void} changed */
  constructor(form, changed) {
    this.#form = form;
    this.#number = find(form, "#task-number", HTMLInputElement);
    this.#number.addEventListener("input", () => {
      const digits = this.#number.value.normalize("NFKC").replace(/\D/g, "");
      this.#number.value = digits.slice(0, MOST_DIGITS);
      changed();
    });
    for (const kind of ["win", "bank"]) {
      this.#choice(kind).addEventListener("change", () => {
        this.set(kind);
        changed();
      });
    }
  }

  get kind() {
    return this.#choice("bank").checked ? "bank" : "win";
  }

  get fault() {
    const { bank, win_in: moves = 1 } = this.read();
    if (bank === 0) return phrase("A turn must bank at least one seed.");
    const isInRange = moves >= 1 && moves <= LONGEST_WIN;
    return isInRange
      ? null
      : phrase("A win takes from 1 to {limit} moves.", { limit: LONGEST_WIN });
  }

  /** @returns {Draft} */
  read() {
    const number = this.#number.value ? Number(this.#number.value) : undefined;
    if (this.kind === "bank") return { bank: number ?? "any" };
    return number === undefined ? {} : { win_in: number };
  }

  /** @param {Draft} draft @param {Position} position */
  load({ bank, win_in, solution }, { variant }) {
    const number = (bank === "any" ? null : bank) ?? win_in ?? "";
    if (number !== "" && !new RegExp(`^\\d{1,${MOST_DIGITS}}$`).test(JSON.stringify(number)))
      throw new Error("This is no task");
    const isBank = (bank ?? null) !== null || (number === "" && ONLY[variant] === "bank");
    // A repair's record states its number, but a setter who left that open still wants it found.
    this.set(isBank ? "bank" : "win", solution && !this.#number.value ? "" : String(number));
    this.#offer(variant);
  }

  /** @param {Position} position */
  suit({ variant }) {
    const kind = ONLY[variant] ?? this.kind;
    if (kind !== this.kind) this.set(kind);
    this.#offer(variant);
  }

  /** @param {string} kind */
  set(kind, number = "") {
    this.#choice(kind).checked = true;
    this.#number.value = number;
    for (const label of findAll(this.#form, "[data-task]"))
      label.hidden = label.dataset.task !== kind;
  }

  /** @param {Variant} variant */
  #offer(variant) {
    for (const kind of ["win", "bank"])
      this.#choice(kind).disabled = kind !== (ONLY[variant] ?? kind) && kind !== this.kind;
  }

  /** @param {string} kind */
  #choice(kind) {
    return find(this.#form, `[name="task"][value="${kind}"]`, HTMLInputElement);
  }
}
