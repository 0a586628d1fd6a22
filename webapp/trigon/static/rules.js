/** The rules, for feedback without the server. A test holds them to puzzles/trigon/judging.py. */

import { cellsBeside, corners, sorted } from "./geometry.js";
import { COLOURS, cellsOf, titleOf } from "./pieces.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece, Problem } from "./pieces.js" */

/**
 * @typedef {{kind: string, cells: Cell[], message: string}} Fault
 * @typedef {(problem: Problem, laid: readonly Piece[]) => Fault[]} Judge
 */

/** @type {(kind: string, cells: readonly Cell[], message: string) => Fault} */
const fault = (kind, cells, message) => ({ kind, cells: sorted(new Set(cells)), message });

/** @type {(problem: Problem, laid: readonly Piece[]) => Piece[]} */
export function stillInHand(problem, laid) {
  const used = new Set(laid.map(titleOf));
  return problem.hand.filter((piece) => !used.has(titleOf(piece)));
}

/** The laying faults, or if there are none and the hand is empty, the layout's. @type {Judge} */
export function faults(problem, laid) {
  const found = layingFaults(problem, laid);
  return found.length || stillInHand(problem, laid).length ? found : layoutFaults(problem, laid);
}

/**
 * Every laying fault, the latest first. Failing those, the first that `judge` finds, with any that
 * say the same, so that the marks agree with the message.
 * @param {Problem} problem
 * @param {readonly Piece[]} laid
 */
export function faultsToShow(problem, laid, judge = faults) {
  const laying = layingFaults(problem, laid);
  if (laying.length) return laying.reverse();
  return judge(problem, laid).filter(({ message }, _, [first]) => message === first.message);
}

/** For each piece in turn, the first rule that it breaks whatever comes after it. @type {Judge} */
export function layingFaults(problem, laid) {
  return laid.flatMap((piece, index) => layingFault(problem, piece, laid.slice(0, index)) ?? []);
}

/** What is wrong with the pieces as a finished layout: starts, contact and cover. @type {Judge} */
export function layoutFaults(problem, laid) {
  const layout = [...problem.given, ...laid];
  const found = COLOURS.flatMap((colour) => {
    const own = layout.filter((piece) => piece.colour === colour);
    return own.length ? colourFaults(colour, own, problem.starts) : [];
  });
  const covered = new Set(cellsOf(layout));
  const bare = [...problem.cover].filter((cell) => !covered.has(cell));
  const count = bare.length === 1 ? "A cell is" : `${bare.length} cells are`;
  return bare.length
    ? [...found, fault("not_covered", bare, `${count} still to be covered.`)]
    : found;
}

/** @type {(problem: Problem, piece: Piece, earlier: readonly Piece[]) => Fault | null} */
export function layingFault(problem, piece, earlier) {
  const { colour, cells, shape } = piece;
  const isSame = (/** @type {Piece} */ other) => other.colour === colour && other.shape === shape;
  const outside = cells.filter((cell) => !problem.board.has(cell));
  if (outside.length) {
    return fault("off_board", outside, `A ${colour} piece is not all on the board.`);
  }
  if (!shape) return fault("not_a_piece", cells, `The ${colour} cells do not make a piece.`);
  if (!problem.hand.some(isSame)) {
    return fault("not_in_hand", cells, `That ${colour} piece is not in the hand.`);
  }
  if (earlier.some(isSame)) {
    return fault("piece_reused", cells, `That ${colour} piece is laid twice.`);
  }
  const others = [...problem.given, ...earlier];
  const shared = common(cells, cellsOf(others));
  if (shared.length) return fault("overlap", shared, `A ${colour} piece overlaps another piece.`);
  const own = cellsOf(others.filter((other) => other.colour === colour));
  const beside = common(cellsBeside(cells), own);
  if (!beside.length) return null;
  return fault(
    "side_contact",
    [...beside, ...common(cells, cellsBeside(beside))],
    `Two ${colour} pieces share a side: pieces of one colour meet only at points.`,
  );
}

/** @type {(colour: string, own: Piece[], starts: Set<Cell>) => Fault[]} */
function colourFaults(colour, own, starts) {
  const message = `The ${colour} pieces are not all joined: they must form one group at points.`;
  const [, ...apart] = groups(own);
  const found = apart.map((group) => fault("no_contact", cellsOf(group), message));
  if (starts.size && !cellsOf(own).some((cell) => starts.has(cell))) {
    found.unshift(
      fault("not_on_start", cellsOf(own), `No ${colour} piece covers a start triangle.`),
    );
  }
  return found;
}

/**
 * Split pieces of one colour into groups that are joined at grid points, largest first.
 * @param {readonly Piece[]} pieces
 */
function groups(pieces) {
  /** @type {Piece[][]} */
  let found = [];
  for (const piece of pieces) {
    const points = new Set(piece.cells.flatMap(corners));
    const joined = found.filter((group) =>
      cellsOf(group).some((cell) => corners(cell).some((point) => points.has(point))),
    );
    found = [...found.filter((group) => !joined.includes(group)), [...joined.flat(), piece]];
  }
  return found.sort((first, second) => second.length - first.length);
}

/** @type {(few: readonly Cell[], many: readonly Cell[]) => Cell[]} */
const common = (few, many) => few.filter((cell) => many.includes(cell));
