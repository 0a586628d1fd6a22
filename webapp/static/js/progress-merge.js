/** Two devices' progress as one. No solve, streak, board, hint, start or best run is the worse for it. */

import { hintsOf, VERSION } from "./progress-format.js";
import { pooledRejections } from "./rejections.js";
import { keepsStreak } from "./streaks.js";
import { withFirstTry } from "./tries.js";

/** @import { ChallengeResult, Entry, Progress, Run } from "./progress-format.js" */
/** @typedef {number | number[]} Merit */

const OUTCOMES = [null, "revealed", "solved"];

/**
 * @param {Progress} ours
 * @param {Progress} theirs
 * @returns {Progress}
 */
export function merged(ours, theirs) {
  return {
    version: VERSION,
    puzzles: union(ours.puzzles, theirs.puzzles, mergedEntry),
    tutorials: [...new Set([...ours.tutorials, ...theirs.tutorials])],
    runs: union(ours.runs, theirs.runs, mergedRun),
    challenges: union(ours.challenges, theirs.challenges, mergedChallenge),
  };
}

/** @type {(ours: ChallengeResult, theirs: ChallengeResult) => ChallengeResult} */
export function mergedChallenge(ours, theirs) {
  const hints = [ours.hints, theirs.hints].filter((count) => count !== null);
  return {
    solvedAt: Math.min(ours.solvedAt, theirs.solvedAt),
    hints: hints.length ? Math.min(...hints) : null,
    onRealBoard: ours.onRealBoard || theirs.onRealBoard,
  };
}

/**
 * @template T
 * @param {Record<string, T>} ours
 * @param {Record<string, T>} theirs
 * @param {(ours: T, theirs: T) => T} merge
 */
function union(ours, theirs, merge) {
  const shared = Object.keys(theirs).filter((key) => Object.hasOwn(ours, key));
  const pairs = shared.map((key) => [key, merge(ours[key], theirs[key])]);
  return { ...ours, ...theirs, ...Object.fromEntries(pairs) };
}

/** The later run, or the same one as far as it has come. @type {(ours: Run, theirs: Run) => Run} */
function mergedRun(ours, theirs) {
  const run = best([ours, theirs], ({ begunAt, isOver, solved, ids }) => [
    begunAt,
    Number(isOver),
    solved,
    ids.length,
  ]);
  return { ...run, best: Math.max(ours.best, theirs.best) };
}

/** @type {(ours: Entry, theirs: Entry) => Entry} */
function mergedEntry(ours, theirs) {
  const date = ours.date ?? theirs.date;
  const both = [ours, theirs].map((entry) => ({ ...entry, date }));
  const { outcome } = best(both, (entry) => OUTCOMES.indexOf(entry.outcome));
  const furthest = both.filter((entry) => entry.outcome === outcome);
  const first = best(both, ({ begunAt }) => -begunAt);
  const times = furthest.map(({ changedAt }) => changedAt);
  return withFirstTry({
    ...(outcome === "solved" ? cleanest(furthest) : pooled(both)),
    outcome,
    begunAt: first.begunAt,
    // A streak that spans a journey rests on the clock that each day was solved under.
    offset: (both.find(keepsStreak) ?? first).offset,
    changedAt: outcome ? Math.min(...times) : Math.max(...times),
    firstTry: either(ours.firstTry, theirs.firstTry, ({ at, result, rating }) => [
      -at,
      -result,
      rating,
    ]),
    problem: ours.problem ?? theirs.problem,
    tags: ours.tags ?? theirs.tags,
    review: either(ours.review, theirs.review, ({ at, passed }) => [Number(passed), at]),
    again: either(ours.again, theirs.again, ({ changedAt }) => changedAt),
  });
}

/** @type {<T>(ours: T | undefined, theirs: T | undefined, merit: (item: T) => Merit) => T | undefined} */
function either(ours, theirs, merit) {
  return ours && theirs ? best([ours, theirs], merit) : (ours ?? theirs);
}

/** @param {Entry[]} solves */
function cleanest(solves) {
  return best(solves, ({ mistakes, hints }) => -mistakes - hints);
}

/** Short of a solve: the fuller board, and every hint that either was given. @param {Entry[]} both */
function pooled(both) {
  const notes = new Map(both.flatMap(hintsOf).map((hint) => [hint.level + hint.attempt, hint]));
  return {
    ...best(both, ({ state }) => (Array.isArray(state) ? state.length : state ? 1 : -1)),
    mistakes: Math.max(...both.map(({ mistakes }) => mistakes)),
    hints: Math.max(notes.size, ...both.map(({ hints }) => hints)),
    hintsGiven: notes.size ? [...notes.values()] : undefined,
    rejections: pooledRejections(both),
  };
}

/**
 * The first of the highest merit. Of a list of merits, the earlier ones count first.
 * @type {<T>(entries: T[], merit: (entry: T) => Merit) => T}
 */
function best(entries, merit) {
  return entries.reduce((kept, entry) => {
    const [old, fresh] = [kept, entry].map((each) => [merit(each)].flat());
    const lead = fresh.map((value, index) => value - old[index]).find(Boolean) ?? 0;
    return lead > 0 ? entry : kept;
  });
}
