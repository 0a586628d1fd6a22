/** The front page, a day's page and the archive, each as it stands for this visitor. */

import { startCountdown } from "./countdown.js";
import { today } from "./dates.js";
import { findAll } from "./dom.js";
import { followProgress } from "./progress.js";
import { showStanding } from "./standing.js";

followProgress(showStanding);

for (const clock of findAll(document, ".countdown")) startCountdown(clock, () => location.reload());

// The server also lists a date that has begun further east.
for (const link of findAll(document, "a.date")) {
  const date = link.dataset.date ?? "";
  if (date > today()) link.removeAttribute("href");
  if (date === today()) link.setAttribute("aria-current", "date");
}
