/** Entering a game for the checker: by hand, as text or as a file. */

import { request } from "../../static/js/api.js";
import { find, onAction, singly } from "../../static/js/dom.js";
import { joined, phrase } from "../../static/js/phrases.js";
import { Status } from "../../static/js/status.js";
import { recall } from "../../static/js/visit.js";
import { autosave } from "./autosave.js";
import { asGame } from "./entered-game.js";
import { Brush } from "./paint.js";
import { written } from "./pieces.js";
import { drawReport } from "./report.js";
import { marksFor, readMarks, unmended } from "./reported-faults.js";
import { layingFaults } from "./rules.js";
import { onFileChosen, wholeGameArea } from "./whole-game.js";

/** @import { Checked, Entry } from "./report.js" */
/** @import { Mark } from "./reported-faults.js" */
/** @import { Fault, Judge } from "./rules.js" */

const ENTRIES = /** @type {const} */ (["board", "text"]);

let isPainting = false;
/** Which of the two was changed last, and so is what Check means. @type {Entry} */
let latest = "board";
/** A file that was chosen after either. @type {[content: ArrayBuffer, origin: {source: string}] | null} */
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
const playArea = wholeGameArea(page, judge, () => {
  [latest, upload] = ["board", null];
  sayFault();
  changed();
});
const { state } = playArea;
playArea.reportedFaults = () => unmended(marks, state.laid);

const brushes = new Map(
  ["paint", "erase"].map((name) => {
    const brush = new Brush(playArea, name === "erase");
    return [brush, onAction(page, name, () => take(playArea.brush === brush ? null : brush))];
  }),
);

const save = autosave("check", playArea, status, (saved) => {
  marks = readMarks(saved.marks);
  text.value = typeof saved.text === "string" ? saved.text : "";
  cornersOnly.checked = saved.cornersOnly === true;
  latest = saved.latest === "board" ? "board" : "text";
  playArea.resume(playArea.shapes.read(saved.pieces));
  sayFault();
});

take(null);
state.listen(() => {
  if (state.chosen && playArea.brush) take(null);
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
    else if (hasText() && (latest === "text" || !state.laid.length)) checkText();
    else checkBoard();
  }),
);
onFileChosen(page, status, (content, name) => check(...(upload = [content, { source: name }])));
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
  save({ pieces: written(state.laid), ...entered, latest, marks });
}

function sayFault() {
  const fault = playArea.faults.at(-1) ?? playArea.reportedFaults()[0];
  status.say(fault?.message ?? "", fault && "bad");
}

/** @param {Brush | null} brush */
function take(brush) {
  playArea.brush = brush;
  isPainting = brush !== null;
  playArea.root.classList.toggle("painting", isPainting);
  for (const [other, button] of brushes)
    button.setAttribute("aria-pressed", String(other === brush));
  if (!brush) return;
  state.choose(null);
  if (playArea.reportedFaults().length) return;
  status.say(
    brush.erases
      ? phrase("Tap or drag to erase. Two fingers zoom and move the board.")
      : phrase("Tap or drag to paint. Two fingers zoom and move the board."),
  );
}

function checkText() {
  check(text.value, { entry: "text" });
}

function checkBoard() {
  const overhang = playArea.faults.find(({ kind }) => kind === "off_board");
  if (overhang) status.say(joined(phrase("Mend this first."), overhang.message), "bad");
  else if (state.laid.length) check(asGame(state), { entry: "board" });
  else
    status.say(phrase("There is nothing to check yet. Lay some pieces, or paste a game."), "warn");
}

/**
 * The report gets a place in the browser's history.
 * @param {Checked["game"]} game
 * @param {Pick<Checked, "entry" | "source">} origin
 */
async function check(game, origin) {
  status.abandon();
  const path = `trigon/check?nicknames=true&corners_only=${cornersOnly.checked}`;
  const report = await status.persist((signal) => request(path, signal, game), {
    busy: phrase("Checking…"),
  });
  if (!report) return;
  history.pushState({ checked: { report, game, ...origin } }, "", "#verdict");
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
    playArea.board.reveal(playArea.reportedFaults()[0]?.cells ?? []);
    sayFault();
  }
}

/** @param {Checked} checked */
function showReport(checked) {
  const entered = { board: state.laid.length > 0 && asGame(state), text: hasText() && text.value };
  const own = checked.entry;
  // The browser's Forward can bring back the report on what has since been changed.
  const isStale = own && JSON.stringify(checked.game) !== JSON.stringify(entered[own]);
  const isOfBoard = own === "board" && !isStale;
  const other = own && ENTRIES.find((entry) => entered[entry] && (entry === own) === isStale);
  const faults = drawReport(checked, Boolean(isStale), {
    edit(pieces) {
      if (!isOfBoard) state.edit(pieces);
      mark(faults);
      history.back();
    },
    otherGame: other && { entry: other, check: () => checkInstead(other) },
  });
  if (isOfBoard) mark(faults);
}

/** @param {Entry} entry */
function checkInstead(entry) {
  [latest, upload] = [entry, null];
  changed();
  addEventListener("popstate", entry === "text" ? checkText : checkBoard, { once: true });
  history.back();
}

/** @param {Fault[]} faults */
function mark(faults) {
  marks = marksFor(faults, state.laid);
  state.choose(null);
  changed();
}
