/** The player's progress. Each change reads afresh and writes at once, so tabs lose nothing. */

import { localOffset } from "./dates.js";
import { noProgress, parseProgress, ProgressError } from "./progress-format.js";
import { loadText, store, watch } from "./storage.js";

/** @import { Entry, Progress } from "./progress-format.js" */
/** @typedef {{ id: string, game: string, difficulty: string, date: string | null }} Identity */

const KEY = "progress";

export function readProgress() {
  return read().progress;
}

/**
 * @param {(progress: Progress) => Progress} change
 * @returns {boolean} Whether the change will outlast the page.
 */
export function changeProgress(change) {
  const { progress, damaged } = read();
  // Put aside what could not be read, so that writing over it destroys nothing.
  if (damaged) store(`${KEY}.unread`, loadText(KEY));
  return store(KEY, change(progress));
}

/**
 * Begin a puzzle's entry if need be, and change it. A finished entry never changes.
 * @param {Identity} puzzle
 * @param {(entry: Entry) => Partial<Entry>} change
 */
export function changeEntry({ id, game, difficulty, date }, change) {
  return changeProgress((progress) => {
    const now = Date.now();
    const entry = progress.puzzles[id] ?? {
      ...{ game, difficulty, date, outcome: null, mistakes: 0, hints: 0 },
      ...{ begunAt: now, offset: localOffset(), changedAt: now, state: null },
    };
    const changes = entry.outcome ? {} : { changedAt: now, ...change(entry) };
    progress.puzzles[id] = { ...entry, ...changes, date: entry.date ?? date };
    return progress;
  });
}

/**
 * Call `show` now, and whenever another tab makes progress.
 * @param {(progress: Progress) => void} show
 */
export function followProgress(show) {
  show(readProgress());
  watch(KEY, () => show(readProgress()));
}

function read() {
  const text = loadText(KEY);
  try {
    return text === null ? { progress: noProgress(), damaged: 0 } : parseProgress(text);
  } catch (error) {
    if (!(error instanceof ProgressError)) throw error;
    return { progress: noProgress(), damaged: 1 };
  }
}
