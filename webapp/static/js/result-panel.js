/** What a puzzle's page offers once it is finished. */

import { startCountdown } from "./countdown.js";
import { find, findAll, onAction } from "./dom.js";
import { joined, phrase } from "./phrases.js";
import { pickPuzzle } from "./practice-picker.js";
import { readProgress } from "./progress.js";
import { describeResult, resultToShare } from "./result.js";
import { share } from "./share.js";
import { followStanding } from "./standing.js";
import { keepsStreak, streakOn } from "./streaks.js";

/** @import { Entry } from "./progress-format.js" */
/** @import { Status } from "./status.js" */

/**
 * @param {HTMLElement} page
 * @param {Entry} entry
 * @param {Status} status
 * @param {boolean} kept Whether the browser is keeping progress.
 */
export function showResult(page, entry, status, kept) {
  const { heading = "", link = "" } = page.dataset;
  page.dataset.outcome = entry.outcome ?? "";
  find(page, "#unkept").hidden = kept;
  followStanding();
  startCountdown();

  onAction(page, "share", async () => {
    const streak = keepsStreak(entry) ? streakOn(readProgress(), entry.date) : 0;
    if (await share(resultToShare(entry, { heading, link, streak }))) {
      status.say(joined(describeResult(entry), phrase("Copied: paste it anywhere.")), "good");
    }
  });

  const another = find(page, "#another", HTMLAnchorElement);
  another.addEventListener("click", async (event) => {
    event.preventDefault();
    const pick = await status.persist((signal) => pickPuzzle(another.search.slice(1), signal));
    if (pick) location.assign(pick.link ?? another.href);
  });
}

/**
 * The page lists every tag of the game, under a heading for each number of them. Only the solution
 * says which are this puzzle's.
 * @param {HTMLElement} page
 * @param {string[]} own
 */
export function showTags(page, own) {
  const panel = find(page, "#tags");
  for (const tag of findAll(panel, "[data-tag]")) tag.hidden = !own.includes(tag.dataset.tag ?? "");
  for (const heading of findAll(panel, "[data-count]"))
    heading.hidden = Number(heading.dataset.count) !== own.length;
  panel.hidden = !own.length;
}
