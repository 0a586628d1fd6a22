/** The ladder's results, which are part of the player's progress. */

import { mergedChallenge } from "../../static/js/progress-merge.js";
import { changeProgress } from "../../static/js/progress.js";

/**
 * Keep a solve. A better result that was there already stays.
 * @param {string} id Such as "ladder-3".
 * @param {number | null} [hints] Those taken on the screen. Without it, a real board was checked.
 * @returns {boolean} Whether the result will outlast the page.
 */
export function recordChallenge(id, hints = null) {
  const result = { solvedAt: Date.now(), hints, onRealBoard: hints === null };
  return changeProgress((progress) => {
    progress.challenges[id] = mergedChallenge(progress.challenges[id] ?? result, result);
    return progress;
  });
}
