/** The explanation, one note at a time. */

import { announce } from "./announcer.js";
import { enable, find, onAction, withMovesWhole } from "./dom.js";
import { Floater, isInView, picture } from "./on-screen.js";
import { phrase } from "./phrases.js";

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
  const floater = new Floater(panel);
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
    showBesideBoard();
  }

  /** Where the window cannot hold both as they lie, the note floats in the room under the board. */
  function showBesideBoard() {
    const board = picture();
    floater.land();
    if (!board || (isInView(board) && isInView(panel))) return;
    panel.scrollIntoView({ block: "nearest" });
    if (isInView(board)) return;
    board.scrollIntoView();
    panel.style.setProperty("--room", `${innerHeight - board.getBoundingClientRect().bottom}px`);
    floater.floatIfOutOfView();
  }

  function write() {
    find(panel, ".note").replaceChildren(...withMovesWhole(notes[step].text));
    find(panel, ".step-count").textContent = phrase("{step} of {steps}", {
      step: step + 1,
      steps: notes.length,
    });
    enable(back, step > 0);
    enable(forward, step < notes.length - 1);
  }
}
