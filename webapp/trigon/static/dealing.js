/** Deals a hand that fits a draft, by laying random pieces on it under the rules. No DOM. */

import { cellsBeside, centre, corners, distance, neighbours } from "./geometry.js";
import { COLOURS, cellsOf, keyOf } from "./pieces.js";
import { regions } from "./regions.js";
import { layoutFaults } from "./rules.js";
import { allPlaces } from "./snapping.js";

/** @import { Cell, Point } from "./geometry.js" */
/** @import { Piece, Problem } from "./pieces.js" */

/** @typedef {{shape: string | null, cells: readonly Cell[]}} Place */
/** @typedef {{beside: Set<Cell>, points: Set<Point>}} Holding What one colour's pieces touch. */

/** Work is counted in places looked at. A search that goes astray is cheaper to start again. */
const WORK = { inAll: 3_000_000, inOneSearch: 80_000, leastOfASearch: 15_000, onceFound: 400_000 };
/** A hand grows beyond this only to cover what must be covered. */
const AMPLE_HAND = 8;
/** A smaller piece can go almost anywhere, so it is dealt only where it is needed. */
const FAIR_SIZE = 4;
/** A region to be tiled seldom can be unless, for so many of its cells, a colour can reach it. */
const CELLS_A_COLOUR = 10;
/** The share of searches that go by those two rules of thumb, which can miss a solution. */
const CHOOSY_SHARE = 0.8;

/**
 * A solution of the problem with a hand of its own, or null if none was found.
 * @param {Problem} problem Its hand is ignored.
 * @param {readonly Piece[]} box One piece of each shape, at least.
 * @param {() => number} random
 */
export async function deal(problem, box, random = Math.random) {
  const taken = new Set(cellsOf(problem.given));
  const free = new Set([...problem.board].filter((cell) => !taken.has(cell)));
  const places = placesByCell(box, free);
  /** @type {Piece[] | null} */
  let best = null;
  let work = 0;
  // The best of several layouts is dealt, since a tight hand has few solutions.
  while (free.size && work < (best ? WORK.onceFound : WORK.inAll)) {
    // A large tiling takes seconds, in which the page must not freeze.
    await new Promise((resolve) => setTimeout(resolve));
    const search = new Search(problem, places, random);
    const laid = search.extend([]);
    work += Math.max(search.work, WORK.leastOfASearch);
    if (laid && (!best || merit(laid) > merit(best))) best = laid;
  }
  return best;
}

/** Many triangles in few pieces. @param {Piece[]} laid */
const merit = (laid) => cellsOf(laid).length - (FAIR_SIZE - 0.5) * laid.length;

/** @type {(box: readonly Piece[], free: Set<Cell>) => Map<Cell, Place[]>} */
function placesByCell(box, free) {
  const places = new Map([...free].map((cell) => [cell, /** @type {Place[]} */ ([])]));
  for (const [shape, example] of new Map(box.map(({ shape, cells }) => [shape, cells]))) {
    for (const cells of allPlaces(example, free)) {
      for (const cell of cells) places.get(cell)?.push({ shape, cells });
    }
  }
  return places;
}

/** One depth-first search, which spreads out from a random cell and fills nooks first. */
class Search {
  work = 0;
  #problem;
  #places;
  #random;
  #cells;
  #isChoosy;

  /** @param {Problem} problem @param {Map<Cell, Place[]>} places @param {() => number} random */
  constructor(problem, places, random) {
    const free = [...places.keys()];
    const needed = free.filter((cell) => problem.cover.has(cell));
    const seeds = needed.length ? needed : free;
    const seed = centre(seeds[Math.floor(random() * seeds.length)]);
    this.#problem = problem;
    this.#places = places;
    this.#random = random;
    this.#isChoosy = random() < CHOOSY_SHARE;
    this.#cells = free.sort((a, b) => distance(centre(a), seed) - distance(centre(b), seed));
  }

  /** @type {(laid: Piece[]) => Piece[] | null} */
  extend(laid) {
    const taken = new Set(cellsOf(laid));
    const open = new Set(this.#cells.filter((cell) => !taken.has(cell)));
    this.work += this.#cells.length + 6 * this.#problem.given.length;
    if (laid.length >= AMPLE_HAND && this.#isSolution(laid, open)) return laid;
    const choices = this.#choices(laid, open);
    for (const piece of choices) {
      if (this.work > WORK.inOneSearch) return null;
      const solution = this.extend([...laid, piece]);
      if (solution) return solution;
    }
    return this.#isSolution(laid, open) ? laid : null;
  }

  /** @type {(laid: Piece[], open: Set<Cell>) => boolean} */
  #isSolution(laid, open) {
    const problem = this.#problem;
    if (!laid.length || [...problem.cover].some((cell) => open.has(cell))) return false;
    return !layoutFaults(problem, laid).length;
  }

  /**
   * The pieces that can go next on the most pressing cell that takes any, the best first.
   * @type {(laid: Piece[], open: Set<Cell>) => Piece[]}
   */
  #choices(laid, open) {
    const { cover, given } = this.#problem;
    const layout = [...given, ...laid];
    const used = new Set(layout.map(keyOf));
    const holdings = new Map(COLOURS.map((colour) => [colour, holdingOf(layout, colour)]));
    if (this.#isChoosy && strandsARegion(open, cover, [...holdings.values()])) return [];
    const ease = (/** @type {Cell} */ cell) =>
      (cover.has(cell) ? 0 : 4) + neighbours(cell).filter((next) => open.has(next)).length;
    const ranked = [...open].map((cell) => [ease(cell), cell]).sort(([a], [b]) => a - b);
    for (const [, cell] of ranked) {
      const places = this.#places.get(cell) ?? [];
      this.work += places.length;
      const smallest = this.#isChoosy && !cover.has(cell) ? FAIR_SIZE : 1;
      const roomy = places.filter(
        ({ cells }) => cells.length >= smallest && cells.every((other) => open.has(other)),
      );
      const clear = [...holdings].flatMap(([colour, { beside }]) =>
        roomy
          .filter(({ cells }) => !cells.some((other) => beside.has(other)))
          .map((place) => ({ colour, ...place }))
          .filter((piece) => !used.has(keyOf(piece))),
      );
      if (!clear.length && cover.has(cell)) return [];
      const joining = clear.filter((piece) => this.#joins(piece, holdings.get(piece.colour)));
      if (joining.length) return this.#shuffled(joining, layout, open);
    }
    return [];
  }

  /** @type {(piece: Piece, holding?: Holding) => boolean} */
  #joins({ cells }, holding) {
    const { starts } = this.#problem;
    if (!holding?.points.size) return !starts.size || cells.some((cell) => starts.has(cell));
    return cells.some((cell) => corners(cell).some((point) => holding.points.has(point)));
  }

  /**
   * Large, snug pieces come first. So do colours in use, or the rule of touching would never apply.
   * @type {(pieces: Piece[], layout: Piece[], open: Set<Cell>) => Piece[]}
   */
  #shuffled(pieces, layout, open) {
    const inUse = new Set(layout.map(({ colour }) => colour));
    const appeal = (/** @type {Piece} */ { cells, colour }) => {
      const exposed = cellsBeside(cells).filter((cell) => open.has(cell)).length;
      return cells.length - exposed / 2 + (inUse.has(colour) ? 1.5 : 0) + 3 * this.#random();
    };
    return pieces
      .map((piece) => ({ piece, appeal: appeal(piece) }))
      .sort((one, other) => other.appeal - one.appeal)
      .map(({ piece }) => piece);
  }
}

/** @type {(layout: readonly Piece[], colour: string) => Holding} */
function holdingOf(layout, colour) {
  const own = cellsOf(layout.filter((piece) => piece.colour === colour));
  return { beside: new Set(cellsBeside(own)), points: new Set(own.flatMap(corners)) };
}

/** @type {(open: Set<Cell>, cover: Set<Cell>, holdings: Holding[]) => boolean} */
function strandsARegion(open, cover, holdings) {
  return regions(open).some((region) => {
    if (!region.every((cell) => cover.has(cell))) return false;
    const reaching = holdings.filter(
      ({ beside, points }) =>
        !points.size ||
        region.some((cell) => !beside.has(cell) && corners(cell).some((at) => points.has(at))),
    );
    return reaching.length < Math.min(holdings.length, Math.ceil(region.length / CELLS_A_COLOUR));
  });
}
