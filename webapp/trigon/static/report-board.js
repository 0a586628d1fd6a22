/** A board of the checker's report, to look at and not to play on. */

import { copyOf, find, svg } from "../../static/js/dom.js";
import { areaPath, drawMark } from "./drawing.js";
import { centre, parseCells } from "./geometry.js";
import { PlayArea } from "./play-area.js";
import { addRulers } from "./rulers.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Judge } from "./rules.js" */

export const FULL_BOARD = "Blokus Trigon";

/** @type {(parent: HTMLElement, variant: string, faults: Judge) => PlayArea} */
export function reportBoard(parent, variant, faults) {
  parent.append(copyOf(`[data-variant="${variant}"]`));
  const playArea = new PlayArea(find(parent, ".trigon"), faults, () => {});
  playArea.state.lock();
  addRulers(playArea);
  shadeOutOfPlay(playArea);
  return playArea;
}

/** With arrows, so that the mark does not rest on its colour. @param {readonly Cell[]} cells */
export function drawToLift(cells) {
  if (!cells.length) return [];
  const d = cells.map(centre).reduce((path, { x, y }) => `${path}M${x - 5} ${y + 3}l5 -6l5 6`, "");
  return [drawMark(cells, "noted"), svg("path", { class: "arrows", d })];
}

/** A challenge may use only the middle of the board. @param {PlayArea} playArea */
function shadeOutOfPlay({ root, problem }) {
  const { board } = JSON.parse(find(document, "#entry .trigon").dataset.playArea ?? "");
  const inPlay = new Set(parseCells(board));
  const outside = [...problem.board].filter((cell) => !inPlay.has(cell));
  const shade = svg("path", { class: "out-of-play", d: areaPath(outside) });
  if (outside.length) find(root, ".laid", SVGElement).before(shade);
}
