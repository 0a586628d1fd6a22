/** A position from a random game that is likely to make a puzzle. The server has the last word. */

import { startOf } from "./editor.js";
import { everyTurn, playSowing } from "./rules.js";
import { legalPits, STORE, sum, THEIR_STORE } from "./sowing.js";

/** @import { Turn } from "./rules.js" */
/** @import { Position, Variant } from "./sowing.js" */

const SEEDS_A_PIT = 4;
const MOST_GAMES = 2000;
/** With more in play, avalanche has too many turns to list. */
const MOST_IN_PLAY = 20;
const SHORTEST_CHAIN = 3;

/** @param {Variant} variant @param {boolean} isBank @returns {Position | undefined} */
export function deal(variant, isBank) {
  for (let games = 0; games < MOST_GAMES; games++) {
    const found = latePositions(variant).find(isBank ? hasOneLongChain : hasOneWinInTwo);
    if (found) return found;
  }
  return undefined;
}

/** Where a turn began, once few seeds were left in play. @param {Variant} variant */
function latePositions(variant) {
  const positions = [];
  for (let position = startOf(variant, SEEDS_A_PIT), pits; (pits = legalPits(position)).length;) {
    const step = playSowing(position, pits[Math.floor(Math.random() * pits.length)]);
    if (step.finish) break;
    const { seeds } = (position = step.after);
    const inPlay = sum(seeds) - seeds[STORE] - seeds[THEIR_STORE];
    if (!step.again && inPlay <= MOST_IN_PLAY) positions.push({ variant, seeds });
  }
  return positions;
}

/** @param {Position} position */
function hasOneLongChain(position) {
  const turns = everyTurn(position, true).sort((one, other) => other.gain - one.gain);
  const [best, next] = turns;
  if (!next || turns.some(({ finish }) => finish)) return false;
  return best.gain > next.gain && best.sowings.length >= SHORTEST_CHAIN;
}

/** @param {Position} position */
function hasOneWinInTwo(position) {
  const turns = everyTurn(position);
  const safe = turns.filter(
    ({ result, after }) => !result && everyTurn(after).every((reply) => reply.result !== "win"),
  );
  if (safe.length < 3 || turns.some((turn) => winsWithin(turn, 1))) return false;
  return turns.filter((turn) => winsWithin(turn, 2)).length === 1;
}

/** Counting the turn itself. @type {(turn: Turn, turns: number) => boolean} */
function winsWithin({ result, after }, turns) {
  if (result) return result === "win";
  return everyTurn(after).every((reply) =>
    reply.result
      ? reply.result === "loss"
      : turns > 1 && everyTurn(reply.after).some((next) => winsWithin(next, turns - 1)),
  );
}
