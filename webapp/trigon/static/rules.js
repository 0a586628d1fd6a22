/** The rules, for feedback without the server. A test holds them to puzzles/trigon/judging.py. */

import { phrase, plural } from "../../static/js/phrases.js";
import { cellsBeside, corners, sorted } from "./geometry.js";
import { colourName } from "./names.js";
import { COLOURS, cellsOf, keyOf } from "./pieces.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece, Problem } from "./pieces.js" */

/**
 * @typedef {{kind: string, cells: Cell[], message: string}} Fault
 * @typedef {(problem: Problem, laid: readonly Piece[]) => Fault[]} Judge
 */

/** By the kind of fault. @type {Record<string, (values: {colour: string}) => string>} */
const MESSAGES = {
  off_board: (values) => phrase("A {colour} piece is not all on the board.", values),
  not_a_piece: (values) => phrase("The {colour} cells do not make a piece.", values),
  not_in_hand: (values) => phrase("That {colour} piece is not in the hand.", values),
  piece_reused: (values) => phrase("That {colour} piece is laid twice.", values),
  overlap: (values) => phrase("A {colour} piece overlaps another piece.", values),
  side_contact: (values) =>
    phrase("Two {colour} pieces share a side: pieces of one colour meet only at points.", values),
  no_contact: (values) =>
    phrase("The {colour} pieces are not all joined: they must form one group at points.", values),
  not_on_start: (values) => phrase("No {colour} piece covers a start triangle.", values),
};

/** @type {(kind: string, cells: readonly Cell[], colour: string) => Fault} */
const fault = (kind, cells, colour) => ({
  kind,
  cells: sorted(new Set(cells)),
  message: MESSAGES[kind]({ colour: colourName(colour) }),
});

/** @type {(problem: Problem, laid: readonly Piece[]) => Piece[]} */
export function stillInHand(problem, laid) {
  const used = new Set(laid.map(keyOf));
  return problem.hand.filter((piece) => !used.has(keyOf(piece)));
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
  if (!bare.length) return found;
  const message = plural(
    "A cell is still to be covered.",
    "{count} cells are still to be covered.",
    bare.length,
  );
  return [...found, { kind: "not_covered", cells: sorted(bare), message }];
}

/** @type {(problem: Problem, piece: Piece, earlier: readonly Piece[]) => Fault | null} */
export function layingFault(problem, piece, earlier) {
  const { colour, cells, shape } = piece;
  const isSame = (/** @type {Piece} */ other) => other.colour === colour && other.shape === shape;
  const outside = cells.filter((cell) => !problem.board.has(cell));
  if (outside.length) return fault("off_board", outside, colour);
  if (!shape) return fault("not_a_piece", cells, colour);
  if (!problem.hand.some(isSame)) return fault("not_in_hand", cells, colour);
  if (earlier.some(isSame)) return fault("piece_reused", cells, colour);
  const others = [...problem.given, ...earlier];
  const shared = common(cells, cellsOf(others));
  if (shared.length) return fault("overlap", shared, colour);
  const own = cellsOf(others.filter((other) => other.colour === colour));
  const beside = common(cellsBeside(cells), own);
  if (!beside.length) return null;
  return fault("side_contact", [...beside, ...common(cells, cellsBeside(beside))], colour);
}

/** @type {(colour: string, own: Piece[], starts: Set<Cell>) => Fault[]} */
function colourFaults(colour, own, starts) {
  const [, ...apart] = groups(own);
  const found = apart.map((group) => fault("no_contact", cellsOf(group), colour));
  if (starts.size && !cellsOf(own).some((cell) => starts.has(cell))) {
    found.unshift(fault("not_on_start", cellsOf(own), colour));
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
