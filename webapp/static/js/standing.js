/** Writes the player's standing into a page: figures, and a mark on each link to a puzzle. */

import { onNewDay } from "./countdown.js";
import { findAll, icon } from "./dom.js";
import { asSentence, LANGUAGE, phrase, phraseIn } from "./phrases.js";
import { isTouched } from "./progress-format.js";
import { followProgress, readProgress } from "./progress.js";
import { streaks, tally } from "./streaks.js";

/** @import { Entry } from "./progress-format.js" */

/** @type {Record<string, { sentence: (game: string) => string, action: string, symbol: string }>} */
const MARKS = {
  fresh: { sentence: asSentence, action: phraseIn("start a puzzle", "Play"), symbol: "play" },
  begun: {
    sentence: (game) => phrase("{game}, begun.", { game }),
    action: phraseIn("a puzzle", "Continue"),
    symbol: "play",
  },
  solved: {
    sentence: (game) => phrase("{game}, solved.", { game }),
    action: phraseIn("puzzle’s state", "Solved"),
    symbol: "tick",
  },
  revealed: {
    sentence: (game) => phrase("{game}, solution shown.", { game }),
    action: phraseIn("puzzle’s state", "Solution shown"),
    symbol: "eye",
  },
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
    slot.textContent = figures[slot.dataset.figure ?? ""].toLocaleString(LANGUAGE);
  }
  for (const link of findAll(document, "[data-puzzle-id]")) {
    const state = stateOf(progress.puzzles[link.dataset.puzzleId ?? ""]);
    const { sentence, action, symbol } = MARKS[state];
    link.dataset.state = state;
    for (const label of findAll(link, ".state-sentence")) {
      label.textContent = sentence(label.dataset.title ?? "");
    }
    link.querySelector(".state-action")?.replaceChildren(icon(symbol), action);
  }
}

/** @param {Entry | undefined} entry */
function stateOf(entry) {
  return entry?.outcome ?? (entry && isTouched(entry) ? "begun" : "fresh");
}
