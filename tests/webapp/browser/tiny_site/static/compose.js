import { startTwoPlayerComposing } from "../../two_player/static/draft-editor.js";
import { GAME } from "./game.js";

startTwoPlayerComposing(GAME, { isWellFormed: (text) => GAME.rules.notation.test(text) });
