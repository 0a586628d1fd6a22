/** Keeps what is entered on /check and /solitaire in the browser. */

import { phrase } from "../../static/js/phrases.js";
import { load, store, watch } from "../../static/js/storage.js";
import { SavedSteps } from "./saved-steps.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { PlayArea } from "./play-area.js" */

const VERSION = 1;
const NOT_KEPT = phrase(
  "This browser is not keeping your work, so it will be lost when you leave.",
);

/**
 * Restore saved work now, and again whenever another tab changes it.
 * @param {string} name
 * @param {PlayArea} playArea
 * @param {Status} status
 * @param {(saved: Record<string, unknown>) => void} restore
 * @returns {(work: object, mayWarn?: boolean) => void} Saves the work.
 */
export function autosave(name, playArea, status, restore) {
  const key = `trigon.${name}`;
  const read = () => {
    const saved = Object(load(key));
    restore(saved.version === VERSION ? saved : {});
  };
  playArea.steps = new SavedSteps(name, playArea.shapes);
  read();
  watch(key, read);
  let hasWarned = false;
  return (work, mayWarn = true) => {
    if (store(key, { version: VERSION, ...work }) || hasWarned || !mayWarn) return;
    hasWarned = true;
    status.say(NOT_KEPT, "warn");
  };
}
