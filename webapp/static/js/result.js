/** A finished puzzle's result, in words and as text to share. Neither names a move. */

import { counted } from "./dom.js";

/** @import { Entry } from "./progress-format.js" */

const MOST_SQUARES = 8;

/** @param {Entry} entry */
export function describeResult({ outcome, mistakes, hints }) {
  const costs = [mistakes && counted(mistakes, "mistake"), hints && counted(hints, "hint")];
  const cost = costs.filter(Boolean).join(" and ");
  if (outcome === "revealed") return cost ? `Solution shown, after ${cost}.` : "Solution shown.";
  return cost ? `Solved, with ${cost}.` : "Solved, with no mistakes and no hints!";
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
    streak && `🔥 ${streak}-day streak`,
  ];
  return [...lines.filter(Boolean), link].join("\n");
}
