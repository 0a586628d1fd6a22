/** A game as the player sees it, always from the same side of the table, and in words. */

import { counted } from "../../static/js/dom.js";
import { cellName, formatMove, legalMoves, otherColour, parsePosition, play } from "./rules.js";

/** @import { Move, Position, Turn } from "./rules.js" */
/** @typedef {{ position: Position, yourMove: boolean, turn?: Turn }} Scene `turn` led to it. */
/** @typedef {Required<Scene>} PlayedScene */

/**
 * @param {string} notation
 * @returns {Scene}
 */
export function openingScene(notation) {
  return { position: parsePosition(notation), yourMove: true };
}

/**
 * @param {Scene} scene
 * @param {Move} move
 * @returns {PlayedScene}
 */
export function sceneAfter({ position, yourMove }, move) {
  const turn = play(position, move);
  return { position: turn.after, yourMove: !yourMove, turn };
}

/**
 * The first scene and one for each move, as far as the moves are legal.
 * @param {Scene} first
 * @param {unknown[]} moves In notation.
 */
export function scenesOf(first, moves) {
  const scenes = [first];
  for (const written of moves) {
    const scene = scenes[scenes.length - 1];
    const move = legalMoves(scene.position).find((legal) => formatMove(legal) === written);
    if (!move || scene.turn?.win) break;
    scenes.push(sceneAfter(scene, move));
  }
  return scenes;
}

/** @param {Scene[]} scenes */
export function movesOf(scenes) {
  return scenes.slice(1).flatMap(({ turn }) => (turn ? [formatMove(turn.move)] : []));
}

/** @param {Scene} scene */
export function stocksOf({ position: { mover, opponent }, yourMove }) {
  return yourMove ? { you: mover, opponent } : { you: opponent, opponent: mover };
}

/**
 * The move that led to a scene, and all that it did.
 * @param {Scene} scene
 */
export function describeTurn({ turn, yourMove }) {
  if (!turn) return "The starting position.";
  const { move, taken, refilled, win } = turn;
  const [mover, other] = yourMove ? ["Your opponent", "you"] : ["You", "your opponent"];
  let text = `${mover} played ${move.colour} on ${cellName(move.cell)}`;
  if (taken.length)
    text += ` and took ${otherColour(move.colour)} ${taken.map(cellName).join(", ")}`;
  if (refilled.length && win !== "refill") text += `; ${other} refilled with ${move.colour}`;
  if (!win) return `${text}.`;
  const reasons = {
    refill: `${other} cannot refill`,
    five: `five ${move.colour} stones stand in a line`,
    stock: `${other} ${yourMove ? "have" : "has"} no stone left`,
  };
  return `${text}. ${yourMove ? "Your opponent wins" : "You win"}: ${reasons[win]}.`;
}

/**
 * A move that has not been made yet.
 * @param {Turn} turn
 */
export function describePreview({ move, taken }) {
  const haul = taken.length
    ? counted(taken.length, `${otherColour(move.colour)} stone`)
    : "nothing";
  return `${move.colour === "red" ? "Red" : "Blue"} on ${cellName(move.cell)} takes ${haul}.`;
}

/** @param {Scene} scene */
export function describeStocks(scene) {
  const { you, opponent } = stocksOf(scene);
  const [yours, theirs] = [you, opponent].map(({ red, blue }) => `${red} red and ${blue} blue`);
  return `You hold ${yours}; your opponent holds ${theirs}.`;
}
