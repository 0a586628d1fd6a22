/** Setting a position up by hand. Stones not on the board or in your stock are your opponent's. */

import { announce } from "../../static/js/announcer.js";
import { find, onAction } from "../../static/js/dom.js";
import { phrase, plural } from "../../static/js/phrases.js";
import { COLOURS, parseCell, parsePosition, START, stocksOf } from "./rules.js";
import { describeCell } from "./wording.js";

/** @import { AnalysisParts, Draft, Editor } from "../../two_player/static/analysis-contract.js" */
/** @import { Colour, Position, Turn } from "./rules.js" */

const NOTATION = /^([.rb]{5}\/){4}[.rb]{5}( \d\d?r\d\d?b){2}$/;

/** @type {AnalysisParts<Turn>} */
export const SETTING_UP = {
  isWellFormed,
  createEditor: (panel, draft) => new KuanEditor(panel, draft),
};

/** @implements {Editor<Turn>} */
class KuanEditor {
  empty = START;
  help = phrase("Press a cell to make it red, blue or empty.");
  cleared = phrase("The board is cleared. Your browser’s Back brings the stones back.");
  #draft;

  /** @param {HTMLElement} panel @param {Draft<Turn>} draft */
  constructor(panel, draft) {
    this.#draft = draft;
    for (const colour of COLOURS) {
      const row = find(panel, `[data-colour="${colour}"]`);
      onAction(row, "fewer", () => this.#share(colour, -1));
      onAction(row, "more", () => this.#share(colour, 1));
    }
  }

  /**
   * Empty, then red, then blue, leaving out a colour whose stones are all on the board.
   * @param {string} name
   */
  press(name) {
    const cell = parseCell(name);
    const { cells, mover, opponent } = copy(this.#draft.scene.position);
    const old = cells[cell];
    const later = COLOURS.slice(old ? COLOURS.indexOf(old) + 1 : 0);
    const colour = later.find((candidate) => mover[candidate] + opponent[candidate] > 0) ?? null;
    if (old) (mover[old] <= opponent[old] ? mover : opponent)[old] += 1;
    if (colour) (mover[colour] > opponent[colour] ? mover : opponent)[colour] -= 1;
    cells[cell] = colour;
    this.#draft.show({ ...this.#draft.scene, position: { cells, mover, opponent } });
    announce(describeCell(cell, colour));
  }

  /** @param {Position} position */
  withOtherMover({ cells, mover, opponent }) {
    return { cells, mover: opponent, opponent: mover };
  }

  /** @param {Colour} colour @param {number} gain */
  #share(colour, gain) {
    const scene = { ...this.#draft.scene, position: copy(this.#draft.scene.position) };
    const { you, opponent } = stocksOf(scene);
    you[colour] += gain;
    opponent[colour] -= gain;
    if (you[colour] < 0 || opponent[colour] < 0) return;
    this.#draft.show(scene);
    announce(describeShares(colour, you[colour], opponent[colour]));
  }
}

/** Whether it is notation, with every stone somewhere. @param {string} text */
function isWellFormed(text) {
  if (!NOTATION.test(text)) return false;
  const { cells, mover, opponent } = parsePosition(text);
  return COLOURS.every((colour) => {
    const onBoard = cells.filter((stone) => stone === colour).length;
    const held = mover[colour] + opponent[colour];
    return onBoard + held === START.mover[colour] + START.opponent[colour];
  });
}

/** @type {(colour: Colour, yours: number, theirs: number) => string} */
function describeShares(colour, yours, theirs) {
  return colour === "red"
    ? plural(
        "You hold {count} red, your opponent {theirs}.",
        "You hold {count} red, your opponent {theirs}.",
        yours,
        { theirs },
      )
    : plural(
        "You hold {count} blue, your opponent {theirs}.",
        "You hold {count} blue, your opponent {theirs}.",
        yours,
        { theirs },
      );
}

/** @param {Position} position */
function copy({ cells, mover, opponent }) {
  return { cells: [...cells], mover: { ...mover }, opponent: { ...opponent } };
}
