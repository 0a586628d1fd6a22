/** Every move's value, in a list and in words. */

import { html } from "../../static/js/dom.js";
import { joined, phrase, phraseIn, plural } from "../../static/js/phrases.js";

/** @import { Value, Values } from "./contract.js" */

/**
 * Moves grouped by value, best first.
 * @param {HTMLElement} list
 * @param {Values} values
 * @param {number} horizon
 * @param {(move: string) => void} play
 */
export function listMoves(list, values, horizon, play) {
  const groups = ranked(values).map((value) => {
    const moves = Object.keys(values).filter((move) => values[move] === value);
    const chips = moves.sort().map((move) => chipFor(move, () => play(move)));
    const tone = value ? (value > 0 ? "good" : "bad") : null;
    const words =
      value === null
        ? plural("Open after {count} move", "Open after {count} moves", horizon)
        : describeValue(value);
    const name = html("span", { class: "badge", "data-tone": tone }, words);
    return html("div", {}, html("dt", {}, name), html("dd", {}, ...chips));
  });
  list.replaceChildren(...groups);
}

/** @param {string} notation @param {() => void} action */
export function chipFor(notation, action) {
  const chip = html("button", { type: "button", class: "chip", translate: "no" }, notation);
  chip.addEventListener("click", action);
  return chip;
}

/** @param {number} value */
export function describeValue(value) {
  if (value === 0) return phraseIn("what a move does", "Draws");
  return value > 0
    ? plural("Wins in {count}", "Wins in {count}", value)
    : plural("Loses in {count}", "Loses in {count}", -value);
}

/**
 * @param {Values} values Of every legal move.
 * @param {number} horizon
 * @param {boolean} yourMove
 */
export function describeBest(values, horizon, yourMove) {
  const [best] = ranked(values);
  const mover = yourMove ? phrase("Your move.") : phrase("Your opponent’s move.");
  if (best !== null) return joined(mover, describeProspect(yourMove ? best : -best));
  return joined(
    mover,
    plural(
      "Neither side can force a win in {count} move.",
      "Neither side can force a win in {count} moves.",
      horizon,
    ),
  );
}

/** @param {number} value For you. */
function describeProspect(value) {
  if (value === 0) return phrase("With best play it is a draw.");
  return value > 0
    ? plural(
        "With best play you win in {count} move.",
        "With best play you win in {count} moves.",
        value,
      )
    : plural(
        "With best play your opponent wins in {count} move.",
        "With best play your opponent wins in {count} moves.",
        -value,
      );
}

/** @param {Values} values */
function ranked(values) {
  return [...new Set(Object.values(values))].sort((one, other) => merit(other) - merit(one));
}

/** A fast win is best and a fast loss worst. An open game may yet be won. @param {Value} value */
function merit(value) {
  return value === null ? Number.MIN_VALUE : value && 1 / value;
}
