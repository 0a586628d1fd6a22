/** Kuan's turns, cells and stocks in words. */

import { inARow, joined, listed, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { cellName, stocksOf } from "./rules.js";

/** @import { Colour, PlayedScene, Scene, Stock, Turn } from "./rules.js" */

const CONTENTS = {
  red: phraseIn("a stone", "red"),
  blue: phraseIn("a stone", "blue"),
  empty: phraseIn("a cell", "empty"),
};

const YOUR_WINS = {
  refill: phrase("You win: your opponent cannot refill."),
  red: phrase("You win: five red stones stand in a line."),
  blue: phrase("You win: five blue stones stand in a line."),
  stock: phrase("You win: your opponent has no stone left."),
};

const THEIR_WINS = {
  refill: phrase("Your opponent wins: you cannot refill."),
  red: phrase("Your opponent wins: five red stones stand in a line."),
  blue: phrase("Your opponent wins: five blue stones stand in a line."),
  stock: phrase("Your opponent wins: you have no stone left."),
};

/** The move that led to a scene, and all that it did. @param {PlayedScene} scene */
export function describeTurn({ turn: { move, taken, win }, yourMove }) {
  const cells = { cell: cellName(move.cell), taken: inARow(...taken.map(cellName)) };
  const [moves, wins] = yourMove ? [theirMoves(cells), THEIR_WINS] : [yourMoves(cells), YOUR_WINS];
  const pincer = win === "refill" ? "took" : "refilled";
  return joined(
    moves[move.colour][taken.length ? pincer : "placed"],
    win && wins[win === "five" ? move.colour : win],
  );
}

/** A move that has not been made yet. @param {Turn} turn */
export function describePreview({ move, taken: { length } }) {
  const at = { cell: cellName(move.cell) };
  if (move.colour === "red") {
    return length
      ? plural(
          "Red on {cell} takes {count} blue stone.",
          "Red on {cell} takes {count} blue stones.",
          length,
          at,
        )
      : phrase("Red on {cell} takes nothing.", at);
  }
  return length
    ? plural(
        "Blue on {cell} takes {count} red stone.",
        "Blue on {cell} takes {count} red stones.",
        length,
        at,
      )
    : phrase("Blue on {cell} takes nothing.", at);
}

/** @param {number} cell @param {Colour | null} stone */
export function describeCell(cell, stone) {
  return inARow(cellName(cell), CONTENTS[stone ?? "empty"]);
}

/** What a move would take, as the end of its cell's name. @param {Turn} turn */
export function describeHaul({ move, taken: { length } }) {
  if (!length) return "";
  return move.colour === "red"
    ? plural("red would take {count}", "red would take {count}", length)
    : plural("blue would take {count}", "blue would take {count}", length);
}

/** @param {Scene} scene */
export function describeStocks(scene) {
  const { you, opponent } = stocksOf(scene);
  const stocks = { your_stones: describeStock(you), their_stones: describeStock(opponent) };
  return phrase("You hold {your_stones}; your opponent holds {their_stones}.", stocks);
}

/** @param {Stock} stock */
function describeStock({ red, blue }) {
  return listed([
    plural("{count} red", "{count} red", red),
    plural("{count} blue", "{count} blue", blue),
  ]);
}

/** @param {{ cell: string, taken: string }} cells */
function yourMoves(cells) {
  return {
    red: {
      placed: phrase("You played red on {cell}.", cells),
      took: phrase("You played red on {cell} and took blue {taken}.", cells),
      refilled: phrase(
        "You played red on {cell} and took blue {taken}; your opponent refilled with red.",
        cells,
      ),
    },
    blue: {
      placed: phrase("You played blue on {cell}.", cells),
      took: phrase("You played blue on {cell} and took red {taken}.", cells),
      refilled: phrase(
        "You played blue on {cell} and took red {taken}; your opponent refilled with blue.",
        cells,
      ),
    },
  };
}

/** @param {{ cell: string, taken: string }} cells */
function theirMoves(cells) {
  return {
    red: {
      placed: phrase("Your opponent played red on {cell}.", cells),
      took: phrase("Your opponent played red on {cell} and took blue {taken}.", cells),
      refilled: phrase(
        "Your opponent played red on {cell} and took blue {taken}; you refilled with red.",
        cells,
      ),
    },
    blue: {
      placed: phrase("Your opponent played blue on {cell}.", cells),
      took: phrase("Your opponent played blue on {cell} and took red {taken}.", cells),
      refilled: phrase(
        "Your opponent played blue on {cell} and took red {taken}; you refilled with blue.",
        cells,
      ),
    },
  };
}
