/** What a try at a puzzle is worth: to the rating, to a missed puzzle's return, and to a run. */

import { DAY } from "./dates.js";

/** @import { Entry, Run, Try } from "./progress-format.js" */

const GRADES = ["easy", "medium", "hard", "expert"];
export const LOWEST_RATING = 800;
const GRADE_WIDTH = 400;
const DAYS_TO_FIRST_REVIEW = 3;
const DAYS_TO_LATER_REVIEWS = 7;

/** @param {{ difficulty: string, score?: number }} puzzle `score` is its place in its grade, 0 to 1. */
export function puzzleRating({ difficulty, score = 0.5 }) {
  return Math.round(LOWEST_RATING + GRADE_WIDTH * (GRADES.indexOf(difficulty) + score));
}

/**
 * A try is lost at its first mistake, so that leaving the puzzle then saves nothing.
 * @param {Try} attempt
 * @returns {number | null} 1 for a win, a half with one hint, 0 for a loss, null while it is open.
 */
export function resultOf({ outcome, mistakes, hints }) {
  if (mistakes > 0 || hints > 1 || outcome === "revealed") return 0;
  return outcome ? 1 - hints / 2 : null;
}

/**
 * The entry with its first try written down, once that is decided. It is never written again.
 * @param {Entry} entry
 * @param {number} [score]
 * @returns {Entry}
 */
export function withFirstTry(entry, score) {
  const result = resultOf(entry);
  // A composed puzzle's link has a third part, and its player may well be its setter.
  const isComposed = Boolean(entry.problem?.split(".")[2]);
  if (entry.firstTry || result === null || isComposed) return entry;
  const rating = puzzleRating({ difficulty: entry.difficulty, score });
  return { ...entry, firstTry: { at: entry.changedAt, result, rating } };
}

/** When a missed puzzle comes back. Infinity for any other. @param {Entry} entry */
export function dueAt({ firstTry, review, changedAt }) {
  if (!firstTry || firstTry.result === 1 || review?.passed) return Infinity;
  const days = review ? DAYS_TO_LATER_REVIEWS : DAYS_TO_FIRST_REVIEW;
  return Math.max(changedAt, review?.at ?? 0) + days * DAY;
}

/**
 * The entry as it is set before the player once more. An unfinished one is simply carried on.
 * @param {Entry} entry
 * @returns {Entry}
 */
export function reopened(entry) {
  const now = Date.now();
  const isReview = dueAt(entry) <= now;
  const again = { outcome: null, mistakes: 0, hints: 0, state: null, changedAt: now, isReview };
  return {
    ...entry,
    ...(isReview && { review: { at: now, passed: false } }),
    ...(entry.outcome && { again }),
  };
}

/**
 * The run after a change to a try at one puzzle, in whichever tab.
 * @type {(run: Run, id: string, attempt: Try) => Run}
 */
export function runAfter(run, id, attempt) {
  if (run.isOver || run.ids[run.solved] !== id) return run;
  const result = attempt.hints ? 0 : resultOf(attempt);
  if (result === 0) return { ...run, isOver: true };
  const solved = run.solved + (result ?? 0);
  return { ...run, solved, best: Math.max(run.best, solved) };
}
