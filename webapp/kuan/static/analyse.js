/** The analysis page: explore a position, play it against the solver, or set one up. */

import { ApiError, request } from "../../static/js/api.js";
import { find, findAll, onAction } from "../../static/js/dom.js";
import { share } from "../../static/js/share.js";
import { Status } from "../../static/js/status.js";
import { Line } from "./line.js";
import { Picker } from "./picker.js";
import { formatMove, formatPosition, legalMoves, parseMove } from "./rules.js";
import { describeTurn, openingScene, sceneAfter } from "./scenes.js";
import { SetUp } from "./set-up.js";
import { Table } from "./table.js";
import { describeBest, labelCells, listMoves } from "./values.js";

/** @import { Move } from "./rules.js" */
/** @import { Values } from "./values.js" */

const page = find(document, "#analysis");
const notation = find(page, "#position", HTMLInputElement);
const status = new Status(find(page, "#status"));
const table = new Table(find(page, ".kuan-table"), openingScene(page.dataset.position ?? ""));
const line = new Line(find(page, ".kuan-line"), table, { leaving: stop, arrived: carryOn });
const setUp = new SetUp(find(page, "#set-up"), table, notation);
const picker = new Picker(table, {
  move: play,
  say: (text) => status.say(text),
  pressWhileClosed: (cell) => page.dataset.mode === "set-up" && setUp.cycle(cell),
});

/** @type {Map<string, Values>} What is known, by position. */
const known = new Map();
/** Rises when the position or the mode changes, which ends the work on the last. */
let epoch = 0;

function stop() {
  epoch += 1;
  status.abandon();
  picker.open = false;
  showValues({});
}

function carryOn() {
  stop();
  const { position, turn, yourMove } = table.scene;
  if (turn?.win) {
    status.show(describeTurn(table.scene), yourMove ? "bad" : "good");
    return;
  }
  notation.value = formatPosition(position);
  history.replaceState(null, "", `?${new URLSearchParams({ position: notation.value })}`);
  if (page.dataset.mode === "explore") evaluate(notation.value, epoch);
  else if (yourMove) status.show(`${turn ? describeTurn(table.scene) : ""} Your move.`);
  else if (line.atEnd) defend(notation.value, epoch);
  else status.show("Step back once more to change your move.");
  picker.open = page.dataset.mode === "explore" || yourMove;
}

/** @param {Move} move */
function play(move) {
  const scenes = [...line.played, sceneAfter(table.scene, move)];
  line.load(scenes, scenes.length - 2);
  line.go(scenes.length - 1);
}

/** @param {Values} values */
function showValues(values) {
  labelCells(table.root, values);
  listMoves(find(page, "#values"), values, (move) => {
    picker.focus();
    play(move);
  });
}

/**
 * Ask the solver, and offer a retry if it is busy or runs out of time.
 * @param {string} what
 * @param {object} body
 * @param {number} asked The epoch of the question.
 * @param {string} undecided
 */
async function ask(what, body, asked, undecided) {
  const answer = await status.persist(async () => {
    try {
      const reply = await request(`kuan/${what}`, body);
      if (reply.status === "undecided") throw new ApiError(undecided, 503);
      return reply;
    } catch (error) {
      if (asked === epoch) throw error;
      return null;
    }
  });
  return asked === epoch ? answer : null;
}

/**
 * Each answer brings the values found in about a second, so ask until none is missing.
 * @param {string} position
 * @param {number} asked
 */
async function evaluate(position, asked) {
  const values = known.get(position) ?? {};
  known.set(position, values);
  const all = legalMoves(table.scene.position).map(formatMove);
  for (;;) {
    showValues(values);
    const moves = all.filter((move) => !values[move]);
    if (!moves.length) break;
    const progress = `${all.length - moves.length} of ${all.length} moves`;
    status.show(`Solving… ${progress} valued.`, "busy");
    const undecided = `Time ran out with ${progress} valued. Those are exact.`;
    const answer = await ask("analysis", { position, moves }, asked, undecided);
    if (!answer) return;
    Object.assign(values, answer.values);
  }
  status.say(describeBest(values, table.scene.yourMove));
}

/**
 * @param {string} position
 * @param {number} asked
 */
async function defend(position, asked) {
  status.show("Your opponent is thinking…", "busy");
  const answer = await ask(
    "reply",
    { position },
    asked,
    "Time ran out before the best move was found.",
  );
  if (answer) play(parseMove(answer.move));
}

/** @param {string} mode */
function enter(mode) {
  page.dataset.mode = mode;
  find(page, `[name="mode"][value="${mode}"]`, HTMLInputElement).checked = true;
}

/**
 * The server reads the position, as forgivingly as it reads files, and says what is wrong with it.
 * @param {string} mode
 */
async function loadPosition(mode) {
  stop();
  const asked = epoch;
  const answer = await ask("analysis", { position: notation.value, moves: [] }, asked, "");
  if (asked !== epoch) return;
  enter(answer ? mode : "set-up");
  if (!answer) return;
  line.load([openingScene(answer.position)], 0);
  carryOn();
}

for (const choice of findAll(page, '[name="mode"]')) {
  const mode = choice.getAttribute("value") ?? "";
  choice.addEventListener("change", () => {
    if (page.dataset.mode === "set-up") {
      loadPosition(mode);
      return;
    }
    enter(mode);
    if (mode === "set-up") {
      stop();
      setUp.show(table.scene.position);
      status.say("Press a cell to make it red, blue or empty. Then choose Explore or Play.");
    } else {
      line.load(line.played, line.played.length - 1);
      carryOn();
    }
  });
}
find(page, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  loadPosition(page.dataset.mode === "play" ? "play" : "explore");
});
onAction(page, "share", async () => {
  const link = new URL(`?${new URLSearchParams({ position: notation.value })}`, location.href);
  if (await share(link.href)) status.say("The link to this position is copied.", "good");
});

enter(page.dataset.mode ?? "");
line.load([table.scene], 0);
if (page.dataset.mode === "explore") carryOn();
