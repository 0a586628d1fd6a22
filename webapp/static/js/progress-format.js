/** The form of saved and exported progress. A later version must go on reading this one. */

import { isDate } from "./dates.js";
import { phraseIn } from "./phrases.js";
import { withFirstTry } from "./tries.js";

export const VERSION = 3;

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
 * @property {unknown} state The board's own. If it is a list, a longer one is further on.
 * @property {import("./contract.js").Rejection[]} [rejections] Kept until the puzzle is finished.
 * @property {GivenHint[]} [hintsGiven] Kept until the puzzle is finished.
 * @property {{ at: number, result: number, rating: number }} [firstTry] With the puzzle's rating.
 * @property {string} [problem] The token of the link by which it was opened.
 * @property {string[]} [tags] Its themes or kind, which come with the solution.
 * @property {{ at: number, passed: boolean }} [review] When it last came back, having been missed.
 * @property {Try & { isReview: boolean }} [again] The latest try since it was finished.
 */

/** @typedef {Pick<Entry, "outcome" | "mistakes" | "hints" | "changedAt" | "state">} Try */

/**
 * @typedef {object} Run A game's latest.
 * @property {number} begunAt
 * @property {string[]} ids Those solved, and then the one being played or missed.
 * @property {number} rating Of the last of them.
 * @property {number} solved
 * @property {boolean} isOver
 * @property {number} best The most solved in any run.
 */

/**
 * @typedef {object} ChallengeResult Of an open challenge that has been solved, once or more.
 * @property {number} solvedAt The first time.
 * @property {number | null} hints The fewest in a solve on the screen, if there has been one.
 * @property {boolean} onRealBoard Whether a real board has been checked and found solved.
 */

/**
 * A hint as the server gave it, with the attempt that it was asked for as JSON.
 * @typedef {import("./contract.js").Note & { level: number, levels: number, attempt: string, language?: string }} GivenHint
 */

/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Entry>} puzzles By id.
 * @property {string[]} tutorials The games that have been taught.
 * @property {Record<string, Run>} runs By game.
 * @property {Record<string, ChallengeResult>} challenges By id.
 */

export class ProgressError extends Error {}

const LAST_MOMENT = Date.UTC(9000, 0);
const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isTexts = (/** @type {unknown} */ value) => Array.isArray(value) && value.every(isText);
const isName = (/** @type {unknown} */ value) => isText(value) && /^[a-z0-9_]+$/.test(value);
const within =
  (/** @type {number} */ least, /** @type {number} */ most) => (/** @type {any} */ value) =>
    Number.isInteger(value) && least <= value && value <= most;

const isId = (/** @type {unknown} */ value) => isText(value) && /^[0-9a-f]+$/.test(value);
const isChallengeId = (/** @type {string} */ value) => /^[a-z]+-[0-9]+$/.test(value);
const isFlag = (/** @type {unknown} */ value) => typeof value === "boolean";
const [isMoment, isCount, isRating] = [within(0, LAST_MOMENT), within(0, 1e6), within(0, 3000)];

/** @typedef {Record<string, (value: any) => boolean>} Checks */

/** @type {Checks} */
const TRY_CHECKS = {
  outcome: (value) => [null, "solved", "revealed"].includes(value),
  mistakes: isCount,
  hints: isCount,
  changedAt: isMoment,
};

/** @type {Checks} */
const CHECKS = {
  ...TRY_CHECKS,
  game: isName,
  difficulty: isName,
  date: (value) => value === null || isDate(value),
  begunAt: isMoment,
  offset: within(-24 * 60, 24 * 60),
};

/** Version 1 has none of these. A damaged one costs the entry nothing else. @type {Checks} */
const OPTIONAL_CHECKS = {
  firstTry: (value) =>
    passes({ at: isMoment, rating: isRating }, value) && [0, 0.5, 1].includes(value.result),
  problem: isText,
  tags: isTexts,
  review: (value) => passes({ at: isMoment, passed: isFlag }, value),
  again: (value) => passes({ ...TRY_CHECKS, isReview: isFlag }, value),
};

/** @type {Checks} */
const RUN_CHECKS = {
  begunAt: isMoment,
  ids: (value) => Array.isArray(value) && value.every(isId),
  rating: isRating,
  solved: isCount,
  isOver: isFlag,
  best: isCount,
};

/** @type {Checks} */
const CHALLENGE_CHECKS = {
  solvedAt: isMoment,
  hints: (value) => value === null || isCount(value),
  onRealBoard: isFlag,
};

const HINT_CHECKS = {
  attempt: isText,
  text: isText,
  cells: isTexts,
  moves: isTexts,
  level: within(1, 1000),
  levels: within(1, 1000),
};

/** @returns {Progress} */
export function noProgress() {
  return { version: VERSION, puzzles: {}, tutorials: [], runs: {}, challenges: {} };
}

/**
 * Read all that can be read: one damaged entry does not cost the others.
 * @param {string} text
 * @returns {{ progress: Progress, damaged: number, version: number }} With the version that it was in.
 * @throws {ProgressError}
 */
export function parseProgress(text) {
  const fields = parseJson(text);
  if (Number.isInteger(fields?.version) && fields.version > VERSION) {
    const versions = { found: String(fields.version), known: String(VERSION) };
    throw new ProgressError(
      phraseIn("of a file", "it is of version {found}, and this site reads {known}", versions),
    );
  }
  if (!within(1, VERSION)(fields?.version) || !isTable(fields.puzzles)) {
    throw new ProgressError(phraseIn("of a file", "it does not hold Trikuan progress"));
  }
  const entries = sifted(fields.puzzles, (id, entry) => isId(id) && passes(CHECKS, entry));
  const runs = sifted(fields.runs, (game, run) => isName(game) && isRun(run));
  const challenges = sifted(
    fields.challenges,
    (id, result) => isChallengeId(id) && passes(CHALLENGE_CHECKS, result),
  );
  const tutorials = Array.isArray(fields.tutorials) ? fields.tutorials.filter(isName) : [];
  return {
    progress: {
      version: VERSION,
      puzzles: Object.fromEntries(entries.sound.map(([id, entry]) => [id, mended(entry)])),
      tutorials,
      runs: Object.fromEntries(runs.sound),
      challenges: Object.fromEntries(challenges.sound),
    },
    damaged: entries.damaged + runs.damaged + challenges.damaged,
    version: fields.version,
  };
}

/**
 * The sound rows of a table, which an older version may lack, and how many others it has.
 * @param {any} table
 * @param {(key: string, row: any) => boolean} isSound
 */
function sifted(table, isSound) {
  const rows = Object.entries(isTable(table) ? table : {});
  const sound = rows.filter(([key, row]) => isSound(key, row));
  return { sound, damaged: rows.length - sound.length };
}

/** A first try that is not written down, as in version 1, is worked out from the rest. @param {any} entry */
function mended(entry) {
  for (const field in OPTIONAL_CHECKS) {
    if (field in entry && !OPTIONAL_CHECKS[field](entry[field])) delete entry[field];
  }
  return withFirstTry(entry);
}

/** @param {unknown} value */
function isTable(value) {
  return value instanceof Object && !Array.isArray(value);
}

/** @param {Run} run */
function isRun(run) {
  return passes(RUN_CHECKS, run) && [0, 1].includes(run.ids.length - run.solved);
}

/** @param {Entry} entry */
export function isTouched(entry) {
  return entry.state !== null || entry.hints > 0 || entry.outcome !== null;
}

/** @type {(progress: Progress, game: string) => boolean} */
export function hasPlayed({ puzzles }, game) {
  return Object.values(puzzles).some((entry) => entry.game === game && isTouched(entry));
}

/**
 * @param {Entry | undefined} entry
 * @returns {GivenHint[]} Without any that is damaged, which costs the entry nothing else.
 */
export function hintsOf(entry) {
  const given = Array.isArray(entry?.hintsGiven) ? entry.hintsGiven : [];
  return given.filter((hint) => passes(HINT_CHECKS, hint));
}

/** @type {(checks: Checks, fields: any) => boolean} */
function passes(checks, fields) {
  return Object.entries(checks).every(([field, check]) => check(fields?.[field]));
}

/** @param {string} text */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new ProgressError(
      text.trim()
        ? phraseIn("of a file", "it is not JSON, or is cut short")
        : phraseIn("of a file", "it is empty"),
    );
  }
}
