/** Kuan's part of the composing page. */

import { startTwoPlayerComposing } from "../../two_player/static/draft-editor.js";
import { SETTING_UP } from "./editor.js";
import { KUAN } from "./game.js";

startTwoPlayerComposing(KUAN, SETTING_UP);
