/** Kuan, as the pages that two-player games share take it. */

import { phrase } from "../../static/js/phrases.js";
import { Picker } from "./picker.js";
import { KuanPicture } from "./picture.js";
import { formatMove, formatPosition, legalMoves, parsePosition, play } from "./rules.js";
import { describeStocks, describeTurn } from "./wording.js";

/** @import { TwoPlayerGame } from "../../two_player/static/contract.js" */
/** @import { Turn } from "./rules.js" */

/** @type {TwoPlayerGame<Turn, KuanPicture>} */
export const KUAN = {
  rules: {
    parsePosition,
    formatPosition,
    moves: (position) => legalMoves(position).map(formatMove),
    turnsWritten: (position, text) =>
      legalMoves(position)
        .filter((move) => formatMove(move) === text)
        .map((move) => play(position, move)),
  },
  createPicture: (root) => new KuanPicture(root),
  createInput: (picture, listener) => new Picker(picture, listener),
  describeTurn,
  describeChanges: (scene) => (scene.turn.taken.length ? describeStocks(scene) : ""),
  retryPrompt: phrase("Press any cell to try again."),
};
