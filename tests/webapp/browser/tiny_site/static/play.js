import { startTwoPlayerPuzzle } from "../../two_player/static/puzzle-board.js";
import { GAME, NAME } from "./game.js";

const FINDING_THE_MIDDLE = {
  title: "Halve the doors",
  text: "Open the middle door.",
  position: "123/2",
  turn: "2=right",
  cells: ["2"],
  nudge: "That is at one end.",
  praise: "Only one door is left.",
};

startTwoPlayerPuzzle(GAME, NAME === "doors" ? [FINDING_THE_MIDDLE] : []);
