/** Every move's value, on the board and in a list. */

import { counted, findAll, html } from "../../static/js/dom.js";
import { COLOURS, formatMove, parseCell, parseMove } from "./rules.js";

/** @import { Move } from "./rules.js" */
/** @typedef {Record<string, number>} Values By move, for the player who makes it. */

/**
 * @param {HTMLElement} table
 * @param {Values} values
 */
export function labelCells(table, values) {
  for (const square of findAll(table, ".square")) {
    const cell = parseCell(square.dataset.cell ?? "");
    const labels = COLOURS.flatMap((colour) => {
      const value = values[formatMove({ colour, cell })];
      if (!value) return [];
      const shown = `${colour[0].toUpperCase()} ${value > 0 ? "+" : "−"}${Math.abs(value)}`;
      const label = html(
        "span",
        { class: `value ${colour} ${value > 0 ? "wins" : "loses"}` },
        html("span", { "aria-hidden": "true" }, shown),
        html("span", { class: "visually-hidden" }, `, ${colour}: ${nameOf(value)}`),
      );
      return [label];
    });
    square.replaceChildren(square.children[0], ...labels);
  }
}

/**
 * Moves grouped by value, best first.
 * @param {HTMLElement} list
 * @param {Values} values
 * @param {(move: Move) => void} play
 */
export function listMoves(list, values, play) {
  const groups = ranked(values).map((value) => {
    const moves = Object.keys(values).filter((move) => values[move] === value);
    const chips = moves.sort().map((move) => {
      const chip = html("button", { type: "button", class: "chip" }, move);
      chip.addEventListener("click", () => play(parseMove(move)));
      return chip;
    });
    const name = html(
      "span",
      { class: "badge", "data-tone": value > 0 ? "good" : "bad" },
      nameOf(value),
    );
    return html("div", {}, html("dt", {}, name), html("dd", {}, ...chips));
  });
  list.replaceChildren(...groups);
}

/**
 * @param {Values} values Of every legal move.
 * @param {boolean} yourMove
 */
export function describeBest(values, yourMove) {
  const [best] = ranked(values);
  const winner = best > 0 === yourMove ? "you win" : "your opponent wins";
  const mover = yourMove ? "Your move" : "Your opponent’s move";
  return `${mover}. With best play ${winner} in ${counted(Math.abs(best), "move")}.`;
}

/**
 * The fastest win first, and the fastest loss last.
 * @param {Values} values
 */
function ranked(values) {
  return [...new Set(Object.values(values))].sort((one, other) => 1 / other - 1 / one);
}

/** @param {number} value */
function nameOf(value) {
  return `${value > 0 ? "Wins" : "Loses"} in ${Math.abs(value)}`;
}
