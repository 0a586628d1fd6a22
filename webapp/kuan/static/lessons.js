/** Kuan in three moves. */

import { copyOf, find } from "../../static/js/dom.js";
import { Picker } from "./picker.js";
import { parseMove } from "./rules.js";
import { openingScene, sceneAfter } from "./scenes.js";
import { Table } from "./table.js";

/** @import { Coach, Lesson } from "../../static/js/contract.js" */
/** @typedef {{ position: string, move: string, nudge: string, praise: string }} Exercise */

const EXERCISES = [
  {
    title: "Pincer",
    text: "Place a red stone on d3, to catch the blue stone between two reds.",
    position: "...../...../.rb../...../..... 4r5b 5r4b",
    move: "Rd3",
    nudge: "Not that one. Play red on the marked cell, d3.",
    praise: "The blue stone joined your stock, and your opponent had to refill its cell with red.",
  },
  {
    title: "Five in a line wins",
    text: "Nobody owns a colour. Pick blue from your stock, then complete the line.",
    position: "...b./.r.b./...../..rb./...b. 4r3b 4r3b",
    move: "Bd3",
    nudge: "Pick blue in your stock under the board, then play on d3.",
    praise: "Whoever completes five of either colour wins: in a row, a column or a long diagonal.",
  },
  {
    title: "So does running them dry",
    text: "Your opponent has only one red left. Pincer two stones with red.",
    position: "r...r/...../rbb../....r/.r..b 4r3b 1r4b",
    move: "Rd3",
    nudge: "Look for two blue stones in a line, with a red one behind them. Play red on d3.",
    praise: "They cannot refill both cells, so you win. You also win if they have no stone at all.",
  },
];

/** @type {Lesson[]} */
export const lessons = EXERCISES.map(({ title, text, ...exercise }, index) => ({
  title,
  text,
  start: (stage, coach) => practise(exercise, index === 0, stage, coach),
}));

/**
 * @param {Exercise} exercise
 * @param {boolean} guided Whether the cell is marked from the start.
 * @param {HTMLElement} stage
 * @param {Coach} coach
 */
function practise({ position, move, nudge, praise }, guided, stage, coach) {
  stage.append(copyOf("#kuan-table"));
  const start = openingScene(position);
  const wanted = parseMove(move);
  const table = new Table(find(stage, ".kuan-table"), start);
  const picker = new Picker(table, {
    say: coach.say,
    async move(played) {
      await table.act(start, sceneAfter(start, played));
      if (played.cell === wanted.cell && played.colour === wanted.colour) {
        table.highlight([]);
        coach.done(praise);
        return;
      }
      coach.say(nudge, "warn");
      await table.pause();
      table.show(start);
      table.highlight([wanted.cell]);
      picker.open = true;
    },
  });
  table.highlight(guided ? [wanted.cell] : []);
  picker.open = true;
}
