/** The player's progress. Each change reads afresh and writes at once, so tabs lose nothing. */

import { localOffset } from "./dates.js";
import { noProgress, parseProgress, ProgressError, VERSION } from "./progress-format.js";
import { merged } from "./progress-merge.js";
import { load, loadText, store, watch } from "./storage.js";
import { resultOf, runAfter, withFirstTry } from "./tries.js";

/** @import { Entry, Progress, Try } from "./progress-format.js" */
/** @typedef {{ id: string, game: string, difficulty: string, date: string | null, score?: number, problem?: string }} Identity */

const KEY = "progress";
const UNREAD = `${KEY}.unread`;
const CHANGED = "progresschange";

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
  if (damaged) store(UNREAD, loadText(KEY));
  const isKept = store(KEY, change(progress));
  dispatchEvent(new Event(CHANGED));
  return isKept;
}

/**
 * Begin a puzzle's entry if need be, and change it. A finished entry never changes.
 * @param {Identity} puzzle
 * @param {(entry: Entry) => Partial<Entry>} change
 */
export function changeEntry({ id, game, difficulty, date, score, problem }, change) {
  return changeProgress((progress) => {
    const now = Date.now();
    const entry = progress.puzzles[id] ?? {
      ...{ game, difficulty, date, problem, outcome: null, mistakes: 0, hints: 0 },
      ...{ begunAt: now, offset: localOffset(), changedAt: now, state: null },
    };
    const changes = entry.outcome ? {} : { changedAt: now, ...change(entry) };
    const changed = withFirstTry({ ...entry, ...changes, date: entry.date ?? date }, score);
    progress.puzzles[id] = changed;
    return entry.outcome ? progress : withRunAfter(progress, id, changed);
  });
}

/**
 * Change the try at a finished puzzle that is being played again, and leave its record alone.
 * @param {string} id
 * @param {(entry: Entry) => Partial<Entry>} change
 */
export function changeReplay(id, change) {
  return changeProgress((progress) => {
    const entry = progress.puzzles[id];
    if (!entry?.again || entry.again.outcome) return progress;
    entry.again = { ...entry.again, changedAt: Date.now(), ...change(asReplayed(entry)) };
    if (entry.review && entry.again.isReview) entry.review.passed ||= resultOf(entry.again) === 1;
    return withRunAfter(progress, id, entry.again);
  });
}

/** The entry with its latest try in place of its record. @type {(entry: Entry) => Entry} */
export function asReplayed(entry) {
  return { ...entry, hintsGiven: undefined, rejections: undefined, ...entry.again };
}

/**
 * Change what is known of a puzzle that has an entry, finished or not.
 * @param {string} id
 * @param {(entry: Entry) => Entry} amend
 */
export function amendEntry(id, amend) {
  return changeProgress((progress) => {
    if (progress.puzzles[id]) progress.puzzles[id] = amend(progress.puzzles[id]);
    return progress;
  });
}

/** @type {(progress: Progress, id: string, attempt: Try) => Progress} */
function withRunAfter(progress, id, attempt) {
  const { game } = progress.puzzles[id];
  if (progress.runs[game]) progress.runs[game] = runAfter(progress.runs[game], id, attempt);
  return progress;
}

/**
 * Call `show` now, and whenever another tab makes progress.
 * @param {(progress: Progress) => void} show
 */
export function followProgress(show) {
  show(readProgress());
  watch(KEY, () => show(readProgress()));
}

/** Call `show` whenever this tab makes progress. @param {(progress: Progress) => void} show */
export function followOwnProgress(show) {
  addEventListener(CHANGED, () => show(readProgress()));
}

function read() {
  const stored = parsed(loadText(KEY));
  if (stored.version === VERSION) return stored;
  // A tab left open since the last release cannot read this version: it puts it aside, and starts afresh.
  const aside = parsed(String(load(UNREAD)));
  if (aside.version <= stored.version) return stored;
  return { ...stored, progress: merged(stored.progress, aside.progress) };
}

/** @param {string | null} text */
function parsed(text) {
  const none = { progress: noProgress(), damaged: 0, version: VERSION };
  try {
    return text === null ? none : parseProgress(text);
  } catch (error) {
    if (!(error instanceof ProgressError)) throw error;
    return { ...none, damaged: 1 };
  }
}
