/** What a screen reader is told as pieces are chosen and moved. */

import { inARow, joined, phrase, plural } from "../../static/js/phrases.js";
import { nameOf } from "./geometry.js";
import { nickname } from "./names.js";
import { layingFault } from "./rules.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece, Problem } from "./pieces.js" */
/** @import { Change, PlayState } from "./play-state.js" */

/** Where the chosen piece is, and whether it fits there. @type {(chosen: Piece, state: PlayState) => string} */
export function describeChosen(chosen, { held, isChosenLaid, others, problem }) {
  const piece = nickname(chosen);
  const place = held ? held.landing : isChosenLaid ? chosen.cells : null;
  if (!place) return phrase("{piece} chosen. Now choose a cell for it.", { piece });
  const cells = cellsNamed(place, problem);
  return joined(
    cells
      ? phrase("{piece} over {cells}.", { piece, cells })
      : phrase("{piece} over no cell.", { piece }),
    layingFault(problem, { ...chosen, cells: place }, others)?.message ?? phrase("It fits."),
  );
}

/** @type {(change: Change, state: PlayState) => string} */
export function describeMove(change, { inHand, problem }) {
  if (change.move === "edit") return "";
  const left = plural("{count} piece in hand.", "{count} pieces in hand.", inHand.length);
  return joined(whatHappened(change, problem), left);
}

/** @type {(change: Change, problem: Problem) => string} */
function whatHappened({ move, piece: moved }, problem) {
  if (move === "reset") return phrase("Board cleared.");
  if (!moved) return move === "undo" ? phrase("Undone.") : phrase("Redone.");
  const piece = nickname(moved);
  if (move === "take back") return phrase("{piece} taken back.", { piece });
  const cells = cellsNamed(moved.cells, problem);
  return cells
    ? phrase("{piece} laid on {cells}.", { piece, cells })
    : phrase("{piece} laid on no cell.", { piece });
}

/** @type {(cells: readonly Cell[], problem: Problem) => string} */
function cellsNamed(cells, { board }) {
  return inARow(...cells.filter((cell) => board.has(cell)).map(nameOf));
}
