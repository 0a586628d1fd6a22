/** Kuan's rules and notation, as in `puzzles/kuan`. A test holds the two together. */

/** @typedef {"red" | "blue"} Colour */
/** @typedef {Record<Colour, number>} Stock */
/** @typedef {{ cells: (Colour | null)[], mover: Stock, opponent: Stock }} Position */
/** @typedef {{ colour: Colour, cell: number }} Move */

/**
 * @typedef {object} Turn What a move did. In `after` the players have changed places.
 * @property {Move} move
 * @property {string} text
 * @property {Colour} piece
 * @property {number[]} taken
 * @property {number[]} refilled
 * @property {Position} after
 * @property {"refill" | "five" | "stock" | null} win
 * @property {"win" | null} result
 */

/** @typedef {import("../../two_player/static/contract.js").Scene<Turn>} Scene */
/** @typedef {Required<Scene>} PlayedScene */

export const SIZE = 5;
/** @type {Colour[]} */
export const COLOURS = ["red", "blue"];

const COLUMN_LETTERS = "abcde";
const STEPS = [0, 1, 2, 3, 4];
const DIRECTIONS = [-1, 0, 1]
  .flatMap((east) => [-1, 0, 1].map((north) => [east, north]))
  .filter(([east, north]) => east || north);
const LINES = [
  ...STEPS.map((row) => STEPS.map((column) => SIZE * row + column)),
  ...STEPS.map((column) => STEPS.map((row) => SIZE * row + column)),
  STEPS.map((step) => SIZE * step + step),
  STEPS.map((step) => SIZE * step + SIZE - 1 - step),
];

export const START = parsePosition("...../...../...../...../..... 5r5b 5r5b");

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
export function otherColour(colour) {
  return colour === "red" ? "blue" : "red";
}

/** @param {number} cell */
export function cellName(cell) {
  return `${COLUMN_LETTERS[cell % SIZE]}${Math.floor(cell / SIZE) + 1}`;
}

/** @param {string} name */
export function parseCell(name) {
  return SIZE * (Number(name[1]) - 1) + COLUMN_LETTERS.indexOf(name[0]);
}

/** @param {Move} move */
export function formatMove({ colour, cell }) {
  return colour[0].toUpperCase() + cellName(cell);
}

/**
 * Read notation as the server writes it. What people type goes to the server first.
 * @param {string} text
 * @returns {Position}
 */
export function parsePosition(text) {
  const [rows, ...stocks] = text.split(" ");
  const letters = [...rows.split("/").reverse().join("")];
  const [mover, opponent] = stocks.map((stock) => {
    const [red, blue] = stock.split(/[rb]/).map(Number);
    return { red, blue };
  });
  const cells = letters.map((letter) => COLOURS.find((colour) => colour[0] === letter) ?? null);
  return { cells, mover, opponent };
}

/** @param {Position} position */
export function formatPosition({ cells, mover, opponent }) {
  const letters = cells.map((colour) => colour?.[0] ?? ".").join("");
  const rows = STEPS.map((row) => letters.slice(SIZE * row, SIZE * (row + 1))).reverse();
  const stocks = [mover, opponent].map(({ red, blue }) => `${red}r${blue}b`);
  return [rows.join("/"), ...stocks].join(" ");
}

/** @param {Scene} scene */
export function stocksOf({ position: { mover, opponent }, yourMove }) {
  return yourMove ? { you: mover, opponent } : { you: opponent, opponent: mover };
}

/**
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves({ cells, mover }) {
  const empty = [...cells.keys()].filter((cell) => !cells[cell]);
  return COLOURS.flatMap((colour) =>
    mover[colour] ? empty.map((cell) => ({ colour, cell })) : [],
  );
}

/**
 * The cells of a five of one colour, if one stands.
 * @param {Position["cells"]} cells
 */
export function fiveIn(cells) {
  return LINES.find((line) => line.every((cell) => cells[cell] && cells[cell] === cells[line[0]]));
}

/**
 * Place a stone, take what it pincers, and have the opponent refill as far as they can.
 * @param {Position} position
 * @param {Move} move A legal one.
 * @returns {Turn}
 */
export function play(position, move) {
  const { colour, cell } = move;
  const taken = DIRECTIONS.flatMap(([east, north]) => pincer(position, move, east, north));
  taken.sort((one, other) => one - other);
  const refilled = taken.slice(0, position.opponent[colour]);

  const cells = [...position.cells];
  for (const emptied of taken) cells[emptied] = null;
  for (const filled of [cell, ...refilled]) cells[filled] = colour;
  const after = { cells, mover: { ...position.opponent }, opponent: { ...position.mover } };
  after.opponent[colour] -= 1;
  after.opponent[otherColour(colour)] += taken.length;
  after.mover[colour] -= refilled.length;

  /** @type {Turn["win"]} */
  let win = null;
  if (refilled.length < taken.length) win = "refill";
  else if (fiveIn(cells)) win = "five";
  else if (!after.mover.red && !after.mover.blue) win = "stock";
  const result = win && "win";
  return { move, text: formatMove(move), piece: colour, taken, refilled, after, win, result };
}

/**
 * The run of the other colour that the move closes in one direction.
 * @param {Position} position
 * @param {Move} move
 * @param {number} east
 * @param {number} north
 */
function pincer({ cells }, { colour, cell }, east, north) {
  const run = [];
  let [column, row] = [(cell % SIZE) + east, Math.floor(cell / SIZE) + north];
  while (column >= 0 && column < SIZE && row >= 0 && row < SIZE) {
    const found = cells[SIZE * row + column];
    if (found !== otherColour(colour)) return found ? run : [];
    run.push(SIZE * row + column);
    [column, row] = [column + east, row + north];
  }
  return [];
}
