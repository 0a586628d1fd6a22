/** A verdict in a sentence or two. */

import { joined, listed, phrase, plural } from "../../static/js/phrases.js";

/** @import { Verdict } from "./contract.js" */

/** The flaws that come in numbers. Any other speaks for itself. @type {Record<string, (count: number) => string>} */
const COUNTED = {
  "second-key": (count) => plural("{count} key", "{count} keys", count),
  dual: (count) => plural("{count} dual", "{count} duals", count),
  "other-solution": (count) => plural("{count} solution", "{count} solutions", count),
};

/** @param {Verdict} verdict */
export function summaryOf({ puzzle, flaws, has_every_flaw, reason }) {
  if (reason) return reason;
  if (puzzle) return joined(phrase("Sound."), puzzle.summary);
  const counts = Object.entries(COUNTED).flatMap(([kind, inWords]) => {
    const { length } = flaws.filter((flaw) => flaw.kind === kind);
    return length ? [inWords(length)] : [];
  });
  const other = flaws.find(({ kind }) => !(kind in COUNTED))?.text ?? false;
  if (!counts.length) return joined(phrase("Not sound."), other);
  const found = { counts: listed(counts) };
  const tally = has_every_flaw
    ? phrase("Not sound: it has {counts}.", found)
    : phrase("Not sound: it has at least {counts}.", found);
  return joined(tally, other);
}
