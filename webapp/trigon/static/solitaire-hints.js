/** The solitaire's Hint button: the next piece of a plan, or else what to lift. */

import { onAction, singly } from "../../static/js/dom.js";
import { asSentence, phrase, plural } from "../../static/js/phrases.js";
import { recall, remember } from "../../static/js/visit.js";
import { holds } from "./coach.js";
import { LiftOffer } from "./lift-offer.js";
import { pieceAsObject, pieceAsSubject } from "./names.js";
import { keyOf, layoutOf } from "./pieces.js";
import { refusesFaults, whileSearching } from "./whole-game.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */

export class SolitaireHints {
  #playArea;
  #status;
  #coach;
  #onHint;
  #button;
  #offer;
  /** How many hints have been given on the board as it is. */
  #given = 0;
  /** The piece that they are about. @type {Piece | undefined} */
  #piece;
  #isAsking = false;

  /**
   * @param {HTMLElement} page
   * @param {{playArea: PlayArea, status: Status, coach: Coach}} parts
   * @param {() => void} onHint Called before each hint is given.
   */
  constructor(page, { playArea, status, coach }, onHint) {
    this.#playArea = playArea;
    this.#status = status;
    this.#coach = coach;
    this.#onHint = onHint;
    this.#offer = new LiftOffer(playArea, (taken) => this.#answer(taken));
    this.#button = onAction(
      page,
      "hint",
      singly(() => this.#hint()),
    );
  }

  /** Take down the last hint, which was about another board. */
  clear() {
    this.#given = 0;
    this.#piece = undefined;
    this.#playArea.point();
    this.#offer.hide();
  }

  /** The same for good, so that no reload brings it back. */
  forget() {
    this.clear();
    if (recall("hint")) remember({ hint: null });
  }

  /** After a reload, show the hint that was up. */
  resume() {
    const { layout, given } = Object(recall("hint"));
    if (layout !== layoutOf(this.#playArea.state.laid)) return;
    this.#given = given;
    this.#show();
  }

  async #hint() {
    const [playArea, status, coach] = [this.#playArea, this.#status, this.#coach];
    if (status.isWaiting) return status.retry();
    if (this.#isAsking || refusesFaults(playArea, status) || !playArea.state.inHand.length) return;
    if (!coach.plan && !coach.setback) {
      this.#isAsking = true;
      const isAnswered = await whileSearching(status, (signal) =>
        coach.consult(signal).then(() => true),
      );
      this.#isAsking = false;
      if (!isAnswered) return;
    }
    if (!this.#offer.isShown) {
      this.#onHint();
      this.#given += 1;
    }
    remember({ hint: { layout: layoutOf(playArea.state.laid), given: this.#given } });
    this.#show();
    if (this.#offer.isShown) this.#offer.focus();
  }

  #show() {
    const { setback, sinceFinishable } = this.#coach;
    if (setback) {
      this.#playArea.state.choose(null);
      this.#offer.show(setback.lift, sinceFinishable);
      return this.#status.say(setback.message, "warn");
    }
    const piece = (this.#piece ??= this.#nextPlanned());
    if (!piece) return;
    if (this.#given === 1) this.#name(piece);
    else if (this.#given === 2) this.#mark(piece);
    else this.#lay(piece);
  }

  #nextPlanned() {
    const playArea = this.#playArea;
    return this.#coach.plan?.find(
      (piece) => !holds(playArea.state.laid, piece) && playArea.allows(piece),
    );
  }

  /** @param {Piece} piece */
  #name(piece) {
    const playArea = this.#playArea;
    playArea.point({ named: [keyOf(piece)] });
    playArea.propose(playArea.state.pieceLike(piece) ?? piece);
    const advice = phrase(
      "It can be finished. Try {object_piece} next, or press Hint to see where.",
      { object_piece: pieceAsObject(piece) },
    );
    this.#status.say(advice, "hint");
  }

  /** @param {Piece} piece */
  #mark(piece) {
    this.#playArea.point({ pieces: [piece] });
    this.#playArea.propose(piece);
    const advice = phrase("{subject_piece} goes where it is marked. Press Hint again to lay it.", {
      subject_piece: pieceAsSubject(piece),
    });
    this.#status.say(asSentence(advice), "hint");
  }

  /** @param {Piece} piece */
  #lay(piece) {
    const { state } = this.#playArea;
    this.#playArea.propose(piece);
    state.holdOn(piece.cells);
    state.drop();
  }

  /** @param {Piece[]} taken */
  #answer(taken) {
    const { state } = this.#playArea;
    this.#button.focus({ preventScroll: true });
    if (!taken.length) {
      this.forget();
      return this.#status.show("");
    }
    state.edit(state.laid.filter((piece) => !holds(taken, piece)));
    const news = plural(
      "With {count} piece back in your hand, this can be finished. Hint shows how.",
      "With {count} pieces back in your hand, this can be finished. Hint shows how.",
      taken.length,
    );
    this.#status.say(news, "good");
  }
}
