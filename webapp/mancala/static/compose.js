/** Mancala's part of the composing page. */

import { onAction } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { startTwoPlayerComposing } from "../../two_player/static/draft-editor.js";
import { deal } from "./deal.js";
import { SETTING_UP } from "./editor.js";
import { MANCALA } from "./game.js";
import { play } from "./rules.js";
import { MancalaTask } from "./task.js";

/** @import { Draft } from "../../two_player/static/analysis-contract.js" */
/** @import { Turn } from "./rules.js" */

/** @type {MancalaTask | undefined} */
let task;

/** A bank turn goes on even when the store has more than half. @type {typeof MANCALA.rules} */
const rules = {
  ...MANCALA.rules,
  turnsWritten: (position, text) => [play(position, text, task?.kind === "bank") ?? []].flat(),
};

startTwoPlayerComposing({ ...MANCALA, rules }, SETTING_UP, (form, draft) => {
  const created = new MancalaTask(form, () => draft.show(draft.scene));
  onAction(form, "deal", () => dealFor(created, draft));
  return (task = created);
});

/** @param {MancalaTask} wanted @param {Draft<Turn>} draft */
function dealFor(wanted, draft) {
  const position = deal(draft.scene.position.variant, wanted.kind === "bank");
  if (!position) return draft.refuse(phrase("No promising position turned up. Deal again."));
  wanted.set(wanted.kind);
  draft.startFrom(position, phrase("A new position is dealt."));
}
