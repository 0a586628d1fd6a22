/** Each set of rules in a few turns. */

import { phrase } from "../../static/js/phrases.js";

/** @import { Exercise } from "../../two_player/static/contract.js" */

const START = "4,4,4,4,4,4/0 4,4,4,4,4,4/0";
const MARKED = phrase("Not that one. Sow the marked pit.");

/** @type {(variant: string) => Exercise[]} */
const kalah = (variant) => [
  {
    title: phrase("Sow a pit"),
    text: phrase("The lower row is yours. Press pit 5, and its seeds are dropped one by one."),
    position: `${variant} ${START}`,
    turn: "5",
    cells: ["5"],
    nudge: MARKED,
    praise: phrase("Seeds go anticlockwise, into your store but never into your opponent’s."),
  },
  {
    title: phrase("Sow again, and capture"),
    text: phrase("Sow pit 4. It ends in your store, so you sow again: choose pit 1."),
    position: `${variant} 2,4,0,3,3,3/8 2,3,1,6,3,2/8`,
    turn: "4-1",
    cells: ["4", "1"],
    nudge: phrase("Sow pit 4 first, and then pit 1."),
    praise: phrase("Your last seed fell in an empty pit of yours, and took the pit opposite."),
  },
  {
    title: phrase("More than half wins"),
    text: phrase("The game ends when a row is bare. Capture your opponent’s last three seeds."),
    position: `${variant} 3,1,0,2,0,0/17 0,0,0,3,0,0/22`,
    turn: "2",
    cells: ["2"],
    nudge: phrase("Your last seed must fall in pit 3, which faces them. Sow pit 2."),
    praise: phrase("The seeds left in your row are yours too. You have 26, and 25 of 48 win."),
  },
];

/** @type {Record<import("./sowing.js").Variant, Exercise[]>} */
export const EXERCISES = {
  kalah: kalah("kalah"),
  "kalah-empty": [
    ...kalah("kalah-empty"),
    {
      title: phrase("Empty capture"),
      text: phrase("This puzzle has one more rule. Sow pit 1, which ends facing an empty pit."),
      position: "kalah-empty 2,4,0,4,3,3/8 5,3,3,0,3,2/8",
      turn: "1",
      cells: ["1"],
      nudge: MARKED,
      praise: phrase("Your last seed went to your store, although there was nothing opposite."),
    },
  ],
  oware: [
    {
      title: phrase("Oware: sow a pit"),
      text: phrase("The lower row is yours. Press pit 5, and its seeds are dropped one by one."),
      position: `oware ${START}`,
      turn: "5",
      cells: ["5"],
      nudge: MARKED,
      praise: phrase("Seeds go anticlockwise, and pass over both stores. A turn is one sowing."),
    },
    {
      title: phrase("Twos and threes"),
      text: phrase("Make 2 or 3 in an opposing pit with your last seed, and take it. Sow pit 5."),
      position: "oware 3,0,4,1,4,2/8 1,2,1,5,6,3/8",
      turn: "5",
      cells: ["5"],
      nudge: MARKED,
      praise: phrase("The pits before it held 2 or 3 as well, so you took them too."),
    },
    {
      title: phrase("Leave them something"),
      text: phrase("A move that would take a whole row takes nothing. Take two seeds, and win."),
      position: "oware 1,0,0,0,2,2/23 1,2,0,0,0,0/17",
      turn: "5",
      cells: ["5"],
      nudge: phrase("Pit 6 would take all that they have. Sow pit 5."),
      praise: phrase("25 of 48 win. And if their row is ever bare, you must sow into it."),
    },
  ],
  avalanche: [
    {
      title: phrase("Avalanche: sow on"),
      text: phrase("Press pit 1. Its last seed falls among others, so they are all sown on."),
      position: "avalanche 2,0,4,1,0,3/0 0,2,3,0,1,2/0",
      turn: "1",
      cells: ["1"],
      nudge: MARKED,
      praise: phrase("That happens on either row, until a last seed falls in an empty pit."),
    },
    {
      title: phrase("Fill your store"),
      text: phrase("Sow pit 6. It ends in your store, so you sow again: choose pit 3."),
      position: "avalanche 0,0,2,0,3,1/0 2,0,3,0,1,2/0",
      turn: "6-3",
      cells: ["6", "3"],
      nudge: phrase("Sow pit 6 first, and then pit 3."),
      praise: phrase("You stored two seeds. Nothing is captured: find the turn that stores most."),
    },
  ],
};
