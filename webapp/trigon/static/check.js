/** Entering a game for the checker: as a photo, by hand, as text or as a file. */

import { askingFirst, find, onAction, singly } from "../../static/js/dom.js";
import { joined, phrase } from "../../static/js/phrases.js";
import { Status } from "../../static/js/status.js";
import { recall } from "../../static/js/visit.js";
import { autosave } from "./autosave.js";
import { CHALLENGE, cornersOnly, requestCheck } from "./check-request.js";
import { asGame } from "./entered-game.js";
import { OPENING, contentOf, onFileGiven } from "./given-files.js";
import { Brush } from "./paint.js";
import { PhotoEntry } from "./photo-entry.js";
import { isPicture } from "./photo-file.js";
import { PhotoPage } from "./photo-page.js";
import { layoutOf, written } from "./pieces.js";
import { ReportPage } from "./report.js";
import { marksFor, readMarks, unmended } from "./reported-faults.js";
import { layingFaults } from "./rules.js";
import { wholeGameArea } from "./whole-game.js";

/** @import { Piece } from "./pieces.js" */
/** @import { Report } from "./replay.js" */
/** @import { Mark } from "./reported-faults.js" */
/** @import { Fault, Judge } from "./rules.js" */

/**
 * @typedef {"board" | "text"} Entry The two places on the page where a game can be entered.
 *
 * @typedef {object} Checked
 * @property {Report} report
 * @property {string | object} game
 * @property {Entry} [entry] Where the game was entered.
 * @property {string} [source] Or else the name of its file.
 */

const ENTRIES = /** @type {const} */ (["board", "text"]);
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
/** Each challenge has its own saved board and photo. */
const SAVED_AS = CHALLENGE ? `check.${CHALLENGE}` : "check";

let isPainting = false;
/** What was changed last, and so is what Check means. @type {Entry | "photo"} */
let latest = "board";
/** A file that was chosen after that. @type {[content: ArrayBuffer, origin: {source: string}] | null} */
let upload = null;
/** @type {Mark[]} */
let marks = [];
/** @type {ReportPage | null} */
let openReport = null;

/** A piece passes through smaller shapes as it is painted, so it is no repeat yet. @type {Judge} */
const judge = (problem, laid) =>
  layingFaults(problem, laid).filter(
    ({ kind, cells }) =>
      !(isPainting && kind === "piece_reused" && cells[0] === laid.at(-1)?.cells[0]),
  );

const page = find(document, "#entry");
const text = find(page, "textarea", HTMLTextAreaElement);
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

const save = autosave(SAVED_AS, playArea, status, (saved) => {
  marks = readMarks(saved.marks);
  text.value = typeof saved.text === "string" ? saved.text : "";
  cornersOnly.checked = saved.cornersOnly === true;
  latest = saved.latest === "board" || saved.latest === "photo" ? saved.latest : "text";
  playArea.resume(playArea.shapes.read(saved.pieces));
  sayFault();
});

const photos = new PhotoEntry(page, SAVED_AS);
const askToRemovePhoto = askingFirst("remove", removePhoto);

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
    else if (photos.photo && (latest === "photo" || !(hasText() || state.laid.length))) openPhoto();
    else if (hasText() && (latest === "text" || !state.laid.length)) checkText();
    else checkBoard();
  }),
);
onAction(page, "open-photo", singly(openPhoto));
onAction(page, "remove-photo", singly(askToRemovePhoto));
onFileGiven(openFile);
// Going back is to mend the board, which heads the page.
history.scrollRestoration = "manual";
addEventListener("popstate", followHistory);
// Followed as a link, it would make an entry in the history that has no report.
find(document, ".skip-link").addEventListener("click", (click) => {
  click.preventDefault();
  find(document, "main").focus();
});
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
  const line = freeStatus();
  const report = await line.persist((signal) => requestCheck(signal, game), {
    busy: phrase("Checking…"),
    name: OPENING,
  });
  if (report) visit({ checked: { report, game, ...origin } }, "#verdict");
}

/** The status line that is on display, once it waits for no earlier entry. */
function freeStatus() {
  const line = openReport?.status ?? status;
  line.abandon([OPENING]);
  return line;
}

/** A game goes to the server as it is, so that it can tell the encoding. @param {File} file */
async function openFile(file) {
  const line = freeStatus();
  if (await isPicture(file)) {
    if (await photos.take(file, line)) openPhoto();
    return;
  }
  const content = await contentOf(file, Number(page.dataset.maxBytes), line);
  if (content) check(...(upload = [content, { source: file.name }]));
}

function openPhoto() {
  [latest, upload] = ["photo", null];
  changed();
  visit({ photo: true }, "#photo");
}

async function removePhoto() {
  // First, so that no late reading saves the photo again.
  openReport?.status.abandon();
  await photos.remove();
  if (openReport) return history.back();
  find(page, "#photo-heading").focus({ preventScroll: true });
  status.say(phrase("The photo is removed from this browser."));
}

/** One report takes the place of another, so that Back always leads to the board. */
function visit(/** @type {object} */ report, /** @type {string} */ fragment) {
  history[page.hidden ? "replaceState" : "pushState"](report, "", fragment);
  followHistory();
}

function followHistory() {
  const checked = /** @type {Checked | undefined} */ (recall("checked"));
  const wasHidden = page.hidden;
  openReport?.close();
  openReport = null;
  page.hidden = Boolean(checked || recall("photo"));
  if (checked) showReport(checked);
  else if (page.hidden) showPhoto();
  else if (wasHidden) {
    find(page, "h1").focus();
    scrollTo(0, 0);
    playArea.board.reveal(playArea.reportedFaults()[0]?.cells ?? []);
    sayFault();
  }
}

async function showPhoto() {
  const opened = await photos.opened();
  if (openReport || !recall("photo")) return;
  if (opened) {
    openReport = new PhotoPage(opened.photo, opened.picture, { edit, remove: askToRemovePhoto });
    return;
  }
  history.replaceState(null, "", location.pathname + location.search);
  followHistory();
  status.say(phrase("That photo is no longer in this browser."), "warn");
}

/** @param {Checked} checked */
function showReport({ report, game, entry: own, source = "" }) {
  const entered = { board: state.laid.length > 0 && asGame(state), text: hasText() && text.value };
  // The browser's Forward can bring back the report on what has since been changed.
  const isStale = own && JSON.stringify(game) !== JSON.stringify(entered[own]);
  const isOfBoard = own === "board" && !isStale;
  const other = own && ENTRIES.find((entry) => entered[entry] && (entry === own) === isStale);
  const shown = (openReport = new ReportPage(report.variant, edit));
  shown.setSource(
    own
      ? ENTRY_LABELS[own][isStale ? "stale" : "checked"]
      : phrase("Checked: {file}", { file: source }),
  );
  shown.show(report, game);
  shown.heading.focus();
  if (other) {
    const instead = shown.onPress("check-other", () => checkInstead(other));
    instead.hidden = false;
    find(instead, "span").textContent = ENTRY_LABELS[other].instead;
  }
  if (isOfBoard) mark(shown.faults);
}

/** Go back to the board, with the pieces of a report on it. @param {Piece[]} pieces */
function edit(pieces) {
  const given = playArea.problem.given.map((piece) => layoutOf([piece]));
  const own = pieces.filter((piece) => !given.includes(layoutOf([piece])));
  if (layoutOf(own) !== layoutOf(state.laid)) state.edit(own);
  [latest, upload] = ["board", null];
  mark(openReport?.faults ?? []);
  history.back();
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
