/** Hex Row's rules and notation, as in `puzzles/hexrow`. A test holds the two together. */

import { neighbours, POINTS, raysFrom } from "../../two_player/static/hexagon.js";
import {
  joinParts,
  partsOf,
  readPieces,
  wordsOf,
  writePieces,
} from "../../two_player/static/piece-lists.js";

/** @typedef {{ board: Map<string, string>, hand: string[], opponent: string[] }} Position */

/**
 * @typedef {object} Turn
 * @property {string} text
 * @property {string} tile "" for a pass, as is `cell`.
 * @property {string} cell
 * @property {string[]} row The longest that the tile is part of.
 * @property {Position} after
 * @property {"win" | "draw" | null} result
 */

/** @typedef {import("../../two_player/static/contract.js").Scene<Turn>} Scene */

const ROW = 4;

/** @param {string} text @returns {Position} */
export function parsePosition(text) {
  const [board, hand, opponent] = partsOf(text);
  return { board: readPieces(board), hand: wordsOf(hand), opponent: wordsOf(opponent) };
}

/** @param {Position} position */
export function formatPosition({ board, hand, opponent }) {
  const hands = [hand, opponent].map((tiles) => [...tiles].sort().join(" "));
  return joinParts([writePieces(board), ...hands]);
}

/** @param {Position} position */
export function otherSide({ board, hand, opponent }) {
  return { board, hand: opponent, opponent: hand };
}

/** The position with your hand first, whoever is to move. @param {Scene} scene */
export function fromYourSide({ position, yourMove }) {
  return yourMove ? position : otherSide(position);
}

/** The empty cells beside a tile that matches this one. @param {Position} position @param {string} tile */
export function placesFor({ board }, tile) {
  const matching = [...board].filter(([, laid]) => [0, 1, 2].some((at) => laid[at] === tile[at]));
  const beside = new Set(matching.flatMap(([cell]) => neighbours(cell)));
  return POINTS.filter((cell) => beside.has(cell) && !board.has(cell));
}

/** The mover's tiles that can be laid. @param {Position} position */
export function playable(position) {
  return position.hand.filter((tile) => placesFor(position, tile).length);
}

/** @param {Position} position @returns {Turn[]} */
export function turns(position) {
  const laid = position.hand.flatMap((tile) =>
    placesFor(position, tile).map((cell) => lay(position, tile, cell)),
  );
  if (laid.length) return laid;
  const after = otherSide(position);
  return [{ text: "pass", tile: "", cell: "", row: [], after, result: drawIfStuck(after) }];
}

/** @type {(position: Position, tile: string, cell: string) => Turn} */
function lay({ board, hand, opponent }, tile, cell) {
  const left = hand.filter((held) => held !== tile);
  const after = { board: new Map(board).set(cell, tile), hand: opponent, opponent: left };
  const row = rowThrough(after, cell);
  const result = row.length >= ROW ? "win" : drawIfStuck(after);
  return { text: `${cell}=${tile}`, tile, cell, row, after, result };
}

/** The longest row that a tile on this cell is, or would be, part of. @param {Position} position @param {string} cell */
function rowThrough({ board }, cell) {
  const arms = raysFrom(cell).map((ray) => {
    const gap = ray.findIndex((other) => !board.has(other));
    return gap < 0 ? ray : ray.slice(0, gap);
  });
  const rows = [0, 1, 2].map((way) => [cell, ...arms[way], ...arms[way + 3]]);
  return rows.sort((one, other) => other.length - one.length)[0];
}

/** @param {Position} position */
function drawIfStuck(position) {
  return playable(position).length || playable(otherSide(position)).length ? null : "draw";
}
