/** What /check and /solitaire share: choosing a file, and keeping work in the browser. */

import { find } from "../../static/js/dom.js";
import { load, store, watch } from "../../static/js/storage.js";

/** @import { Status } from "../../static/js/status.js" */

const VERSION = 1;
const NOT_KEPT = "This browser is not keeping your work, so it will be lost when you leave.";

/**
 * Files go to the server as they are, so that it can tell their encoding.
 * @param {HTMLElement} page
 * @param {Status} status
 * @param {(file: File) => unknown} open
 */
export function onFileChosen(page, status, open) {
  const input = find(page, "input[type=file]", HTMLInputElement);
  const limit = Number(page.dataset.maxBytes);
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
    if (file?.size > limit) {
      status.say(`${file.name} is over the limit of ${limit.toLocaleString("en")} bytes.`, "bad");
    } else if (file) open(file);
  });
}

/**
 * Restore saved work now, and again whenever another tab changes it.
 * @param {string} key
 * @param {Status} status
 * @param {(saved: Record<string, unknown>) => void} restore
 * @returns {(work: object) => void} Saves the work.
 */
export function autosave(key, status, restore) {
  const read = () => {
    const saved = Object(load(key));
    restore(saved.version === VERSION ? saved : {});
  };
  read();
  watch(key, read);
  let hasWarned = false;
  return (work) => {
    if (store(key, { version: VERSION, ...work }) || hasWarned) return;
    hasWarned = true;
    status.say(NOT_KEPT, "warn");
  };
}
