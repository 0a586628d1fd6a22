/** Mancala's part of the analysis page, where a move is one sowing and games go to their very end. */

import { findAll, html } from "../../static/js/dom.js";
import { inARow, joined, phrase, phraseIn } from "../../static/js/phrases.js";
import { startAnalysis } from "../../two_player/static/analysis.js";
import { SETTING_UP, showNotesOn } from "./editor.js";
import { MANCALA } from "./game.js";
import { PitInput } from "./input.js";
import { READINGS } from "./readings.js";
import { formatPosition, parsePosition, playSowing, seedsOf } from "./rules.js";
import { legalPits } from "./sowing.js";
import { describeStores, describeTurn } from "./wording.js";

/** @import { Found } from "../../two_player/static/analysis-contract.js" */
/** @import { Rules } from "../../two_player/static/contract.js" */
/** @import { PitReading } from "./readings.js" */
/** @import { PlayedScene, Scene, Turn } from "./rules.js" */
/** @import { Position } from "./sowing.js" */

const MARKS = {
  best: phraseIn("of a move", "best"),
  guess: phraseIn("of a move", "suggested, unproved"),
};

/** @type {Rules<Turn>} */
const SOWINGS = {
  parsePosition,
  formatPosition,
  moves: (position) => legalPits(position).map(String),
  turnsWritten: (position, text) =>
    legalPits(position)
      .filter((pit) => String(pit) === text)
      .map((pit) => playSowing(position, pit, true)),
};

startAnalysis(
  {
    ...MANCALA,
    rules: SOWINGS,
    createInput: (picture, listener) => new PitInput(picture, listener, { bySowing: true }),
    describeTurn: describeStep,
  },
  {
    ...SETTING_UP,
    labelMoves,
    readingOf: ({ variant }) => READINGS[/** @type {Position["variant"]} */ (variant)],
    pastOf,
    stepsOf: (turn) => turn.split("-"),
    suggests: true,
  },
);

/** @param {PlayedScene} scene */
function describeStep(scene) {
  const { position, turn, yourMove } = scene;
  if (turn.again) return joined(describeTurn(scene), yourMove && phrase("Sow again."));
  if (turn.finish || legalPits(position).length) return describeTurn(scene);
  return joined(
    phrase("The player to move has no seeds. Avalanche has no known ending, so play stops here."),
    describeStores(seedsOf(scene)),
  );
}

/** @param {Position} position */
function pastOf({ variant, earlier = [] }) {
  const boards = earlier.map((board) => ({ variant, seeds: board.split(",").map(Number) }));
  return boards.length ? { earlier: boards.map(formatPosition) } : {};
}

/** @param {HTMLElement} root @param {Found} found @param {Scene} scene */
function labelMoves(root, found, { position, yourMove }) {
  showNotesOn(position.variant);
  for (const old of findAll(root, ".pit-value")) old.remove();
  for (const pit of legalPits(position).map(String)) {
    const label = labelFor(pit, found, READINGS[position.variant]);
    if (label)
      root.querySelector(`button[data-cell="${yourMove ? "" : "o"}${pit}"]`)?.append(label);
  }
}

/** @type {(pit: string, found: Found, reading: PitReading) => HTMLElement | null} */
function labelFor(pit, found, reading) {
  const [value, mark] = [found.values[pit], markOf(pit, found)];
  const words = inARow(
    value !== undefined && reading.describe(value, found.horizon),
    found.undecided.includes(pit) && phraseIn("what a move does", "Undecided"),
    mark && MARKS[mark],
  );
  if (!words) return null;
  const isGuess = mark === "guess";
  let shown = value === undefined ? "?" : reading.badge(value);
  if (isGuess && typeof value !== "number") shown = phraseIn("on a pit, in a few letters", "Guess");
  // A kanji is as wide as two letters.
  const isLong = shown.replace(/\p{Script=Han}/gu, "ww").length > 3;
  const tone = reading.tone(value ?? null);
  const spoken = phraseIn("after a pit’s name", ": {value}", { value: words });
  return html(
    "span",
    { class: "pit-value", "data-tone": tone, "data-mark": mark, "data-long": isLong },
    html("span", { "aria-hidden": "true" }, shown),
    html("span", { class: "visually-hidden" }, spoken),
  );
}

/** @type {(pit: string, found: Found) => keyof typeof MARKS | null} */
function markOf(pit, { best, advice }) {
  if (advice?.move === pit) return advice.isProved ? "best" : "guess";
  return best.includes(pit) ? "best" : null;
}
