/** A finished puzzle's result, in words and as text to share. Neither names a move. */

import { listed, phrase, plural } from "./phrases.js";

/** @import { Entry } from "./progress-format.js" */

const MOST_SQUARES = 8;

/** @param {Entry} entry */
export function describeResult({ outcome, mistakes, hints }) {
  const counts = [
    mistakes && plural("{count} mistake", "{count} mistakes", mistakes),
    hints && plural("{count} hint", "{count} hints", hints),
  ];
  const costs = listed(counts.flatMap((count) => count || []));
  if (outcome === "revealed")
    return costs
      ? phrase("Solution shown, after {mistakes_and_hints}.", { mistakes_and_hints: costs })
      : phrase("Solution shown.");
  return costs
    ? phrase("Solved, with {mistakes_and_hints}.", { mistakes_and_hints: costs })
    : phrase("Solved, with no mistakes and no hints!");
}

/**
 * @param {Entry} entry
 * @param {{ heading: string, link: string, streak: number }} about
 */
export function resultToShare(entry, { heading, link, streak }) {
  const squares =
    "🟥".repeat(Math.min(entry.mistakes, MOST_SQUARES)) +
    "💡".repeat(Math.min(entry.hints, MOST_SQUARES)) +
    (entry.outcome === "solved" ? "🟩" : "👀");
  const lines = [
    heading,
    `${squares} ${describeResult(entry)}`,
    streak && plural("🔥 {count}-day streak", "🔥 {count}-day streak", streak),
  ];
  return [...lines.filter(Boolean), link].join("\n");
}
