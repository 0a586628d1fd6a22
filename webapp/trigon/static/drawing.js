/** Pieces and marks as SVG, with the classes and scale of puzzles/trigon/drawing.py. */

import { prefersStillness, svg } from "../../static/js/dom.js";
import { centre, corners, least, locate, neighbours } from "./geometry.js";

/** @import { Box, Cell, Point } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */

const MOTIONS = {
  turn: "rotate(-60deg)",
  "turn back": "rotate(60deg)",
  flip: "scaleX(-1)",
  drop: "scale(1.12)",
};

/** @typedef {keyof typeof MOTIONS} Motion */

/** @param {Box} box */
export const viewBoxOf = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;

/** @param {Point} point */
function writePoint(point) {
  const { x, y } = locate(point);
  return `${x} ${y.toFixed(1)}`;
}

/** @param {readonly Cell[]} cells */
export const areaPath = (cells) =>
  cells.map((cell) => `M${corners(cell).map(writePoint).join("L")}Z`).join("");

/** The sides that bound the cells. @param {readonly Cell[]} cells */
function outlinePath(cells) {
  const sides = new Set();
  for (const [first, second, third] of cells.map(corners)) {
    for (const ends of [
      [first, second],
      [second, third],
      [third, first],
    ]) {
      const side = `M${ends.sort().map(writePoint).join("L")}`;
      if (!sides.delete(side)) sides.add(side);
    }
  }
  return [...sides].join("");
}

/** @type {(cells: readonly Cell[], classes: string) => SVGGElement} */
export const drawArea = (cells, classes) =>
  svg(
    "g",
    { class: classes },
    svg("path", { class: "area", d: areaPath(cells) }),
    svg("path", { class: "outline", d: outlinePath(cells) }),
  );

/** An area whose outline has a halo, so that it shows on any colour. @type {typeof drawArea} */
export function drawMark(cells, classes) {
  const group = drawArea(cells, classes);
  group.firstChild?.after(svg("path", { class: "halo", d: outlinePath(cells) }));
  return group;
}

/** With arrows, so that the mark does not rest on its colour. @param {readonly Cell[]} cells */
export function drawToLift(cells) {
  const arrows = cells.map(centre).map(({ x, y }) => `M${x - 5} ${y + 3}l5 -6l5 6`);
  const group = drawMark(cells, "noted to-lift");
  group.append(svg("path", { class: "arrows", d: arrows.join("") }));
  return group;
}

/** @param {readonly Cell[]} cells */
export function drawFault(cells) {
  const crosses = cells.map(centre).map(({ x, y }) => `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`);
  const group = drawMark(cells, "fault");
  group.append(svg("path", { class: "crosses", d: crosses.join("") }));
  return group;
}

/**
 * A piece that shows its triangles and carries its colour's initial.
 * @param {Piece} piece
 * @param {string} [classes]
 * @param {Set<Cell>} [stars] Cells that the initial keeps clear of, if it can.
 */
export function drawPiece({ colour, cells }, classes = "", stars = new Set()) {
  const group = drawArea(cells, `piece ${colour} ${classes}`);
  const exposure = (/** @type {Cell} */ cell) =>
    stars.has(cell) ? 4 : neighbours(cell).filter((other) => !cells.includes(other)).length;
  const { x, y } = centre(least(cells, exposure) ?? cells[0]);
  group.append(svg("text", { x, y, dy: "0.35em" }, colour.charAt(0).toUpperCase()));
  return group;
}

/** Show how a piece came to lie as it does. @type {(piece: Element, motion: Motion) => void} */
export function animate(piece, motion) {
  if (prefersStillness()) return;
  piece.animate({ transform: [MOTIONS[motion], "none"] }, { duration: 150, easing: "ease-out" });
}
