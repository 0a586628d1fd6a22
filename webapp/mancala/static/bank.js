/** A bank puzzle: one turn, played to its end, judged by counting, and reviewed sowing by sowing. */

import { find } from "../../static/js/dom.js";
import { LANGUAGE, phrase, plural } from "../../static/js/phrases.js";
import { sceneAfter } from "../../two_player/static/scenes.js";
import { mancala } from "./game.js";
import { MancalaPicture } from "./picture.js";
import { play, playSowing } from "./rules.js";
import { STORE } from "./sowing.js";

/** @import { Judgement } from "../../static/js/contract.js" */
/** @import { OwnPlay, Replays, TwoPlayerGame } from "../../two_player/static/contract.js" */
/** @import { Scene, Turn } from "./rules.js" */
/** @import { Position } from "./sowing.js" */

/**
 * @param {Position} position
 * @param {number} bank
 * @returns {{ game: TwoPlayerGame<Turn, MancalaPicture>, replays?: Replays, own?: OwnPlay }}
 */
export function bankPuzzle(position, bank) {
  const count = (/** @type {number} */ store) => {
    const stored = store - position.seeds[STORE];
    find(document, ".tally .stored").textContent = stored.toLocaleString(LANGUAGE);
  };
  return {
    game: {
      ...mancala({ toTheEnd: true }),
      // The tutorial's boards have no tally.
      createPicture: (root) => new MancalaPicture(root, root.closest("#board") ? count : undefined),
    },
    replays: { "replay-solution": ({ solution }) => sowingsOf(position, solution[0]) },
    own: {
      judge: ([move]) => judge(play(position, move, true), bank),
      lineOf({ topic, moves: [move] }, earlier) {
        if (!move) return undefined;
        const scenes = sowingsOf(position, move);
        const before = earlier.filter((note) => note.topic === topic).length;
        return topic === "sowing" ? { scenes, only: before + 1 } : { scenes };
      },
    },
  };
}

/** Exactly one turn stores as many, so the key need not be known. @type {(turn: Turn | null, bank: number) => Judgement | undefined} */
function judge(turn, bank) {
  if (!turn || turn.gain > bank) return undefined;
  if (turn.gain === bank) return { verdict: "solved" };
  return { verdict: "wrong", reason: describeShortfall(turn.gain, bank) };
}

/** As the referee does. @param {number} stored @param {number} bank */
function describeShortfall(stored, bank) {
  if (!stored) return phrase("That turn stores no seeds, and the task asks for {bank}.", { bank });
  return plural(
    "That turn stores {count} seed, and the task asks for {bank}.",
    "That turn stores {count} seeds, and the task asks for {bank}.",
    stored,
    { bank },
  );
}

/** A scene for each sowing of a turn. @param {Position} position @param {string} move */
function sowingsOf(position, move) {
  /** @type {Scene[]} */
  const scenes = [{ position, yourMove: true }];
  for (const { pit } of play(position, move, true)?.sowings ?? []) {
    const scene = scenes[scenes.length - 1];
    scenes.push(/** @type {Scene} */ (sceneAfter(scene, playSowing(scene.position, pit, true))));
  }
  return scenes;
}
