/** “Can this still be finished?” on the checker's report, and the ways on that it offers. */

import { enable, find, onAction, singly } from "../../static/js/dom.js";
import { plural } from "../../static/js/phrases.js";
import { CHALLENGE } from "./check-request.js";
import { isSameAs } from "./replay.js";
import { askCoach } from "./whole-game.js";

/** @import { WrittenPiece } from "./pieces.js" */
/** @import { ReportPage } from "./report.js" */

/** @typedef {{lift: WrittenPiece[], solution: WrittenPiece[], label: string, done: string}} Way */

const TONES = /** @type {const} */ ({ yes: "good", no: "warn", unknown: "warn" });

export class ReportCoach {
  #page;
  #ask;
  #offers;
  #buttons;
  /** What the report is on, if it is a legal game with pieces left. @type {string | object | null} */
  #game = null;
  /** What each button offers. @type {Way[]} */
  #ways = [];

  /** @param {ReportPage} page */
  constructor(page) {
    this.#page = page;
    this.#offers = find(page.element, ".offers");
    this.#ask = onAction(page.element, "finish", () => this.#advise());
    this.#buttons = ["lift", "go-back"].map((name, index) =>
      onAction(
        this.#offers,
        name,
        singly(() => this.#take(index)),
      ),
    );
  }

  /** Drop any advice, which was about another game. @param {string | object | null} game */
  turnTo(game) {
    this.#game = game;
    this.#ask.hidden = game === null;
    this.#offer([]);
  }

  async #advise() {
    const { element, status, replay } = this.#page;
    if (this.#game === null) return;
    enable(this.#ask, false);
    const advice = await askCoach(status, this.#game, CHALLENGE);
    enable(this.#ask, true);
    if (!advice || !element.isConnected) return;
    const [lift, solution] = /** @type {WrittenPiece[][]} */ ([advice.lift, advice.solution]);
    if (lift.length) {
      const opening = advice.last_finishable;
      const back =
        opening && this.#goingBack(opening.moves, /** @type {WrittenPiece[]} */ (opening.solution));
      const isAnotherWay = back?.lift.some((piece) => !lift.some(isSameAs(piece)));
      replay.showEnd();
      this.#offer([lifting(lift, solution), ...(back && isAnotherWay ? [back] : [])]);
      this.#buttons[0].focus({ preventScroll: true });
    } else this.#page.playOn([], solution);
    // Even where the board is in view, the offers and the replay's buttons may not be.
    scrollTo(0, 0);
    status.say(advice.message, TONES[advice.finishable]);
  }

  /** @type {(moves: number, solution: WrittenPiece[]) => Way} */
  #goingBack(moves, solution) {
    const { replay } = this.#page;
    // A challenge's report has its own order of moves, so the solution says which are kept.
    const firstNew = solution.findIndex((piece) => !replay.played.some(isSameAs(piece)));
    const kept = solution.slice(0, Math.min(moves, firstNew));
    const lift = replay.played.filter((piece) => !kept.some(isSameAs(piece))).reverse();
    return {
      lift,
      solution,
      label: plural("Go back {count} move", "Go back {count} moves", lift.length),
      done: plural(
        "With {count} move taken back, this can be finished. The replay shows how.",
        "With {count} moves taken back, this can be finished. The replay shows how.",
        lift.length,
      ),
    };
  }

  /** @param {Way[]} ways */
  #offer(ways) {
    this.#ways = ways;
    this.#offers.hidden = !ways.length;
    this.#buttons.forEach((button, index) => {
      button.hidden = !ways[index];
      button.setAttribute("aria-pressed", "false");
      find(button, "span").textContent = ways[index]?.label ?? "";
    });
    this.#page.markToLift(ways[0]?.lift ?? []);
  }

  /** @param {number} taken */
  #take(taken) {
    const { lift, solution, done } = this.#ways[taken];
    this.#buttons.forEach((button, index) =>
      button.setAttribute("aria-pressed", String(index === taken)),
    );
    this.#page.markToLift(lift);
    this.#page.playOn(lift, solution);
    this.#page.status.say(done, "good");
  }
}

/** @type {(lift: WrittenPiece[], solution: WrittenPiece[]) => Way} */
function lifting(lift, solution) {
  return {
    lift,
    solution,
    label: plural("Lift {count} piece", "Lift {count} pieces", lift.length),
    done: plural(
      "With {count} piece lifted, this can be finished. The replay shows how.",
      "With {count} pieces lifted, this can be finished. The replay shows how.",
      lift.length,
    ),
  };
}
