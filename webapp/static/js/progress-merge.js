/** Two devices' progress as one. No solve, streak, board, hint or start is ever the worse for it. */

import { hintsOf, VERSION } from "./progress-format.js";
import { keepsStreak } from "./streaks.js";

/** @import { Entry, Progress } from "./progress-format.js" */

const OUTCOMES = [null, "revealed", "solved"];

/**
 * @param {Progress} ours
 * @param {Progress} theirs
 * @returns {Progress}
 */
export function merged(ours, theirs) {
  const puzzles = { ...ours.puzzles };
  for (const [id, entry] of Object.entries(theirs.puzzles)) {
    puzzles[id] = puzzles[id] ? mergedEntry(puzzles[id], entry) : entry;
  }
  const tutorials = [...new Set([...ours.tutorials, ...theirs.tutorials])];
  return { version: VERSION, puzzles, tutorials };
}

/** @type {(ours: Entry, theirs: Entry) => Entry} */
function mergedEntry(ours, theirs) {
  const date = ours.date ?? theirs.date;
  const both = [ours, theirs].map((entry) => ({ ...entry, date }));
  const { outcome } = best(both, (entry) => OUTCOMES.indexOf(entry.outcome));
  const furthest = both.filter((entry) => entry.outcome === outcome);
  const first = best(both, ({ begunAt }) => -begunAt);
  const times = furthest.map(({ changedAt }) => changedAt);
  return {
    ...(outcome === "solved" ? cleanest(furthest) : pooled(both)),
    outcome,
    begunAt: first.begunAt,
    // A streak that spans a journey rests on the clock that each day was solved under.
    offset: (both.find(keepsStreak) ?? first).offset,
    changedAt: outcome ? Math.min(...times) : Math.max(...times),
  };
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
  };
}

/** The first of the highest merit. @type {(entries: Entry[], merit: (entry: Entry) => number) => Entry} */
function best(entries, merit) {
  return entries.reduce((kept, entry) => (merit(entry) > merit(kept) ? entry : kept));
}
