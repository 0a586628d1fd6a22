/**
 * What a game gives the composing page. Its `templates/GAME/compose.html` extends
 * `composing/page.html`, and its `static/compose.js` calls `startComposing` from `composing.js`.
 *
 * The page owns the title and author, the verdict, stepping from flaw to flaw, repairs, undo and
 * redo, Clear, saving, links and downloads. It takes Ctrl+Z, Ctrl+Y, [, ] and Esc, unless the
 * editor has prevented the key's default.
 */

/** @import { Status } from "../../static/js/status.js" */

/** @typedef {Record<string, any>} Draft The problem's fields, as records have them. */

/**
 * @callback CreateEditor
 * @param {HTMLElement} root It holds the blocks `board` and `tools`.
 * @param {() => void} changed To be called after each edit by the person. Each is a step of undo.
 * @param {Status} status For a refusal. The next verdict takes its place.
 * @returns {Editor}
 */

/**
 * A repair is previewed by loading its record and showing its cells. So an edit made then is an
 * edit of the repaired draft, which is what the person sees.
 * @typedef {object} Editor
 * @property {Draft} blank What Clear leaves.
 * @property {Draft} example What a first visit opens on.
 * @property {() => Draft} read The same board always gives the same JSON.
 * @property {(draft: Draft) => void} load Draws it, without calling `changed`. It may be a whole
 *   record, or anything from an address or from storage. On nonsense it throws, and changes nothing.
 * @property {() => string | null} lack A sentence, if there is nothing to judge yet.
 * @property {(shown: Shown | null) => void} show Draws a flaw or the solution over the draft without
 *   changing it, or with null the draft again. An edit ends it. The editor offers whatever
 *   stepping through the moves suits its game.
 */

/**
 * @typedef {object} Shown
 * @property {string[]} cells To highlight.
 * @property {string[]} moves A line of turns, or a whole solution with pieces like "red:p15,q15".
 * @property {number} [after] How many of the turns lead to the moment that the cells are about.
 */

/**
 * The rest are the API's replies: see `shapes.py`.
 * @typedef {{ record: Draft, summary: string, moves: string[], link: string }} Proved
 * @typedef {Shown & { kind: string, text: string }} Flaw
 * @typedef {{ text: string, cells: string[], puzzle: Proved }} Repair
 * @typedef {{ repairs: Repair[], is_finished: boolean }} Repairs
 */

/**
 * @typedef {object} Verdict
 * @property {"sound" | "unsound" | "undecided" | "unfinished" | "invalid"} status The last two are
 *   the page's own, for a draft that cannot be judged.
 * @property {string} [reason] Why it cannot.
 * @property {Proved | null} puzzle
 * @property {Flaw[]} flaws
 * @property {boolean} has_every_flaw
 */

export {};
