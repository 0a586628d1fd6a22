/** Kuan in three moves. */

import { phrase } from "../../static/js/phrases.js";

/** @type {import("../../two_player/static/contract.js").Exercise[]} */
export const EXERCISES = [
  {
    title: phrase("Pincer"),
    text: phrase("Place a red stone on d3, to catch the blue stone between two reds."),
    position: "...../...../.rb../...../..... 4r5b 5r4b",
    turn: "Rd3",
    cells: ["d3"],
    nudge: phrase("Not that one. Play red on the marked cell, d3."),
    praise: phrase(
      "The blue stone joined your stock, and your opponent had to refill its cell with red.",
    ),
  },
  {
    title: phrase("Five in a line wins"),
    text: phrase("Nobody owns a colour. Pick blue from your stock, then complete the line."),
    position: "...b./.r.b./...../..rb./...b. 4r3b 4r3b",
    turn: "Bd3",
    cells: ["d3"],
    nudge: phrase("Pick blue in your stock under the board, then play on d3."),
    praise: phrase(
      "Whoever completes five of either colour wins: in a row, a column or a long diagonal.",
    ),
  },
  {
    title: phrase("So does running them dry"),
    text: phrase("Your opponent has only one red left. Pincer two stones with red."),
    position: "r...r/...../rbb../....r/.r..b 4r3b 1r4b",
    turn: "Rd3",
    cells: ["d3"],
    nudge: phrase(
      "Look for two blue stones in a line, with a red one behind them. Play red on d3.",
    ),
    praise: phrase(
      "They cannot refill both cells, so you win. You also win if they have no stone at all.",
    ),
  },
];
