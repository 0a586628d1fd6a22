/** Mancala's holes, sowings and turns in words. */

import { inARow, joined, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { fromYourSide } from "./holes.js";
import { isYourTurn, seedsOf } from "./rules.js";
import { ownRow, STORE, THEIR_STORE, theirRow } from "./sowing.js";

/** @import { PlayedScene } from "./rules.js" */
/** @import { Sowing } from "./sowing.js" */

export const RULES_NAMES = {
  kalah: phraseIn("Mancala rules", "Kalah"),
  "kalah-empty": phraseIn("Mancala rules", "Kalah, empty capture"),
  avalanche: phraseIn("Mancala rules", "Avalanche"),
  oware: phraseIn("Mancala rules", "Oware"),
};

export const SOW_AGAIN = phraseIn("on a Mancala board", "Sow again");
export const SWEEP = phraseIn("on a Mancala board", "Each side stores its row");

const FINISHES = {
  majority: "",
  "bare-row": phrase("A row is bare, so each player stores their own row."),
  "no-feeding": phrase("The player to move cannot sow, so each player stores their own row."),
  repetition: phrase("The position has repeated, so each player stores their own row."),
};

/** What stands between the rows when the last seed has fallen. @param {Sowing} sowing */
export function captionOf({ taken, spared }) {
  if (spared.length) return phraseIn("on a Mancala board", "Grand slam: nothing is taken");
  return taken ? plural("Takes {count} seed", "Takes {count} seeds", taken) : "";
}

/** @param {number} hole From your side. @param {number} count */
export function describeHole(hole, count) {
  return inARow(nameOf(hole), plural("{count} seed", "{count} seeds", count));
}

/** A sowing that has not been made, as the end of its pit's name. @type {(sowing: Sowing, byYou: boolean) => string} */
export function describeLanding({ handfuls: [{ path }, relay], taken }, byYou) {
  const hole = fromYourSide(path[path.length - 1], byYou);
  const pit = pitOf(hole);
  const ending = [
    phrase("ends in your pit {pit}", { pit }),
    phrase("ends in your store"),
    phrase("ends in your opponent’s pit {pit}", { pit }),
    phrase("ends in your opponent’s store"),
  ][kindOf(hole)];
  return inARow(
    ending,
    relay && phraseIn("of a pit in avalanche", "sows on from there"),
    taken > 0 && plural("takes {count} seed", "takes {count} seeds", taken),
  );
}

/** @type {(sowing: Sowing, byYou: boolean) => string} */
export function describeSowing(sowing, byYou) {
  const { handfuls, last } = sowing;
  const hole = fromYourSide(last, byYou);
  const pit = pitOf(hole);
  const relays = handfuls.length - 1;
  return joined(
    describeLifting(String(sowing.pit), byYou),
    relays > 0 &&
      plural("It went on from {count} more pit.", "It went on from {count} more pits.", relays),
    [
      phrase("The last seed fell in your pit {pit}.", { pit }),
      phrase("The last seed fell in your store."),
      phrase("The last seed fell in your opponent’s pit {pit}.", { pit }),
      phrase("The last seed fell in your opponent’s store."),
    ][kindOf(hole)],
    describeCapture(sowing),
  );
}

/** The turn that led to a scene, and how the game ended. @param {PlayedScene} scene */
export function describeTurn(scene) {
  const [{ text, sowings }, byYou] = [scene.turn, isYourTurn(scene)];
  const last = sowings[sowings.length - 1];
  return joined(
    sowings.length > 1
      ? joined(describeLifting(text, byYou), describeCapture(last))
      : describeSowing(last, byYou),
    describeFinish(scene),
  );
}

/** In few enough words for the status line. @param {PlayedScene} scene */
export function describeReply({ turn: { text, sowings } }) {
  return joined(describeLifting(text, false), describeCapture(sowings[sowings.length - 1]));
}

/** Nothing if play goes on. @param {PlayedScene} scene */
function describeFinish(scene) {
  const { finish } = scene.turn;
  if (!finish) return "";
  const { [STORE]: yours, [THEIR_STORE]: theirs } = seedsOf(scene);
  const stores = { yours, theirs };
  let result = phrase("It is a draw, {yours} to {theirs}.", stores);
  if (yours > theirs) result = phrase("You win by {yours} to {theirs}.", stores);
  if (yours < theirs) result = phrase("Your opponent wins by {theirs} to {yours}.", stores);
  return joined(FINISHES[finish], result);
}

/** @param {number[]} seeds From your side. */
export function describeStores({ [STORE]: yours, [THEIR_STORE]: theirs }) {
  return phrase("Your store holds {yours}, and your opponent’s {theirs}.", { yours, theirs });
}

/** @param {number[]} seeds From your side. */
export function describeBoard(seeds) {
  const [yours, theirs] = [ownRow, theirRow].map((row) => inARow(...row(seeds).map(String)));
  return joined(
    phrase("Your pits, from 1 to 6: {yours}. Your opponent’s: {theirs}.", { yours, theirs }),
    describeStores(seeds),
  );
}

/** @param {string} move @param {boolean} byYou */
function describeLifting(move, byYou) {
  if (move.includes("-"))
    return byYou
      ? phrase("You sowed pits {move}.", { move })
      : phrase("Your opponent sowed pits {move}.", { move });
  return byYou
    ? phrase("You sowed pit {move}.", { move })
    : phrase("Your opponent sowed pit {move}.", { move });
}

/** @param {Sowing} sowing */
function describeCapture({ taken, spared }) {
  if (spared.length) return phrase("That would take the whole row, so it took nothing.");
  return taken ? plural("That took {count} seed.", "That took {count} seeds.", taken) : "";
}

/** @param {number} hole */
export function nameOf(hole) {
  const pit = pitOf(hole);
  return [
    phrase("Your pit {pit}", { pit }),
    phrase("Your store"),
    phrase("Opponent’s pit {pit}", { pit }),
    phrase("Opponent’s store"),
  ][kindOf(hole)];
}

/** From 0 to 3: your pit, your store, their pit, their store. @param {number} hole */
function kindOf(hole) {
  return 2 * Number(hole > STORE) + Number(pitOf(hole) > STORE);
}

/** @param {number} hole */
function pitOf(hole) {
  return (hole % (STORE + 1)) + 1;
}
