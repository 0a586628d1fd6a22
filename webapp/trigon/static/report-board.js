/** A board of the checker's report, to look at and not to play on. */

import { copyOf, find, svg } from "../../static/js/dom.js";
import { areaPath } from "./drawing.js";
import { parseCells } from "./geometry.js";
import { PlayArea } from "./play-area.js";
import { addRulers } from "./rulers.js";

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

/** A challenge may use only the middle of the board. @param {PlayArea} playArea */
function shadeOutOfPlay({ root, problem }) {
  const { board } = JSON.parse(find(document, "#entry .trigon").dataset.playArea ?? "");
  const inPlay = new Set(parseCells(board));
  const outside = [...problem.board].filter((cell) => !inPlay.has(cell));
  const shade = svg("path", { class: "out-of-play", d: areaPath(outside) });
  if (outside.length) find(root, ".laid", SVGElement).before(shade);
}
