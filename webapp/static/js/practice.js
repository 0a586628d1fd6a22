/** The practice page: start with a puzzle that this player has not finished. */

import { find } from "./dom.js";
import { pickPuzzle } from "./practice-picker.js";
import { Status } from "./status.js";

const form = find(document, "#practice", HTMLFormElement);
const status = new Status(find(form, ".status"));

function query() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  return new URLSearchParams(chosen.map(([name, value]) => [name, String(value)])).toString();
}

form.addEventListener("change", () => {
  status.abandon();
  status.say(find(form, '[name="tag"]:checked').dataset.meaning ?? "");
  history.replaceState(null, "", `?${query()}`);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const pick = await status.persist(() => pickPuzzle(query()));
  if (pick?.link) location.assign(pick.link);
  else if (pick) status.say("No puzzle matches both choices. Set one of them to Any.", "warn");
});
