/** What a pit's value means under each set of rules, in words and on the pit. */

import { LANGUAGE, listed, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { LENGTHS } from "../../two_player/static/values.js";

/** @import { Reading, Value } from "../../two_player/static/analysis-contract.js" */
/** @import { Variant } from "./sowing.js" */
/** @typedef {Reading & { badge: (value: Value) => string }} PitReading */

/** @type {Pick<Reading, "name" | "sayBest">} */
const BY_PIT = {
  name: (pit) => phrase("Pit {pit}", { pit }),
  sayBest: (pits) =>
    pits.length > 1
      ? phrase("Pits {pits} are equally good.", { pits: listed(pits) })
      : phrase("Pit {pit} is best.", { pit: pits[0] }),
};

/** @type {PitReading} */
const MARGINS = {
  ...BY_PIT,
  merit: Number,
  tone: LENGTHS.tone,
  badge: signed,
  describe(value) {
    if (!value) return phraseIn("what a move does", "Draws");
    return value > 0
      ? plural("Wins by {count} seed", "Wins by {count} seeds", value)
      : plural("Loses by {count} seed", "Loses by {count} seeds", -value);
  },
  prospect(value, _, yourMove) {
    if (!value) return phrase("With best play it is a draw.");
    return value > 0 === yourMove
      ? plural(
          "With best play you win by {count} seed.",
          "With best play you win by {count} seeds.",
          Math.abs(value),
        )
      : plural(
          "With best play your opponent wins by {count} seed.",
          "With best play your opponent wins by {count} seeds.",
          Math.abs(value),
        );
  },
};

/** @type {PitReading} */
const GAINS = {
  ...BY_PIT,
  merit: Number,
  tone: () => null,
  badge: signed,
  describe: (value) =>
    value
      ? plural("Stores up to {count} seed", "Stores up to {count} seeds", value)
      : phrase("Stores nothing"),
  prospect: (value) =>
    value
      ? plural(
          "From here this turn can store {count} seed.",
          "From here this turn can store {count} seeds.",
          value,
        )
      : phrase("From here this turn can store nothing."),
};

/** @type {PitReading} */
const RACE = {
  ...LENGTHS,
  ...BY_PIT,
  badge(value) {
    if (value === null) return phraseIn("on a pit, in a few letters", "Open");
    if (value === 0) return phraseIn("on a pit, in a few letters", "Draw");
    return value > 0
      ? phraseIn("on a pit, in a few letters", "Win {moves}", { moves: value })
      : phraseIn("on a pit, in a few letters", "Loss {moves}", { moves: -value });
  },
};

/** @type {Record<Variant, PitReading>} */
export const READINGS = { kalah: MARGINS, "kalah-empty": MARGINS, avalanche: GAINS, oware: RACE };

/** @param {Value} value */
function signed(value) {
  return value ? `${value > 0 ? "+" : "−"}${Math.abs(value).toLocaleString(LANGUAGE)}` : "0";
}
