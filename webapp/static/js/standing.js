/** Writes the player's standing into a page: figures, and a mark on each link to a puzzle. */

import { onNewDay } from "./countdown.js";
import { findAll, icon } from "./dom.js";
import { isTouched } from "./progress-format.js";
import { followProgress, readProgress } from "./progress.js";
import { streaks, tally } from "./streaks.js";

/** @import { Entry } from "./progress-format.js" */

const MARKS = {
  fresh: { word: "", action: "Play", symbol: "play" },
  begun: { word: "begun", action: "Continue", symbol: "play" },
  solved: { word: "solved", action: "Solved", symbol: "tick" },
  revealed: { word: "solution shown", action: "Solution shown", symbol: "eye" },
};

/** Show it now, and again when another tab makes progress or a day ends. */
export function followStanding() {
  followProgress(showStanding);
  onNewDay(showStanding);
}

export function showStanding(progress = readProgress()) {
  /** @type {Record<string, number>} */
  const figures = { ...streaks(progress), ...tally(Object.values(progress.puzzles)) };
  for (const slot of findAll(document, "[data-figure]")) {
    slot.textContent = String(figures[slot.dataset.figure ?? ""]);
  }
  for (const link of findAll(document, "[data-puzzle-id]")) {
    const state = stateOf(progress.puzzles[link.dataset.puzzleId ?? ""]);
    const { word, action, symbol } = MARKS[state];
    link.dataset.state = state;
    link.querySelector(".state-word")?.replaceChildren(word && `, ${word}`);
    link.querySelector(".state-action")?.replaceChildren(icon(symbol), action);
  }
}

/** @param {Entry | undefined} entry */
function stateOf(entry) {
  return entry?.outcome ?? (entry && isTouched(entry) ? "begun" : "fresh");
}
