/** The explanation, one note at a time. */

import { announce } from "./announcer.js";
import { enable, find, onAction } from "./dom.js";

/** @import { Note } from "./contract.js" */

/**
 * The first note's text shows at once, but the board keeps the finish until the player steps.
 * @param {HTMLElement} panel
 * @param {Note[]} notes
 * @param {(note: Note, earlier: Note[]) => void} showOnBoard
 */
export function startExplanation(panel, notes, showOnBoard) {
  if (!notes.length) return;
  let step = 0;
  const back = onAction(panel, "earlier-note", () => go(step - 1));
  const forward = onAction(panel, "later-note", () => go(step + 1));
  onAction(panel, "show-note", () => go(step));
  write();
  panel.hidden = false;

  /** @param {number} to */
  function go(to) {
    step = to;
    write();
    announce(notes[step].text);
    showOnBoard(notes[step], notes.slice(0, step));
  }

  function write() {
    find(panel, ".note").textContent = notes[step].text;
    find(panel, ".step-count").textContent = `${step + 1} of ${notes.length}`;
    enable(back, step > 0);
    enable(forward, step < notes.length - 1);
  }
}
