/** Results on the ladder that `templates/trigon/ladder.html` draws. */

import { find, findAll } from "../../static/js/dom.js";
import { inARow, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { followOwnProgress, followProgress } from "../../static/js/progress.js";

/** @import { ChallengeResult, Progress } from "../../static/js/progress-format.js" */

const ladder = find(document, "#ladder");
const rungs = findAll(ladder, "[data-rung]");

followProgress(show);
followOwnProgress(show);

/** @param {Progress} progress */
function show({ challenges }) {
  for (const rung of rungs) {
    const result = challenges[rung.dataset.rung ?? ""];
    rung.classList.toggle("solved", Boolean(result));
    find(rung, ".verdict").textContent = result ? phrase("Solved") : "";
    find(rung, ".result").textContent = result ? describe(result) : "";
  }
  find(ladder, ".tally").textContent = phrase("Rungs solved: {solved} of {count}", {
    solved: findAll(ladder, ".solved").length,
    count: rungs.length,
  });
}

/** @param {ChallengeResult} result */
function describe({ hints, onRealBoard }) {
  return inARow(
    hints === 0 && phraseIn("how a challenge was solved", "no hints"),
    hints ? plural("{count} hint", "{count} hints", hints) : false,
    onRealBoard && phraseIn("how a challenge was solved", "real board"),
  );
}
