/** Streaks and statistics, worked out from the entries each time, so that they cannot drift. */

import { dateAt, dayAfter, today } from "./dates.js";

/** @import { Entry, Progress } from "./progress-format.js" */
/** @typedef {Entry & { date: string }} DailyEntry */

/**
 * Solved, having been opened by the end of its day and finished by the end of the next.
 * @param {Entry} entry
 * @returns {entry is DailyEntry}
 */
export function keepsStreak(entry) {
  const { date, offset } = entry;
  if (entry.outcome !== "solved" || date === null) return false;
  return dateAt(entry.begunAt, offset) <= date && dateAt(entry.changedAt, offset) <= dayAfter(date);
}

/** @param {Progress} progress */
export function streaks(progress) {
  const kept = Object.values(progress.puzzles).filter(keepsStreak);
  kept.sort((one, other) => one.date.localeCompare(other.date) || one.begunAt - other.begunAt);
  let [run, best] = [0, 0];
  /** @type {DailyEntry | undefined} */
  let last;
  for (const entry of kept) {
    if (entry.date !== last?.date)
      run = last && follows(last, entry.date, entry.begunAt) ? run + 1 : 1;
    best = Math.max(best, run);
    last = entry;
  }
  return { current: last && follows(last, today(), Date.now()) ? run : 0, best };
}

/** @param {Entry[]} entries */
export function tally(entries) {
  const solved = entries.filter((entry) => entry.outcome === "solved");
  return {
    solved: solved.length,
    flawless: solved.filter((entry) => !entry.mistakes && !entry.hints).length,
    revealed: entries.filter((entry) => entry.outcome === "revealed").length,
  };
}

/**
 * No day has been missed since `last`, by this clock or by the one that it was played under: a
 * flight east can skip a date without costing a day.
 * @param {DailyEntry} last
 * @param {string} date
 * @param {number} moment
 */
function follows(last, date, moment) {
  const due = dayAfter(last.date);
  return date <= due || dateAt(moment, last.offset) <= due;
}
