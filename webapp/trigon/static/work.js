/** What /check and /solitaire share: the whole board, the solver, files, and keeping work. */

import { announce } from "../../static/js/announcer.js";
import { request } from "../../static/js/api.js";
import { askingFirst, find } from "../../static/js/dom.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";
import { load, store, watch } from "../../static/js/storage.js";
import { Bench } from "./bench.js";
import { addMorePieces } from "./more-pieces.js";
import { addRulers } from "./rulers.js";
import { SavedSteps } from "./undo.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Judge } from "./rules.js" */

const VERSION = 1;
const NOT_KEPT = "This browser is not keeping your work, so it will be lost when you leave.";

/** @type {(page: HTMLElement, judge: Judge, onMove: () => void) => Bench} */
export function wholeBench(page, judge, onMove) {
  const bench = new Bench(find(page, ".trigon"), judge, onMove);
  bench.reset = askingFirst("reset", () => bench.table.reset());
  addRulers(bench);
  addMorePieces(bench);
  return bench;
}

/** Whether a game can be finished, and how. @type {(status: Status, game: string | object) => Promise<any>} */
export function askToFinish(status, game) {
  const busy = "Looking for a way to finish…";
  announce(busy);
  return status.persist((signal) => request("trigon/finish", signal, game), {
    busy,
    patience: SOLVER_PATIENCE_MS,
  });
}

/**
 * Files go to the server as they are, so that it can tell their encoding.
 * @param {HTMLElement} page
 * @param {Status} status
 * @param {(content: ArrayBuffer, name: string) => unknown} open
 */
export function onFileChosen(page, status, open) {
  const input = find(page, "input[type=file]", HTMLInputElement);
  const limit = Number(page.dataset.maxBytes);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
    if (!file) return;
    if (file.size > limit) {
      status.say(`${file.name} is over the limit of ${limit.toLocaleString("en")} bytes.`, "bad");
      return;
    }
    const content = await file.arrayBuffer().catch(() => null);
    if (content) open(content, file.name);
    else status.say(`${file.name} cannot be read.`, "bad");
  });
}

/**
 * Restore saved work now, and again whenever another tab changes it.
 * @param {string} name
 * @param {Bench} bench
 * @param {Status} status
 * @param {(saved: Record<string, unknown>) => void} restore
 * @returns {(work: object) => void} Saves the work.
 */
export function autosave(name, bench, status, restore) {
  const key = `trigon.${name}`;
  const read = () => {
    const saved = Object(load(key));
    restore(saved.version === VERSION ? saved : {});
  };
  bench.steps = new SavedSteps(name, bench.shapes);
  read();
  watch(key, read);
  let hasWarned = false;
  return (work) => {
    if (store(key, { version: VERSION, ...work }) || hasWarned) return;
    hasWarned = true;
    status.say(NOT_KEPT, "warn");
  };
}
