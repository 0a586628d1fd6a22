/**
 * What a two-player game gives the analysis and composing pages, besides what `contract.js` lists.
 *
 * The analysis page values whatever the game's `Rules` call a move. A game whose whole turns are
 * too many to list gives that page rules of single steps, and marks each step but the last `again`.
 */

/** @import { Draft as Fields } from "../../composing/static/contract.js" */
/** @import { Tone } from "../../static/js/contract.js" */
/** @import { Scene, Turn } from "./contract.js" */

/**
 * @template {Turn} [T=Turn]
 * @typedef {object} AnalysisParts
 * @property {(text: string) => boolean} isWellFormed Whether `parsePosition` can read this part of
 *   an address, and the picture draw it. It need not be a valid position.
 * @property {(root: HTMLElement, found: Found, scene: Scene<T>) => void} [labelMoves] Write values
 *   on the picture.
 * @property {(panel: HTMLElement, draft: Draft<T>) => Editor<T>} [createEditor] For the template's
 *   `editor` block. Without them, a position can only be typed.
 * @property {(position: T["after"]) => Reading} [readingOf] Without it, values are lengths of wins.
 * @property {(position: T["after"]) => object} [pastOf] Fields that tell the server what the
 *   notation leaves out.
 * @property {(reply: string) => string[]} [stepsOf] A whole turn as the page's moves.
 * @property {boolean} [suggests] Whether the server answers in short slices of time, and offers an
 *   unproved move where it has no proved one.
 */

/**
 * For the player who makes a move. Unless a `Reading` says otherwise, +n wins in n, −n loses in n,
 * and 0 draws. With null, neither side wins within as many moves as the solver looks ahead.
 * @typedef {number | null} Value
 */

/** @typedef {{ move: string, isProved: boolean }} Advice */

/**
 * What is known so far about the moves of one position.
 * @typedef {object} Found
 * @property {Record<string, Value>} values By move.
 * @property {number} horizon How many moves ahead the solver looked, if a value is null.
 * @property {string[]} undecided The moves for which time has run out, in a game that `suggests`.
 * @property {string[]} best Once every move has a value, unless the best is null.
 * @property {Advice} [advice] For want of those.
 */

/**
 * How values rank and read.
 * @typedef {object} Reading
 * @property {(value: Value) => number} merit The higher the better.
 * @property {(value: Value) => Tone | null} tone
 * @property {(value: Value, horizon: number) => string} describe In a few words, for its mover.
 * @property {(value: Value, horizon: number, yourMove: boolean) => string} prospect A sentence for
 *   you, given the value of the mover's best move.
 * @property {(move: string) => string} [name] What a list calls a move, if not by its notation.
 * @property {(moves: string[]) => string} [sayBest]
 */

/**
 * @template {Turn} [T=Turn]
 * @typedef {object} Draft
 * @property {Scene<T>} scene To be read only.
 * @property {(scene: Scene<T>) => void} show
 * @property {(position: T["after"], news: string) => void} startFrom As `show`, for a change that
 *   replaces everything, and so must be easy to undo.
 * @property {(text: string) => void} read Take up notation, however it was typed.
 * @property {(text: string) => void} refuse Say why an edit was not made.
 */

/**
 * @template {Turn} [T=Turn]
 * @typedef {object} Editor
 * @property {(cell: string) => void} press
 * @property {(position: T["after"]) => T["after"]} withOtherMover Each player keeps what they have.
 * @property {T["after"]} empty What "Clear the board" leaves.
 * @property {string} help How to set a position up.
 * @property {string} cleared Says that the board is cleared, and that Back undoes it.
 * @property {(scene: Scene<T>) => void} [refresh] Bring its own fields up to date with the draft.
 */

/**
 * On the composing page, the fields of a draft besides its position. Without them, N is found.
 * @template {Turn} [T=Turn]
 * @typedef {object} Task
 * @property {() => Fields} read
 * @property {(draft: Fields, position: T["after"]) => void} load On nonsense it throws, and changes
 *   nothing.
 * @property {(position: T["after"]) => void} suit The position has been edited.
 * @property {string} lack What to do with an empty board.
 * @property {string | null} fault Why its fields cannot be used as they are.
 */

export {};
