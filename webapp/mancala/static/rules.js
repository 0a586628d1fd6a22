/**
 * Mancala's turns and notation, as in `puzzles/mancala/rules.py`. A turn is played either
 * `toTheEnd`, as in a real game of Kalah, or as a race to more than half of the seeds.
 */

import { legalPits, ownRow, sow, STORE, sum, THEIR_STORE, theirRow, turned } from "./sowing.js";

/** @import { Position, Sowing, Variant } from "./sowing.js" */
/** @typedef {"majority" | "bare-row" | "no-feeding" | "repetition"} Finish */

/**
 * @typedef {object} Turn In `after` the players have changed places, and any sweep is made.
 * @property {string} text
 * @property {Sowing[]} sowings
 * @property {Position} after
 * @property {number} gain What went to the store, but for a final sweep.
 * @property {Finish | null} finish After all but a majority, each player stores their own row.
 * @property {"win" | "loss" | "draw" | null} result
 * @property {boolean} [again] It is only a part of a turn, so they have not changed places.
 */

/** @typedef {import("../../two_player/static/contract.js").Scene<Turn>} Scene */
/** @typedef {Required<Scene>} PlayedScene */

/**
 * Read notation as the server writes it. What people type goes to the server first.
 * @param {string} text
 * @returns {Position}
 */
export function parsePosition(text) {
  const [variant, ...counts] = text.split(/[ ,/]/);
  return { variant: /** @type {Variant} */ (variant), seeds: counts.map(Number) };
}

/** @param {Position} position */
export function formatPosition({ variant, seeds }) {
  const sides = [seeds, turned(seeds)].map((side) => `${ownRow(side)}/${side[STORE]}`);
  return [variant, ...sides].join(" ");
}

/**
 * Every whole turn. There can be very many, above all in avalanche.
 * @param {Position} position
 * @param {Sowing[]} [begun]
 * @returns {Turn[]}
 */
export function everyTurn(position, toTheEnd = false, begun = []) {
  const now = midTurn(position, begun);
  return legalPits(now).flatMap((pit) => {
    const sowings = [...begun, sow(now, pit)];
    return turnOf(position, sowings, toTheEnd) ?? everyTurn(position, toTheEnd, sowings);
  });
}

/**
 * Null unless the text is exactly one whole turn.
 * @param {Position} position
 * @param {string} text
 */
export function play(position, text, toTheEnd = false) {
  /** @type {Sowing[]} */
  const sowings = [];
  let turn = null;
  for (const name of text.split("-")) {
    const now = midTurn(position, sowings);
    const pit = legalPits(now).find((legal) => String(legal) === name);
    if (turn || !pit) return null;
    sowings.push(sow(now, pit));
    turn = turnOf(position, sowings, toTheEnd);
  }
  return turn;
}

/** The board after the first sowings of a turn. @type {(position: Position, sowings: Sowing[]) => Position} */
export function midTurn(position, sowings) {
  return { ...position, seeds: sowings.at(-1)?.seeds ?? position.seeds };
}

/**
 * The turn that these sowings make, or null if the player must sow again.
 * @param {Position} position
 * @param {Sowing[]} sowings
 * @returns {Turn | null}
 */
export function turnOf(position, sowings, toTheEnd = false) {
  const { seeds, last } = sowings[sowings.length - 1];
  const { variant, earlier = [] } = position;
  const gain = seeds[STORE] - position.seeds[STORE];
  const past = variant === "oware" && !gain ? [...earlier, String(position.seeds)] : [];
  const after = { variant, seeds: turned(seeds), earlier: past };
  const finish = finishOf(seeds, after, toTheEnd);
  if (!finish && last === STORE && sum(ownRow(seeds))) return null;
  if (finish && finish !== "majority") after.seeds = swept(after.seeds);
  const lead = after.seeds[THEIR_STORE] - after.seeds[STORE];
  const result = finish && (lead > 0 ? "win" : lead < 0 ? "loss" : "draw");
  return { text: sowings.map(({ pit }) => pit).join("-"), sowings, after, gain, finish, result };
}

/**
 * One sowing as if it were a turn, for going through a game a sowing at a time.
 * @param {Position} position
 * @param {number} pit One of `legalPits`.
 * @returns {Turn}
 */
export function playSowing(position, pit, toTheEnd = false) {
  const sowings = [sow(position, pit)];
  const after = midTurn(position, sowings);
  const gain = after.seeds[STORE] - position.seeds[STORE];
  const part = { text: String(pit), sowings, after, gain, finish: null, result: null, again: true };
  return turnOf(position, sowings, toTheEnd) ?? part;
}

/** @type {(scene: PlayedScene) => boolean} */
export const isYourTurn = ({ turn, yourMove }) => yourMove === Boolean(turn.again);

/** From your side of the table. @type {(scene: Scene) => number[]} */
export const seedsOf = ({ position: { seeds }, yourMove }) => (yourMove ? seeds : turned(seeds));

/** @type {(seeds: number[], after: Required<Position>, toTheEnd: boolean) => Finish | null} */
function finishOf(seeds, after, toTheEnd) {
  const hasMajority = 2 * seeds[STORE] > sum(seeds);
  if (after.variant === "avalanche") return null;
  if (after.variant !== "oware") {
    if (!sum(ownRow(seeds)) || !sum(theirRow(seeds))) return "bare-row";
    return hasMajority && !toTheEnd ? "majority" : null;
  }
  if (hasMajority) return "majority";
  if (!legalPits(after).length) return "no-feeding";
  const [board, { length }] = [String(after.seeds), after.earlier];
  const isRepeated = after.earlier.some((old, index) => old === board && !((length - index) % 2));
  return isRepeated ? "repetition" : null;
}

/** @param {number[]} seeds */
function swept(seeds) {
  const bare = ownRow(seeds).fill(0);
  return [...bare, sum(seeds.slice(0, STORE + 1)), ...bare, sum(seeds.slice(STORE + 1))];
}
