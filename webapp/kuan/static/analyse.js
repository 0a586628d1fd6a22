/** Kuan's part of the analysis page. */

import { findAll, html } from "../../static/js/dom.js";
import { phraseIn } from "../../static/js/phrases.js";
import { startAnalysis } from "../../two_player/static/analysis.js";
import { describeValue } from "../../two_player/static/values.js";
import { SETTING_UP } from "./editor.js";
import { KUAN } from "./game.js";
import { COLOURS, formatMove, parseCell } from "./rules.js";

/** @import { Found } from "../../two_player/static/analysis-contract.js" */
/** @import { Colour } from "./rules.js" */

startAnalysis(KUAN, { ...SETTING_UP, labelMoves });

/** @param {HTMLElement} root @param {Found} found */
function labelMoves(root, { values }) {
  for (const square of findAll(root, ".square")) {
    const cell = parseCell(square.dataset.cell ?? "");
    const labels = COLOURS.flatMap((colour) => {
      const value = values[formatMove({ colour, cell })];
      return value ? [labelFor(colour, value)] : [];
    });
    square.replaceChildren(square.children[0], ...labels);
  }
}

/** @param {Colour} colour @param {number} value */
function labelFor(colour, value) {
  const shown = `${colour[0].toUpperCase()} ${value > 0 ? "+" : "−"}${Math.abs(value)}`;
  const words = { value: describeValue(value) };
  const spoken = {
    red: phraseIn("after a cell’s name", ", red: {value}", words),
    blue: phraseIn("after a cell’s name", ", blue: {value}", words),
  };
  return html(
    "span",
    { class: `value ${colour} ${value > 0 ? "wins" : "loses"}` },
    html("span", { "aria-hidden": "true" }, shown),
    html("span", { class: "visually-hidden" }, spoken[colour]),
  );
}
