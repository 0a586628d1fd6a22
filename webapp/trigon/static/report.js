/** The checker's report: verdict, score, faults, replay, and whether the game can be finished. */

import { copyOf, enable, find, findAll, html, onAction, singly } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { joined, phrase, phraseIn, plural } from "../../static/js/phrases.js";
import { Status } from "../../static/js/status.js";
import { ReplayView } from "./replay.js";
import { askToFinish } from "./whole-game.js";

/** @import { Piece, WrittenPiece } from "./pieces.js" */
/** @import { Report } from "./replay.js" */
/** @import { Fault } from "./rules.js" */

/**
 * @typedef {"board" | "text"} Entry The two places on the page where a game can be entered.
 *
 * @typedef {object} Checked
 * @property {Report} report
 * @property {string | object} game
 * @property {Entry} [entry] Where the game was entered.
 * @property {string} [source] Or else the name of its file.
 *
 * @typedef {object} Actions
 * @property {(pieces: Piece[]) => void} edit
 * @property {{ entry: Entry, check: () => void }} [otherGame] Another game that the page holds.
 */

const HEADINGS = {
  solved: phraseIn("a checked game", "Solved"),
  legal: phraseIn("a checked game", "Legal"),
  illegal: phraseIn("a checked game", "Not legal"),
};
const ENTRY_LABELS = {
  board: {
    checked: phrase("Checked: your board"),
    stale: phrase("Checked: your board, before you changed it"),
    instead: phrase("Check your board instead"),
  },
  text: {
    checked: phrase("Checked: the pasted text"),
    stale: phrase("Checked: the pasted text, before you changed it"),
    instead: phrase("Check the pasted text instead"),
  },
};

/** @type {(numbers: Record<string, number>) => number} */
const total = (numbers) => Object.values(numbers).reduce((sum, number) => sum + number, 0);
/** @type {(score: number) => string} */
const signed = (score) => (score < 0 ? `−${-score}` : String(score));

/**
 * @param {Checked} checked
 * @param {boolean} isStale Whether its entry has been changed since.
 * @param {Actions} actions
 * @returns {Fault[]} The report's faults, where they lie on the board.
 */
export function drawReport({ report, game, entry, source = "" }, isStale, { edit, otherGame }) {
  const page = find(copyOf("#report-template"), "#report");
  find(document, "#entry").after(page);
  const status = new Status(find(page, ".status"));
  const replay = new ReplayView(find(page, ".replay"), report);
  const heading = find(page, "h1");
  heading.textContent = HEADINGS[report.verdict];
  scrollTo(0, 0);
  heading.focus();
  status.say(summarise(report), report.faults.length ? "bad" : "good");
  fillScores(page, report);
  fillRemarks(page, report, (index) => {
    showBoard();
    replay.showFault(index);
    status.say(report.faults[index].message, "bad");
  });

  find(page, ".source").textContent = entry
    ? ENTRY_LABELS[entry][isStale ? "stale" : "checked"]
    : phrase("Checked: {file}", { file: source });
  onAction(
    page,
    "back",
    singly(() => history.back()),
  );
  onAction(
    page,
    "edit",
    singly(() => edit(replay.pieces)),
  );
  const other = onAction(
    page,
    "check-other",
    singly(() => otherGame?.check()),
  );
  other.hidden = !otherGame;
  if (otherGame) find(other, "span").textContent = ENTRY_LABELS[otherGame.entry].instead;
  const finish = onAction(page, "finish", async () => {
    enable(finish, false);
    const answer = await askToFinish(status, game);
    enable(finish, true);
    if (!answer || !page.isConnected) return;
    if (answer.pieces.length) showBoard();
    status.say(answer.message, answer.possible ? "good" : "warn");
    replay.playOn(answer.pieces.map(asMove));
  });
  finish.hidden = report.verdict !== "legal";
  return replay.faults;
}

/** @param {WrittenPiece} piece */
const asMove = (piece) => ({ ...piece, action: "play", move: null, fault: null });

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
  if (faults.length)
    find(page, "table").prepend(html("caption", {}, phrase("In the last legal position")));
}

/** @type {(page: HTMLElement, report: Report, showFault: (index: number) => void) => void} */
function fillRemarks(page, { faults, notes }, showFault) {
  const items = faults.map(({ message }, index) => {
    const button = html("button", { type: "button", class: "button" }, message);
    button.addEventListener("click", () => showFault(index));
    return html("li", {}, button);
  });
  find(page, ".faults").append(...items);
  find(page, ".notes").append(...notes.map((note) => html("p", {}, note)));
}
