/** What colours and pieces are called. The page carries their names, from names.py. */

import { find } from "../../static/js/dom.js";
import { phraseIn } from "../../static/js/phrases.js";
import { keyOf } from "./pieces.js";

/** @import { Piece } from "./pieces.js" */

/** @typedef {Record<string, string>} Names */
/** @type {{colours: Names, labels: Names, subjects: Names, objects: Names}} */
const NAMES = JSON.parse(find(document, "#trigon-names").textContent ?? "");

/** A noun, like a chess player's "White", for a `{colour}`. @param {string} colour */
export const colourName = (colour) => NAMES.colours[colour];

/** A label, such as "red hook", for a `{piece}`. @param {Piece} piece */
export function nickname(piece) {
  if (piece.shape) return NAMES.labels[keyOf(piece)];
  const colour = colourName(piece.colour);
  return phraseIn("painted cells that make no piece", "{colour} patch", { colour });
}

/** Such as "the red hook", for a `{subject_piece}`. @param {Piece} piece */
export const pieceAsSubject = (piece) => NAMES.subjects[keyOf(piece)];

/** The same, for an `{object_piece}`. @param {Piece} piece */
export const pieceAsObject = (piece) => NAMES.objects[keyOf(piece)];
