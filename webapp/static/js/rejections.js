/** Attempts that were judged wrong or slow. They are kept, so that each is asked and counted once. */

import { LANGUAGE } from "./phrases.js";

/** @import { Judgement, Rejection } from "./contract.js" */
/** @import { Entry } from "./progress-format.js" */

const MOST_KEPT = 200;

/** @param {any} judgement */
export function isRejection(judgement) {
  return ["wrong", "slow"].includes(judgement?.verdict);
}

/**
 * @param {Entry | undefined} entry
 * @returns {Rejection[]} The latest last, and none that is damaged.
 */
export function rejectionsOf(entry) {
  return Array.isArray(entry?.rejections) ? entry.rejections.filter(isSound) : [];
}

/** @type {(entry: Entry | undefined, attempt: object) => Rejection | undefined} */
export function findRejection(entry, attempt) {
  return rejectionsOf(entry).find((old) => JSON.stringify(old.attempt) === JSON.stringify(attempt));
}

/** @type {(entry: Entry, attempt: object, judgement: Judgement) => Rejection[]} */
export function withRejection(entry, attempt, judgement) {
  return latest([...rejectionsOf(entry), { attempt, judgement, language: LANGUAGE }]);
}

/** Those of several devices as one list, or none. @param {Entry[]} entries */
export function pooledRejections(entries) {
  const all = entries.flatMap(rejectionsOf);
  return all.length ? latest(all) : undefined;
}

/** The last of each attempt, up to the limit. @param {Rejection[]} rejections */
function latest(rejections) {
  const keys = rejections.map(({ attempt }) => JSON.stringify(attempt));
  return rejections.filter((_, at) => !keys.includes(keys[at], at + 1)).slice(-MOST_KEPT);
}

/** @param {any} rejection */
function isSound(rejection) {
  if (!rejection?.attempt || !isRejection(rejection.judgement)) return false;
  const { reason, ending, played, refutation, cells } = rejection.judgement;
  const lists = [[reason, ending ?? "", played ?? ""], refutation ?? [], cells ?? []];
  return lists.every((list) => Array.isArray(list) && list.every((it) => typeof it === "string"));
}
