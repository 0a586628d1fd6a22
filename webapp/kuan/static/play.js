import { startTwoPlayerPuzzle } from "../../two_player/static/puzzle-board.js";
import { scenesOf } from "../../two_player/static/scenes.js";
import { KUAN } from "./game.js";
import { EXERCISES } from "./lessons.js";
import { START } from "./rules.js";

startTwoPlayerPuzzle(KUAN, EXERCISES, { "replay-history": ({ history }) => gameSoFar(history) });

/** Begun by whichever side leaves you to move in the puzzle. @param {string[]} history */
function gameSoFar(history) {
  const [yours, theirs] = [true, false].map((yourMove) =>
    scenesOf(KUAN.rules, { position: START, yourMove }, history),
  );
  return yours[yours.length - 1].yourMove ? yours : theirs;
}
