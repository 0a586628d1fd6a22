/** The checker's report: verdict, score, faults, replay, and whether the game can be finished. */

import { request } from "../../static/js/api.js";
import { copyOf, counted, enable, find, findAll, html, onAction } from "../../static/js/dom.js";
import { Status } from "../../static/js/status.js";
import { Replay } from "./replay.js";

/** @import { Piece, Shapes, WrittenPiece } from "./pieces.js" */
/** @import { Report } from "./replay.js" */

const HEADINGS = { solved: "Solved", legal: "Legal", illegal: "Not legal" };

/** @type {(numbers: Record<string, number>) => number} */
const total = (numbers) => Object.values(numbers).reduce((sum, number) => sum + number, 0);
/** @type {(score: number) => string} */
const signed = (score) => (score < 0 ? `−${-score}` : String(score));

/**
 * @param {Report} report
 * @param {string | Blob | object} game What was checked.
 * @param {Shapes} shapes
 * @param {{back: () => void, edit: (pieces: Piece[]) => void}} actions
 */
export function drawReport(report, game, shapes, { back, edit }) {
  for (const fault of report.faults) fault.message = shapes.withNicknames(fault.message);
  const page = find(copyOf("#report-template"), "#report");
  find(document, "#entry").after(page);
  const status = new Status(find(page, ".status"));
  const replay = new Replay(find(page, ".replay"), report);
  const heading = find(page, "h1");
  heading.textContent = HEADINGS[report.verdict];
  heading.focus();
  status.say(summarise(report), report.faults.length ? "bad" : "good");
  fillScores(page, report);
  fillRemarks(page, report, replay);

  onAction(page, "back", back);
  onAction(page, "edit", () => edit(replay.pieces));
  const finish = onAction(page, "finish", async () => {
    enable(finish, false);
    find(page, ".status").focus();
    const answer = await status.persist(() => {
      status.say("Looking for a way to finish…", "busy");
      return request("trigon/finish", game);
    });
    enable(finish, true);
    if (!answer) return;
    status.say(shapes.withNicknames(answer.message), answer.possible ? "good" : "warn");
    replay.playOn(answer.pieces.map(asMove));
  });
  finish.hidden = report.verdict !== "legal";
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

/** @type {(page: HTMLElement, report: Report, replay: Replay) => void} */
function fillRemarks(page, { faults, notes }, replay) {
  const items = faults.map(({ message }, index) => {
    const button = html("button", { type: "button", class: "button" }, message);
    button.addEventListener("click", () => replay.showFault(index));
    return html("li", {}, button);
  });
  find(page, ".faults").append(...items);
  find(page, ".notes").append(...notes.map((note) => html("p", {}, note)));
}
