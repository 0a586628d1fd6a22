/** The checker's faults on the board of /check. Each stays marked until its pieces are changed. */

import { isInOwnLanguage, LANGUAGE } from "../../static/js/phrases.js";
import { formatCells, parseCells } from "./geometry.js";
import { layoutOf } from "./pieces.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Fault } from "./rules.js" */
/** @typedef {{ cells: string, message: string, pieces: string, language?: string }} Mark As it is saved. */

/** @type {(faults: Fault[], laid: readonly Piece[]) => Mark[]} */
export function marksFor(faults, laid) {
  return faults.map(({ cells, message }) => ({
    cells: formatCells(cells),
    message,
    pieces: piecesOn(cells, laid),
    language: LANGUAGE,
  }));
}

/** @type {(marks: Mark[], laid: readonly Piece[]) => Fault[]} */
export function unmended(marks, laid) {
  return marks.flatMap((mark) => {
    const cells = parseCells(mark.cells);
    const stands = cells.length > 0 && piecesOn(cells, laid) === mark.pieces;
    return stands ? [{ kind: "reported", cells, message: mark.message }] : [];
  });
}

/** @param {unknown} saved @returns {Mark[]} */
export function readMarks(saved) {
  return (Array.isArray(saved) ? saved : []).filter(
    (mark) =>
      ["cells", "message", "pieces"].every((field) => typeof mark?.[field] === "string") &&
      isInOwnLanguage(mark),
  );
}

/** @type {(cells: Cell[], laid: readonly Piece[]) => string} */
function piecesOn(cells, laid) {
  return layoutOf(laid.filter((piece) => piece.cells.some((cell) => cells.includes(cell))));
}
