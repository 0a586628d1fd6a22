import { startAnalysis } from "../../two_player/static/analysis.js";
import { GAME } from "./game.js";

startAnalysis(GAME, { isWellFormed: (text) => GAME.rules.notation.test(text) });
