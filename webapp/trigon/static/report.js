/** The checker's report: verdict, score, faults, replay, and whether the game can be finished. */

import { copyOf, find, findAll, html, onAction, singly } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { joined, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { Status } from "../../static/js/status.js";
import { CHALLENGE } from "./check-request.js";
import { ReplayView } from "./replay.js";
import { ReportCoach } from "./report-coach.js";

/** @import { Piece, WrittenPiece } from "./pieces.js" */
/** @import { Report } from "./replay.js" */

const HEADINGS = {
  solved: phraseIn("a checked game", "Solved"),
  legal: phraseIn("a checked game", "Legal"),
  illegal: phraseIn("a checked game", "Not legal"),
};

/** @type {(numbers: Record<string, number>) => number} */
const total = (numbers) => Object.values(numbers).reduce((sum, number) => sum + number, 0);
/** @type {(score: number) => string} */
const signed = (score) => (score < 0 ? `−${-score}` : String(score));

export class ReportPage {
  #coach;

  /** @param {string} variant @param {(pieces: Piece[]) => void} edit */
  constructor(variant, edit) {
    this.element = find(copyOf("#report-template"), "#report");
    find(document, "#entry").after(this.element);
    this.heading = find(this.element, "h1");
    this.status = new Status(find(this.element, ".status"));
    this.replay = new ReplayView(find(this.element, ".replay"), variant);
    this.#coach = new ReportCoach(this);
    this.onPress("back", () => history.back());
    this.onPress("edit", () => edit(this.pieces));
    scrollTo(0, 0);
  }

  /** What “Edit on the board” goes on from. */
  get pieces() {
    return this.replay.pieces;
  }

  get faults() {
    return this.replay.faults;
  }

  /** The line under the heading. @param {string} text */
  setSource(text) {
    find(this.element, ".source").textContent = text;
  }

  /** For a button that changes the page. @type {(name: string, action: () => unknown) => HTMLElement} */
  onPress(name, action) {
    return onAction(this.element, name, singly(action));
  }

  /** @param {Report} report @param {string | object} game What the coach is to be asked about. */
  show(report, game) {
    this.heading.textContent = HEADINGS[report.verdict];
    this.replay.open(report);
    this.coachOn(report.verdict === "legal" ? game : null);
    fillScores(this.element, report);
    fillRemarks(this.element, report, (index) => {
      showBoard();
      this.showFault(index);
      this.status.say(report.faults[index].message, "bad");
    });
    this.saySummary(report);
  }

  /** @param {Report} report */
  saySummary(report) {
    this.status.say(summarise(report), report.faults.length ? "bad" : "good");
  }

  /** @param {string | object | null} game */
  coachOn(game) {
    this.#coach.turnTo(game);
  }

  /** @param {number} index */
  showFault(index) {
    this.replay.showFault(index);
  }

  /** @param {WrittenPiece[]} pieces */
  markToLift(pieces) {
    this.replay.markToLift(pieces);
  }

  /** @param {WrittenPiece[]} lift @param {WrittenPiece[]} solution */
  playOn(lift, solution) {
    this.replay.playOn(lift, solution);
  }

  close() {
    this.status.abandon();
    this.element.remove();
  }
}

/** @param {Report} report */
function summarise({ verdict, faults, placed, score }) {
  if (faults.length) {
    const more = plural(
      "(The first of {count} fault.)",
      "(The first of {count} faults.)",
      faults.length,
    );
    return joined(faults[0].message, faults.length > 1 && more);
  }
  if (verdict === "solved" && CHALLENGE)
    return phrase("The challenge is solved: every piece is laid by the rules.");
  if (verdict === "solved") {
    return plural(
      "{count} piece is laid by the rules, for a score of {score}.",
      "All {count} pieces are laid by the rules, for a score of {score}.",
      total(placed),
      { score: total(score) },
    );
  }
  return plural(
    "No rule is broken, with {count} piece laid.",
    "No rule is broken, with {count} pieces laid.",
    total(placed),
  );
}

/** @type {(page: HTMLElement, report: Report) => void} */
function fillScores(page, { placed, score, faults }) {
  for (const row of findAll(page, "[data-score]")) {
    const colour = row.dataset.score ?? "";
    const [laid, points] = findAll(row, "td");
    row.hidden = colour !== "total" && !(colour in placed);
    laid.textContent = String(placed[colour] ?? total(placed));
    points.textContent = signed(score[colour] ?? total(score));
  }
  find(page, "caption").hidden = !faults.length;
}

/** @type {(page: HTMLElement, report: Report, showFault: (index: number) => void) => void} */
function fillRemarks(page, { faults, notes }, showFault) {
  const items = faults.map(({ message }, index) => {
    const button = html("button", { type: "button", class: "button" }, message);
    button.addEventListener("click", () => showFault(index));
    return html("li", {}, button);
  });
  find(page, ".faults").replaceChildren(...items);
  find(page, ".notes").replaceChildren(...notes.map((note) => html("p", {}, note)));
}
