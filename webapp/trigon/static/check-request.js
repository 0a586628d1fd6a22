/** Asking for a verdict, by the page's rules and against its challenge. */

import { request } from "../../static/js/api.js";
import { find } from "../../static/js/dom.js";
import { recordChallenge } from "./ladder-progress.js";

const entry = find(document, "#entry");
/** The id of the ladder's challenge that the page is about, or "". */
export const CHALLENGE = entry.dataset.challenge ?? "";
export const cornersOnly = find(entry, "[name=corners-only]", HTMLInputElement);

/**
 * @param {AbortSignal} signal
 * @param {string | object} game Text, JSON or the bytes of a file.
 * @param {{corners?: string, unsure?: string}} [about] What is known of a photo or of its grid.
 */
export async function requestCheck(signal, game, about = {}) {
  const asked = { nicknames: true, corners_only: cornersOnly.checked, challenge: CHALLENGE };
  const query = Object.entries({ ...asked, ...about })
    .filter(([, value]) => value !== "")
    .map(([name, value]) => [name, String(value)]);
  const report = await request(`trigon/check?${new URLSearchParams(query)}`, signal, game);
  if (CHALLENGE && report.verdict === "solved") recordChallenge(CHALLENGE);
  return report;
}
