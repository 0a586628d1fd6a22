import { puzzleOnPage } from "../../static/js/puzzle.js";
import { startTwoPlayerPuzzle } from "../../two_player/static/puzzle-board.js";
import { bankPuzzle } from "./bank.js";
import { MANCALA } from "./game.js";
import { EXERCISES } from "./lessons.js";
import { parsePosition } from "./rules.js";

const { position, bank } = puzzleOnPage();
const start = parsePosition(position);
const { game, replays, own } = bank ? bankPuzzle(start, bank) : { game: MANCALA };
// Knowing one set of rules does not teach another.
const tutorial = `mancala_${start.variant}`.replace(/_kalah$/, "").replace("-", "_");

startTwoPlayerPuzzle(game, EXERCISES[start.variant], replays, { ...own, tutorial });
