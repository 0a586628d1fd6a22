/** Streaks and statistics, worked out from the entries each time, so that they cannot drift. */

import { dateAt, dayAfter, localOffset, startOf, today } from "./dates.js";

/** @import { Entry, Progress } from "./progress-format.js" */
/** @typedef {Entry & { date: string }} DailyEntry */

/** A clock that goes forward by no more than this may not have travelled at all. */
const DAYLIGHT_SAVING_MINUTES = 60;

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
  const days = daysKept(progress);
  const last = days.at(-1);
  const isAlive = last?.entries.some((entry) => follows(entry, today(), localOffset()));
  return {
    current: last && isAlive ? last.streak : 0,
    best: Math.max(0, ...days.map(({ streak }) => streak)),
  };
}

/**
 * The streak as it stood when a date was added to it, or 0.
 * @param {Progress} progress
 * @param {string} date
 */
export function streakOn(progress, date) {
  return daysKept(progress).find((day) => day.date === date)?.streak ?? 0;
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

/** The dates that count, in order, each with the streak that it makes. @param {Progress} progress */
function daysKept(progress) {
  /** @type {Map<string, DailyEntry[]>} */
  const byDate = new Map();
  const now = today();
  for (const entry of Object.values(progress.puzzles).filter(keepsStreak)) {
    // Tomorrow's puzzle, solved from a link, waits for its date.
    if (entry.date > now && entry.date > dateAt(entry.changedAt, entry.offset)) continue;
    byDate.set(entry.date, [...(byDate.get(entry.date) ?? []), entry]);
  }
  /** @type {{ date: string, entries: DailyEntry[], streak: number }[]} */
  const days = [];
  for (const date of [...byDate.keys()].sort()) {
    const [entries, last] = [byDate.get(date) ?? [], days.at(-1)];
    const isJoined = last?.entries.some((earlier) =>
      entries.some(({ offset, begunAt }) => follows(earlier, date, offset, begunAt)),
    );
    days.push({ date, entries, streak: last && isJoined ? last.streak + 1 : 1 });
  }
  return days;
}

/**
 * No day has been missed since `last`, by this clock or by the one that it was played under. A
 * flight east can skip a date, and the traveller then has the whole of the date that they land on.
 * @param {DailyEntry} last
 * @param {string} date
 * @param {number} offset Of the clock that shows `date`.
 * @param {number} [begunAt] When that date's puzzle was opened.
 */
function follows(last, date, offset, begunAt = Infinity) {
  const due = dayAfter(last.date);
  const hasTravelled = offset - last.offset > DAYLIGHT_SAVING_MINUTES;
  const moment = Math.max(startOf(date, offset), hasTravelled ? 0 : begunAt);
  return date <= due || moment < startOf(dayAfter(due), last.offset);
}
