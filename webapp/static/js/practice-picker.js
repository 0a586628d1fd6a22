/** Choosing a practice puzzle. The server offers several, and never learns which were played. */

import { request } from "./api.js";
import { readProgress } from "./progress.js";

/**
 * @param {string} choice The query of `/practice`: game, difficulty and tag.
 * @param {AbortSignal} signal
 * @returns {Promise<{ link: string | null }>} An unfinished puzzle if one is on offer.
 */
export async function pickPuzzle(choice, signal) {
  /** @type {{ ids: string[] }} */
  const { ids } = await request(`practice?${choice}`, signal);
  const { puzzles } = readProgress();
  const id = ids.find((offered) => !puzzles[offered]?.outcome) ?? ids[0];
  return { link: id ? new URL(`../../puzzle/${id}?${choice}`, import.meta.url).href : null };
}
