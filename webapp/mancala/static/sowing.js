/** One sowing under each set of rules, as in `puzzles/mancala/sowing.py`. A test holds them together. */

/** @typedef {"kalah" | "kalah-empty" | "avalanche" | "oware"} Variant */

/**
 * @typedef {object} Position
 * @property {Variant} variant
 * @property {number[]} seeds In sowing order: the mover's pits and store, then the opponent's.
 * @property {string[]} [earlier] In Oware, the boards since the last capture.
 */

/** @typedef {{ lifted: number, path: number[] }} Handful `path` has the hole that each seed fell in. */

/**
 * @typedef {object} Sowing Its holes are numbered from the sower's side.
 * @property {number} pit From 1 to 6.
 * @property {Handful[]} handfuls Only avalanche has more than one.
 * @property {number} last The hole that the last seed fell in.
 * @property {number[]} captured The holes that were emptied into the store.
 * @property {number} taken How many seeds they held.
 * @property {number[]} spared In Oware, those that were left because they held all the opponent had.
 * @property {number[]} before
 * @property {number[]} seeds Afterwards, and before any final sweep.
 */

export const [ROW, STORE, THEIR_STORE, HOLES] = [6, 6, 13, 14];
export const PITS = [1, 2, 3, 4, 5, 6];
/** The holes' names. Those with an o are the opponent's. */
export const CELLS = ["", "o"].flatMap((side) => [...PITS, "s"].map((name) => side + name));

/** @param {number[]} counts */
export const sum = (counts) => counts.reduce((total, count) => total + count, 0);
/** @param {number[]} seeds */
export const ownRow = (seeds) => seeds.slice(0, STORE);
/** @param {number[]} seeds */
export const theirRow = (seeds) => seeds.slice(STORE + 1, THEIR_STORE);
/** From the other side of the table. @param {number[]} seeds */
export const turned = (seeds) => [...seeds.slice(STORE + 1), ...seeds.slice(0, STORE + 1)];

/** From 1 to 6. In Oware, a bare row must be fed. @param {Position} position */
export function legalPits({ variant, seeds }) {
  const mustFeed = variant === "oware" && !sum(theirRow(seeds));
  return PITS.filter((pit) => seeds[pit - 1] > (mustFeed ? ROW - pit : 0));
}

/**
 * @param {Position} position
 * @param {number} pit One of `legalPits`.
 * @returns {Sowing}
 */
export function sow({ variant, seeds: before }, pit) {
  const seeds = [...before];
  const handfuls = [];
  let last = pit - 1;
  do {
    const handful = drop(variant, seeds, last);
    handfuls.push(handful);
    last = handful.path[handful.path.length - 1];
  } while (variant === "avalanche" && last !== STORE && seeds[last] > 1);

  const inReach = capturable(variant, seeds, last);
  const held = sum(inReach.map((hole) => seeds[hole]));
  const isSpared = variant === "oware" && held === sum(theirRow(seeds));
  const [captured, spared, taken] = isSpared ? [[], inReach, 0] : [inReach, [], held];
  for (const hole of captured) seeds[hole] = 0;
  seeds[STORE] += taken;
  return { pit, handfuls, last, captured, taken, spared, before, seeds };
}

/** @type {(variant: Variant, seeds: number[], lifted: number) => Handful} */
function drop(variant, seeds, lifted) {
  const passed = variant === "oware" ? [lifted, STORE, THEIR_STORE] : [THEIR_STORE];
  const [count, path] = [seeds[lifted], /** @type {number[]} */ ([])];
  seeds[lifted] = 0;
  for (let hole = lifted; path.length < count;) {
    hole = (hole + 1) % HOLES;
    if (passed.includes(hole)) continue;
    seeds[hole] += 1;
    path.push(hole);
  }
  return { lifted, path };
}

/** @type {(variant: Variant, seeds: number[], last: number) => number[]} */
function capturable(variant, seeds, last) {
  if (variant === "oware") {
    const run = [];
    for (let hole = last; hole > STORE && [2, 3].includes(seeds[hole]); hole--) run.push(hole);
    return run;
  }
  if (variant === "avalanche" || last >= STORE || seeds[last] !== 1) return [];
  const facing = THEIR_STORE - 1 - last;
  if (seeds[facing]) return [last, facing];
  return variant === "kalah-empty" ? [last] : [];
}
