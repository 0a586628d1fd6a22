/** What a puzzle's page offers once it is finished. */

import { startCountdown } from "./countdown.js";
import { today } from "./dates.js";
import { find, findAll, onAction } from "./dom.js";
import { pickPuzzle } from "./practice-picker.js";
import { followProgress, readProgress } from "./progress.js";
import { describeResult, resultToShare } from "./result.js";
import { share } from "./share.js";
import { showStanding } from "./standing.js";
import { keepsStreak, streaks } from "./streaks.js";

/** @import { Entry } from "./progress-format.js" */
/** @import { Status } from "./status.js" */

/**
 * @param {HTMLElement} page
 * @param {Entry} entry
 * @param {Status} status
 * @param {boolean} kept Whether the browser is keeping progress.
 */
export function showResult(page, entry, status, kept) {
  const { date, heading = "", link = "" } = page.dataset;
  page.dataset.outcome = entry.outcome ?? "";
  find(page, "#unkept").hidden = kept;
  followProgress(showStanding);

  onAction(page, "share", async () => {
    const streak = keepsStreak(entry) ? streaks(readProgress()).current : 0;
    if (await share(resultToShare(entry, { heading, link, streak }))) {
      status.say(`${describeResult(entry)} Copied: paste it anywhere.`, "good");
    }
  });

  const another = find(page, "#another", HTMLAnchorElement);
  another.addEventListener("click", async (event) => {
    event.preventDefault();
    const pick = await status.persist(() => pickPuzzle(another.search.slice(1)));
    if (pick) location.assign(pick.link ?? another.href);
  });

  const offerToday = () => page.classList.add("new-day");
  if (date && date < today()) offerToday();
  else startCountdown(find(page, ".countdown"), offerToday);
}

/**
 * The page lists every tag of the game. Only the solution says which are this puzzle's.
 * @param {HTMLElement} page
 * @param {string[]} own
 */
export function showTags(page, own) {
  const panel = find(page, "#tags");
  for (const tag of findAll(panel, "[data-tag]")) tag.hidden = !own.includes(tag.dataset.tag ?? "");
  find(panel, ".plural").hidden = own.length === 1;
  panel.hidden = !own.length;
}
