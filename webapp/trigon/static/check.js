/** Entering a game for the checker: by hand, as text or as a file. */

import { request } from "../../static/js/api.js";
import { find, onAction } from "../../static/js/dom.js";
import { Status } from "../../static/js/status.js";
import { Bench } from "./bench.js";
import { regions, rowOf, sorted } from "./geometry.js";
import { Brush } from "./paint.js";
import { COLOURS, cellsOf, written } from "./pieces.js";
import { drawReport } from "./report.js";
import { layingFaults } from "./rules.js";
import { autosave, onFileChosen } from "./work.js";

/** @import { Piece } from "./pieces.js" */
/** @import { Judge } from "./rules.js" */

let isPainting = false;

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
const bench = new Bench(find(page, ".trigon"), judge, (faults) => {
  const fault = faults.at(-1);
  status.say(fault?.message ?? "", fault && "bad");
  saveEntry();
});
const { table } = bench;

const brushes = new Map(
  ["paint", "erase"].map((name) => {
    const brush = new Brush(bench, name === "erase");
    return [brush, onAction(page, name, () => take(bench.brush === brush ? null : brush))];
  }),
);

const save = autosave("trigon.check", status, (saved) => {
  table.load(bench.shapes.read(saved.pieces));
  text.value = typeof saved.text === "string" ? saved.text : "";
  cornersOnly.checked = saved.cornersOnly === true;
});

take(null);
table.listen(() => {
  if (table.chosen && bench.brush) take(null);
});
find(page, "form").addEventListener("input", saveEntry);
find(page, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  check(text.value);
});
onAction(page, "check-board", () => {
  const overhang = bench.faults.find(({ kind }) => kind === "off_board");
  if (overhang) status.say(`Mend this first. ${overhang.message}`, "bad");
  else if (table.laid.length) check(asGame());
  else if (text.value.trim()) check(text.value);
  else status.say("There is nothing to check yet. Lay some pieces, or paste a game.", "warn");
});
onFileChosen(page, status, check);
page.dataset.ready = "";

function saveEntry() {
  save({ pieces: written(table.laid), text: text.value, cornersOnly: cornersOnly.checked });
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
  status.say(`Tap or drag to ${verb}. Two fingers zoom and move the board.`);
}

/** A grid cannot show overlaps, or part pieces that share a side. @param {readonly Piece[]} laid */
function suitsAGrid(laid) {
  const cells = cellsOf(laid);
  const patches = COLOURS.flatMap((own) =>
    regions(cellsOf(laid.filter(({ colour }) => colour === own))),
  );
  return patches.length === laid.length && new Set(cells).size === cells.length;
}

/** As a colour grid where one will do, since for a grid the checker also suggests corrections. */
function asGame() {
  if (!suitsAGrid(table.laid)) return { pieces: written(table.laid) };
  /** @type {string[]} */
  const rows = [];
  for (const cell of sorted(bench.problem.board)) {
    const letter = table.pieceAt(cell)?.colour.charAt(0).toUpperCase() ?? ".";
    rows[rowOf(cell) - 1] = (rows[rowOf(cell) - 1] ?? "") + letter;
  }
  return rows.reverse().join("\n");
}

/** @param {string | Blob | object} game */
async function check(game) {
  status.abandon();
  status.show("Checking…", "busy");
  find(page, "#status").focus();
  const query = `?corners_only=${cornersOnly.checked}`;
  const report = await status.persist(() => request(`trigon/check${query}`, game));
  if (!report || page.hidden) return;
  status.show("");
  page.hidden = true;
  drawReport(report, game, bench.shapes, {
    back: closeReport,
    edit(pieces) {
      closeReport();
      table.edit(pieces);
    },
  });
}

function closeReport() {
  find(document, "#report").remove();
  page.hidden = false;
  find(page, "h1").focus();
}
