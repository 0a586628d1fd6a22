/** Mancala, as the pages that two-player games share take it. */

import { phrase } from "../../static/js/phrases.js";
import { PitInput } from "./input.js";
import { MancalaPicture } from "./picture.js";
import { everyTurn, formatPosition, parsePosition, play, seedsOf } from "./rules.js";
import { describeBoard, describeReply, describeTurn } from "./wording.js";

/** @import { TwoPlayerGame } from "../../two_player/static/contract.js" */
/** @import { Turn } from "./rules.js" */

/**
 * @param {{ toTheEnd?: boolean }} [options] Otherwise it is a race to more than half of the seeds.
 * @returns {TwoPlayerGame<Turn, MancalaPicture>}
 */
export function mancala({ toTheEnd = false } = {}) {
  return {
    rules: {
      parsePosition,
      formatPosition,
      moves: (position) => everyTurn(position, toTheEnd).map(({ text }) => text),
      turnsWritten: (position, text) => [play(position, text, toTheEnd) ?? []].flat(),
    },
    createPicture: (root) => new MancalaPicture(root),
    createInput: (picture, listener) => new PitInput(picture, listener, { toTheEnd }),
    describeTurn,
    describeReply,
    describeChanges: (scene) => (scene.turn.finish ? "" : describeBoard(seedsOf(scene))),
    retryPrompt: phrase("Press any pit to try again."),
  };
}

export const MANCALA = mancala();
