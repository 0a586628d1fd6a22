/** The practice page: start with a puzzle that this player has not finished. */

import { find, queryOf } from "./dom.js";
import { phrase } from "./phrases.js";
import { pickPuzzle } from "./practice-picker.js";
import { Status } from "./status.js";
import { setAddress } from "./visit.js";

const form = find(document, "#practice", HTMLFormElement);
const status = new Status(find(form, ".status"));

form.addEventListener("change", () => {
  status.abandon();
  status.say(find(form, '[name="tag"]:checked').dataset.meaning ?? "");
  setAddress(`?${queryOf(form)}`);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  status.abandon();
  const pick = await status.persist((signal) => pickPuzzle(queryOf(form), signal));
  if (pick?.link) location.assign(pick.link);
  else if (pick)
    status.say(phrase("No puzzle matches both choices. Set one of them to Any."), "warn");
});
