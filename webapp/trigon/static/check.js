/** Entering a game for the checker: by hand, as text or as a file. */

import { request } from "../../static/js/api.js";
import { find, onAction, singly } from "../../static/js/dom.js";
import { Status } from "../../static/js/status.js";
import { recall } from "../../static/js/visit.js";
import { asGame } from "./entered-game.js";
import { marksFor, readMarks, unmended } from "./mending.js";
import { Brush } from "./paint.js";
import { written } from "./pieces.js";
import { drawReport } from "./report.js";
import { layingFaults } from "./rules.js";
import { autosave, onFileChosen, wholeBench } from "./work.js";

/** @import { Mark } from "./mending.js" */
/** @import { Checked } from "./report.js" */
/** @import { Fault, Judge } from "./rules.js" */

const ENTRIES = /** @type {const} */ (["board", "text"]);
const SOURCES = { board: "your board", text: "the pasted text" };

let isPainting = false;
/** Which of the two was changed last, and so is what Check means. @type {"board" | "text"} */
let latest = "board";
/** A file that was chosen after either. @type {[content: ArrayBuffer, name: string] | null} */
let upload = null;
/** @type {Mark[]} */
let marks = [];

/** A piece passes through smaller shapes as it is painted, so it is no repeat yet. @type {Judge} */
const judge = (problem, laid) =>
  layingFaults(problem, laid).filter(
    ({ kind, cells }) =>
      !(isPainting && kind === "piece_reused" && cells[0] === laid.at(-1)?.cells[0]),
  );

const page = find(document, "#entry");
const text = find(page, "textarea", HTMLTextAreaElement);
const cornersOnly = find(page, "[name=corners-only]", HTMLInputElement);
const status = new Status(find(page, "#status"));
const bench = wholeBench(page, judge, () => {
  [latest, upload] = ["board", null];
  sayFault();
  changed();
});
const { table } = bench;
bench.standingFaults = () => unmended(marks, table.laid);

const brushes = new Map(
  ["paint", "erase"].map((name) => {
    const brush = new Brush(bench, name === "erase");
    return [brush, onAction(page, name, () => take(bench.brush === brush ? null : brush))];
  }),
);

const save = autosave("check", bench, status, (saved) => {
  marks = readMarks(saved.marks);
  text.value = typeof saved.text === "string" ? saved.text : "";
  cornersOnly.checked = saved.cornersOnly === true;
  latest = saved.latest === "board" ? "board" : "text";
  bench.resume(bench.shapes.read(saved.pieces));
  sayFault();
});

take(null);
table.listen(() => {
  if (table.chosen && bench.brush) take(null);
});
find(page, "form").addEventListener("input", ({ target }) => {
  if (target === text) [latest, upload] = ["text", null];
  changed();
});
find(page, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  checkText();
});
onAction(
  page,
  "check-board",
  singly(() => {
    if (upload) check(...upload);
    else if (hasText() && (latest === "text" || !table.laid.length)) checkText();
    else checkBoard();
  }),
);
onFileChosen(page, status, (content, name) => check(...(upload = [content, name])));
// Going back is to mend the board, which heads the page.
history.scrollRestoration = "manual";
addEventListener("popstate", followHistory);
followHistory();
page.dataset.ready = "";

function hasText() {
  return text.value.trim() !== "";
}

function changed() {
  // A verdict that is on its way would be about something else now.
  status.abandon();
  const entered = { text: text.value, cornersOnly: cornersOnly.checked };
  save({ pieces: written(table.laid), ...entered, latest, marks });
}

function sayFault() {
  const fault = bench.faults.at(-1) ?? bench.standingFaults()[0];
  status.say(fault?.message ?? "", fault && "bad");
}

/** @param {Brush | null} brush */
function take(brush) {
  bench.brush = brush;
  isPainting = brush !== null;
  bench.root.classList.toggle("painting", isPainting);
  for (const [other, button] of brushes)
    button.setAttribute("aria-pressed", String(other === brush));
  if (!brush) return;
  table.choose(null);
  const verb = brush.erases ? "erase" : "paint";
  if (bench.standingFaults().length) return;
  status.say(`Tap or drag to ${verb}. Two fingers zoom and move the board.`);
}

function checkText() {
  check(text.value, SOURCES.text);
}

function checkBoard() {
  const overhang = bench.faults.find(({ kind }) => kind === "off_board");
  if (overhang) status.say(`Mend this first. ${overhang.message}`, "bad");
  else if (table.laid.length) check(asGame(table), SOURCES.board);
  else status.say("There is nothing to check yet. Lay some pieces, or paste a game.", "warn");
}

/** The report is an entry in the browser's history. @type {(game: Checked["game"], source: string) => void} */
async function check(game, source) {
  status.abandon();
  const path = `trigon/check?corners_only=${cornersOnly.checked}`;
  const report = await status.persist((signal) => request(path, signal, game), {
    busy: "Checking…",
  });
  if (!report) return;
  history.pushState({ checked: { report, game, source } }, "", "#verdict");
  followHistory();
}

function followHistory() {
  const checked = /** @type {Checked | undefined} */ (recall("checked"));
  const open = document.querySelector("#report");
  open?.remove();
  page.hidden = Boolean(checked);
  if (checked) showReport(checked);
  else if (open) {
    find(page, "h1").focus();
    scrollTo(0, 0);
    bench.board.reveal(bench.standingFaults()[0]?.cells ?? []);
    sayFault();
  }
}

/** @param {Checked} checked */
function showReport(checked) {
  const entered = { board: table.laid.length > 0 && asGame(table), text: hasText() && text.value };
  const own = ENTRIES.find((entry) => SOURCES[entry] === checked.source);
  // The browser's Forward can bring back the report on what has since been changed.
  const isStale = own && JSON.stringify(checked.game) !== JSON.stringify(entered[own]);
  const isOfBoard = own === "board" && !isStale;
  const rival = own && ENTRIES.find((entry) => entered[entry] && (entry === own) === isStale);
  const source = isStale ? `${checked.source}, before you changed it` : checked.source;
  const faults = drawReport({ ...checked, source }, bench.shapes, {
    edit(pieces) {
      if (!isOfBoard) table.edit(pieces);
      mark(faults);
      history.back();
    },
    rival: rival && { name: SOURCES[rival], check: () => checkInstead(rival) },
  });
  if (isOfBoard) mark(faults);
}

/** @param {"board" | "text"} source */
function checkInstead(source) {
  [latest, upload] = [source, null];
  changed();
  addEventListener("popstate", source === "text" ? checkText : checkBoard, { once: true });
  history.back();
}

/** @param {Fault[]} faults */
function mark(faults) {
  marks = marksFor(faults, table.laid);
  table.choose(null);
  changed();
}
