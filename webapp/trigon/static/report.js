/** The checker's report: verdict, score, faults, replay, and whether the game can be finished. */

import {
  copyOf,
  counted,
  enable,
  find,
  findAll,
  html,
  onAction,
  singly,
} from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { Status } from "../../static/js/status.js";
import { Replay } from "./replay.js";
import { askToFinish } from "./whole-game.js";

/** @import { Piece, Shapes, WrittenPiece } from "./pieces.js" */
/** @import { Report } from "./replay.js" */
/** @import { Fault } from "./rules.js" */
/** @typedef {{ report: Report, game: string | object, source: string }} Checked `source` names the game. */

/**
 * @typedef {object} Actions
 * @property {(pieces: Piece[]) => void} edit
 * @property {{ name: string, check: () => void }} [otherGame] Another game that the page holds.
 */

const HEADINGS = { solved: "Solved", legal: "Legal", illegal: "Not legal" };

/** @type {(numbers: Record<string, number>) => number} */
const total = (numbers) => Object.values(numbers).reduce((sum, number) => sum + number, 0);
/** @type {(score: number) => string} */
const signed = (score) => (score < 0 ? `−${-score}` : String(score));

/**
 * @param {Checked} checked
 * @param {Shapes} shapes
 * @param {Actions} actions
 * @returns {Fault[]} The report's faults, where they lie on the board.
 */
export function drawReport({ report, game, source }, shapes, { edit, otherGame }) {
  for (const fault of report.faults) fault.message = shapes.withNicknames(fault.message);
  const page = find(copyOf("#report-template"), "#report");
  find(document, "#entry").after(page);
  const status = new Status(find(page, ".status"));
  const replay = new Replay(find(page, ".replay"), report);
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

  find(page, ".source").textContent = `Checked: ${source}`;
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
  find(other, "span").textContent = `Check ${otherGame?.name} instead`;
  const finish = onAction(page, "finish", async () => {
    enable(finish, false);
    const answer = await askToFinish(status, game);
    enable(finish, true);
    if (!answer || !page.isConnected) return;
    if (answer.pieces.length) showBoard();
    status.say(shapes.withNicknames(answer.message), answer.possible ? "good" : "warn");
    replay.playOn(answer.pieces.map(asMove));
  });
  finish.hidden = report.verdict !== "legal";
  return replay.faults;
}

/** @param {WrittenPiece} piece */
const asMove = (piece) => ({ ...piece, action: "play", move: null, fault: null });

/** @param {Report} report */
function summarise({ verdict, faults, placed, score }) {
  const more = faults.length > 1 ? ` (The first of ${faults.length} faults.)` : "";
  if (faults.length) return faults[0].message + more;
  const pieces = counted(total(placed), "piece");
  return verdict === "solved"
    ? `All ${pieces} are laid by the rules, for a score of ${total(score)}.`
    : `No rule is broken, with ${pieces} laid.`;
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
  if (faults.length) find(page, "table").prepend(html("caption", {}, "In the last legal position"));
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
