/** A draft's hand, and the box of 88 pieces from which it and the given pieces are taken. */

import { announce } from "../../static/js/announcer.js";
import { find, onAction, singly, svg } from "../../static/js/dom.js";
import { inARow, joined, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { deal } from "./dealing.js";
import { freeCells, withHand, without } from "./draft.js";
import { drawPiece } from "./drawing.js";
import { ROW_HEIGHT, SIDE, boxAround } from "./geometry.js";
import { nickname } from "./names.js";
import { cellsOf, keyOf } from "./pieces.js";

/** @import { Draft } from "./draft.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Piece } from "./pieces.js" */

/** For any piece, lying as it does in the box. */
const ROOM = { width: 3.6 * SIDE, height: 3.1 * ROW_HEIGHT };
const MOST_IN_A_ROW = 8;
/** A deal that takes longer says that it is under way. */
const NOTICE_MS = 400;
const PLACES = {
  given: phraseIn("where a piece is", "given"),
  hand: phraseIn("where a piece is", "in hand"),
  box: phraseIn("where a piece is", "in the box"),
};

/** @param {Draft} draft */
export function tallyOf(draft) {
  const [inHand, free] = [cellsOf(draft.hand).length, freeCells(draft).length];
  return joined(
    plural("{count} triangle in hand.", "{count} triangles in hand.", inHand),
    plural("{count} free cell.", "{count} free cells.", free),
  );
}

export class DraftHand {
  #editor;
  /** @type {Piece[] | null} */
  #drawn = null;
  #isDealing = false;

  /** @param {Editor} editor */
  constructor(editor) {
    const { root, state, tray } = editor.playArea;
    this.#editor = editor;
    for (const [slot, piece] of tray.slots) {
      slot.addEventListener(
        "click",
        singly(() => state.locked && this.toggle(piece)),
      );
    }
    onAction(
      root,
      "deal",
      singly(() => this.#deal()),
    );
    state.listen(() => this.#render());
  }

  /** Into the hand, from the box or the board, or back into the box. @param {Piece} piece */
  toggle(piece) {
    const editor = this.#editor;
    const rest = without(editor.draft.hand, [piece]);
    const isDealt = rest.length === editor.draft.hand.length;
    editor.edit(withHand(editor.draft, isDealt ? [...rest, piece] : rest));
    const values = { piece: nickname(piece) };
    const done = isDealt ? phrase("{piece} dealt.", values) : phrase("{piece} put away.", values);
    announce(joined(done, editor.tally));
  }

  async #deal() {
    const editor = this.#editor;
    const { draft, playArea } = editor;
    if (editor.obstacle) return editor.say(editor.obstacle);
    if (this.#isDealing) return;
    this.#isDealing = true;
    const notice = setTimeout(() => editor.say(phrase("Dealing…")), NOTICE_MS);
    const hand = await deal({ ...draft, given: [...draft.given] }, playArea.problem.hand);
    clearTimeout(notice);
    this.#isDealing = false;
    if (editor.draft !== draft)
      return editor.say(phrase("Nothing was dealt, as the draft has changed."));
    if (!hand) {
      return editor.say(phrase("No hand was found that fits. Deal again, or change the board."));
    }
    editor.edit(withHand(draft, hand));
    announce(
      joined(plural("{count} piece dealt.", "{count} pieces dealt.", hand.length), editor.tally),
    );
  }

  #render() {
    const { draft, playArea, tally } = this.#editor;
    const { root, state, tray } = playArea;
    const inHand = new Set(draft.hand.map(keyOf));
    for (const [slot, piece] of tray.slots) {
      if (slot.hidden) continue;
      const place = state.laidAs(piece) ? "given" : inHand.has(keyOf(piece)) ? "hand" : "box";
      const size = plural("{count} triangle", "{count} triangles", piece.cells.length);
      slot.setAttribute("aria-label", inARow(nickname(piece), size, PLACES[place]));
      slot.setAttribute("aria-disabled", "false");
      if (state.locked) slot.setAttribute("aria-pressed", String(place === "hand"));
    }
    const spare = freeCells(draft).length - cellsOf(draft.hand).length;
    const line = find(root, ".tally");
    line.textContent = tally;
    line.classList.toggle("mismatch", draft.isTiling ? spare !== 0 : spare < 0);
    if (draft.hand !== this.#drawn) this.#drawHand(draft.hand);
  }

  /** In rows, all to one scale. @param {Piece[]} hand */
  #drawHand(hand) {
    const { root, problem } = this.#editor.playArea;
    const row = find(root, ".dealt", SVGSVGElement);
    const rows = Math.ceil(hand.length / MOST_IN_A_ROW) || 1;
    const columns = Math.ceil(hand.length / rows);
    const drawn = hand.map((piece, index) => {
      const { cells } = problem.hand.find(({ shape }) => shape === piece.shape) ?? piece;
      const box = boxAround(cells);
      const x = ((index % columns) + 0.5) * ROOM.width - box.x - box.width / 2;
      const y = (Math.floor(index / columns) + 0.5) * ROOM.height - box.y - box.height / 2;
      return svg("g", { transform: `translate(${x} ${y})` }, drawPiece({ ...piece, cells }));
    });
    row.replaceChildren(...drawn);
    row.setAttribute("viewBox", `0 0 ${columns * ROOM.width} ${rows * ROOM.height}`);
    row.style.setProperty("--rows", String(rows));
    row.setAttribute(
      "aria-label",
      hand.length
        ? phrase("In hand: {pieces}.", { pieces: inARow(...hand.map(nickname)) })
        : phrase("The hand is empty."),
    );
    this.#drawn = hand;
  }
}
