/** The form of saved and exported progress. A later version must go on reading this one. */

import { isDate } from "./dates.js";

export const VERSION = 1;

/**
 * @typedef {object} Entry One player's dealings with one puzzle.
 * @property {string} game
 * @property {string} difficulty
 * @property {string | null} date Its day in the calendar, if it was played as a daily puzzle.
 * @property {import("./contract.js").Outcome | null} outcome
 * @property {number} mistakes
 * @property {number} hints
 * @property {number} begunAt Milliseconds since 1970.
 * @property {number} offset The minutes by which the player's clock was then ahead of UTC.
 * @property {number} changedAt The last move, and so the finish once there is an outcome.
 * @property {unknown} state The board's own.
 */

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Entry>} puzzles By id.
 * @property {string[]} tutorials The games that have been taught.
 */

export class ProgressError extends Error {}

const LAST_MOMENT = Date.UTC(9000, 0);
const isName = (/** @type {unknown} */ value) => typeof value === "string" && /^\w+$/.test(value);
const within =
  (/** @type {number} */ least, /** @type {number} */ most) => (/** @type {any} */ value) =>
    Number.isInteger(value) && least <= value && value <= most;

/** @type {Record<string, (value: any) => boolean>} */
const CHECKS = {
  game: isName,
  difficulty: isName,
  date: (value) => value === null || isDate(value),
  outcome: (value) => [null, "solved", "revealed"].includes(value),
  mistakes: within(0, 1e6),
  hints: within(0, 1e6),
  begunAt: within(0, LAST_MOMENT),
  offset: within(-24 * 60, 24 * 60),
  changedAt: within(0, LAST_MOMENT),
};

/** @returns {Progress} */
export function noProgress() {
  return { version: VERSION, puzzles: {}, tutorials: [] };
}

/**
 * Read all that can be read: one damaged entry does not cost the others.
 * @param {string} text
 * @returns {{ progress: Progress, damaged: number }}
 * @throws {ProgressError}
 */
export function parseProgress(text) {
  const fields = parseJson(text);
  if (Number.isInteger(fields?.version) && fields.version > VERSION) {
    throw new ProgressError(`it is of version ${fields.version}, and this site reads ${VERSION}`);
  }
  if (fields?.version !== VERSION || !fields.puzzles || typeof fields.puzzles !== "object") {
    throw new ProgressError("it does not hold Trikuan progress");
  }
  const entries = Object.entries(fields.puzzles);
  const sound = entries.filter(([id, entry]) => /^[0-9a-f]+$/.test(id) && isEntry(entry));
  const tutorials = Array.isArray(fields.tutorials) ? fields.tutorials.filter(isName) : [];
  return {
    progress: { version: VERSION, puzzles: Object.fromEntries(sound), tutorials },
    damaged: entries.length - sound.length,
  };
}

/**
 * Two devices' progress as one.
 * @param {Progress} ours
 * @param {Progress} theirs
 * @returns {Progress}
 */
export function merged(ours, theirs) {
  const puzzles = { ...ours.puzzles };
  for (const [id, entry] of Object.entries(theirs.puzzles)) {
    if (!puzzles[id] || supersedes(entry, puzzles[id])) puzzles[id] = entry;
  }
  const tutorials = [...new Set([...ours.tutorials, ...theirs.tutorials])];
  return { version: VERSION, puzzles, tutorials };
}

/** @param {Entry} entry */
export function isTouched(entry) {
  return entry.state !== null || entry.hints > 0 || entry.outcome !== null;
}

/**
 * The first finish stands; short of one, the latest move.
 * @param {Entry} entry
 * @param {Entry} other
 */
function supersedes(entry, other) {
  if (entry.outcome) return !other.outcome || entry.changedAt < other.changedAt;
  if (!isTouched(other)) return true;
  return !other.outcome && isTouched(entry) && entry.changedAt > other.changedAt;
}

/** @param {any} entry */
function isEntry(entry) {
  return Object.entries(CHECKS).every(([field, check]) => check(entry?.[field]));
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new ProgressError(text.trim() ? "it is not JSON, or is cut short" : "it is empty");
  }
}
