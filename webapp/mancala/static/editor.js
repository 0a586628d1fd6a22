/** Typing a position in: a number field over each hole, and a choice of rules. */

import { find, findAll, html } from "../../static/js/dom.js";
import { phrase, plural } from "../../static/js/phrases.js";
import { parsePosition, seedsOf } from "./rules.js";
import { CELLS, STORE, sum, THEIR_STORE, turned } from "./sowing.js";
import { nameOf, RULES_NAMES } from "./wording.js";

/** @import { AnalysisParts, Draft, Editor } from "../../two_player/static/analysis-contract.js" */
/** @import { Scene, Turn } from "./rules.js" */
/** @import { Position, Variant } from "./sowing.js" */

/** As in `puzzles/mancala/board.py`. */
const MOST_SEEDS = 9999;
const NOTATION = /^[a-z-]+( (\d{1,4},){5}\d{1,4}\/\d{1,4}){2}$/;
/** Any of these ends a number, since some keypads have no Enter. */
const SEPARATORS = /[\s,./;]+/;
/** A mark with spaces round it, as in "4, 4 / 0", goes on by only one hole. */
const ONE_GAP = /^\s?[,./;]\s?$/;

/** @type {AnalysisParts<Turn>} */
export const SETTING_UP = {
  isWellFormed(text) {
    const { variant, seeds } = parsePosition(text);
    return NOTATION.test(text) && Object.hasOwn(RULES_NAMES, variant) && sum(seeds) <= MOST_SEEDS;
  },
  createEditor: (panel, draft) => new MancalaEditor(panel, draft),
};

/** Of the page's notes on each set of rules, show those in force. @param {Variant} variant */
export function showNotesOn(variant) {
  for (const note of findAll(document, "[data-rules]"))
    note.hidden = !note.dataset.rules?.split(" ").includes(variant);
}

/** @type {(variant: Variant, seedsAPit: number) => Position} */
export function startOf(variant, seedsAPit) {
  return { variant, seeds: CELLS.map((cell) => (cell.endsWith("s") ? 0 : seedsAPit)) };
}

/** @param {HTMLInputElement} field @param {number} hole */
function inItsHole(field, hole) {
  const label = html("label", { "data-hole": CELLS[hole] }, field);
  if (hole < STORE) label.style.gridArea = `2 / ${hole + 1}`;
  if (hole > STORE && hole < THEIR_STORE) label.style.gridArea = `1 / ${THEIR_STORE - hole}`;
  return label;
}

/** @implements {Editor<Turn>} */
class MancalaEditor {
  help = phrase("Type the seeds in each pit and store.");
  cleared = phrase("The board is cleared. Your browser’s Back brings the seeds back.");
  #panel;
  #draft;
  #rules;
  /** The separators whose typing led to the field that has the focus. */
  #gap = "";
  /** In sowing order from your pit 1, which is also the order of the notation. */
  #fields = CELLS.map((_, hole) => this.#newField(hole));

  /** @param {HTMLElement} panel @param {Draft<Turn>} draft */
  constructor(panel, draft) {
    this.#panel = panel;
    this.#draft = draft;
    this.#rules = find(panel, "#rules", HTMLSelectElement);
    this.#rules.addEventListener("change", () => this.#write(seedsOf(draft.scene)));
    const labels = this.#fields.map(inItsHole);
    const group = { class: "holes counts", role: "group", "aria-label": this.help };
    find(document, "[data-picture] .mancala-field").append(html("div", group, ...labels));
    for (const button of findAll(panel, "[data-seeds]")) {
      const news = phrase("The board is set for a new game.");
      const seeds = Number(button.dataset.seeds);
      button.addEventListener("click", () => draft.startFrom(startOf(this.#variant, seeds), news));
    }
  }

  get empty() {
    return startOf(this.#draft.scene.position.variant, 0);
  }

  /** @param {string} cell */
  press(cell) {
    this.#fields[CELLS.indexOf(cell)].focus();
  }

  /** @param {Position} position */
  withOtherMover({ variant, seeds }) {
    return { variant, seeds: turned(seeds) };
  }

  /** @param {Scene} scene */
  refresh(scene) {
    const [{ variant }, seeds] = [scene.position, seedsOf(scene)];
    this.#fields.forEach((field, hole) => {
      // A field that has been emptied counts as 0, and is left empty for the next digit.
      if (field === document.activeElement && !field.value && !seeds[hole]) return;
      if (field.value !== String(seeds[hole])) field.value = String(seeds[hole]);
      field.dataset.digits = String(field.value.length);
    });
    this.#rules.value = variant;
    showNotesOn(variant);
    const total = plural("{count} seed in all", "{count} seeds in all", sum(seeds));
    find(this.#panel, ".seeds-in-all").textContent = total;
  }

  get #variant() {
    return /** @type {Variant} */ (this.#rules.value);
  }

  /** @param {number} hole */
  #newField(hole) {
    const field = html("input", {
      inputmode: "numeric",
      enterkeyhint: hole === CELLS.length - 1 ? "done" : "next",
      autocomplete: "off",
      "aria-label": nameOf(hole),
    });
    field.addEventListener("input", () => this.#typed(hole));
    field.addEventListener("blur", () => {
      field.value ||= "0";
      this.#gap = "";
    });
    // So that a digit replaces the number. A tap puts the caret down after the focus has come.
    for (const type of ["focus", "click"]) field.addEventListener(type, () => field.select());
    // The board would take it for a long press on a pit, and it is how a phone pastes.
    field.addEventListener("contextmenu", (event) => event.stopPropagation());
    field.addEventListener("keydown", (event) => this.#key(event, hole));
    return field;
  }

  /** @param {KeyboardEvent} event @param {number} hole */
  #key(event, hole) {
    const seeds = seedsOf(this.#draft.scene);
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Enter") this.#focus(hole + 1);
    else if (change)
      this.#write(seeds.map((count, at) => Math.max(0, count + change * +(at === hole))));
    else return;
    event.preventDefault();
  }

  /** It may be one digit, a run of numbers, or a whole position. @param {number} hole */
  #typed(hole) {
    const seeds = [...seedsOf(this.#draft.scene)];
    const text = this.#fields[hole].value.normalize("NFKC").replace(/^\s+(?=\d)/, "");
    const gap = this.#gap;
    this.#gap = "";
    if (gap && text && ONE_GAP.test(gap + text)) {
      this.#gap = gap + text;
      return this.#restore();
    }
    const numbers = text.split(SEPARATORS);
    if (/[a-z].*\//i.test(text)) {
      this.refresh(this.#draft.scene);
      return this.#draft.read(text);
    }
    if (numbers.some((number) => /\D/.test(number)))
      return this.#refuse(phrase("A number of seeds has only the digits 0 to 9."));
    if (hole + numbers.filter(Boolean).length > CELLS.length)
      return this.#refuse(phrase("There are more numbers than holes to put them in."));
    numbers.forEach((number, index) => {
      if (number || numbers.length === 1) seeds[hole + index] = Number(number);
    });
    if (!this.#write(seeds.slice(0, CELLS.length)) || numbers.length === 1) return;
    this.#focus(hole + numbers.length - 1);
    this.#gap = text.replace(/^.*\d/s, "");
  }

  /** After the last field come the rules. @param {number} hole */
  #focus(hole) {
    (this.#fields[hole] ?? this.#rules).focus();
  }

  /** @param {number[]} seeds From your side. @returns {boolean} False if they are refused. */
  #write(seeds) {
    const { yourMove } = this.#draft.scene;
    const fits = sum(seeds) <= MOST_SEEDS;
    const position = { variant: this.#variant, seeds: yourMove ? seeds : turned(seeds) };
    if (fits) this.#draft.show({ position, yourMove });
    else this.#refuse(phrase("A position has a limit of {limit} seeds.", { limit: MOST_SEEDS }));
    return fits;
  }

  /** Take back what was just typed. */
  #restore() {
    this.refresh(this.#draft.scene);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.#restore();
    this.#draft.refuse(reason);
  }
}
