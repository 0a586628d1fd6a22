/** The analysis page: explore a position, play it against the solver, or set one up. */

import { find, findAll, onAction } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { share } from "../../static/js/share.js";
import { Status } from "../../static/js/status.js";
import { leaveBehind, recall, remember } from "../../static/js/visit.js";
import { addressOf, isSameScene, readAddress, sceneOf } from "./address.js";
import { Line } from "./line.js";
import { Picker } from "./picker.js";
import { formatPosition, parsePosition, START } from "./rules.js";
import { describeTurn, movesOf, sceneAfter } from "./scenes.js";
import { SetUp } from "./set-up.js";
import { Solver } from "./solver.js";
import { Table } from "./table.js";
import { describeBest, labelCells, listMoves } from "./values.js";

/** @import { Move } from "./rules.js" */
/** @import { Scene } from "./scenes.js" */
/** @import { Values } from "./values.js" */

const SET_UP_HELP = "Press a cell to make it red, blue or empty. Then choose Explore or Play.";
const EMPTY = { position: START, yourMove: true };

const page = find(document, "#analysis");
const notation = find(page, "#position", HTMLInputElement);
const status = new Status(find(page, "#status"));
const solver = new Solver(status);
const table = new Table(find(page, ".kuan-table"), {
  position: parsePosition(page.dataset.position ?? ""),
  yourMove: page.dataset.turn !== "opponent",
});
const line = new Line(find(page, ".kuan-line"), table, { leaving: stop, arrived: carryOn });
const setUp = new SetUp(find(page, "#set-up"), table, stop);
const picker = new Picker(table, {
  move: play,
  say: (text) => status.say(text),
  pressWhileClosed: (cell) => isSettingUp() && setUp.cycle(cell),
});

/** The text as the page last wrote it. @type {string | undefined} */
let written;

function isTyped() {
  return notation.value !== written;
}

function isSettingUp() {
  return page.dataset.mode === "set-up";
}

/** The address follows the game, and the text follows the board. */
function save() {
  const draft = isSettingUp() ? table.scene : undefined;
  const address = addressOf({
    scenes: line.scenes,
    step: line.step,
    mode: page.dataset.mode,
    draft,
  });
  const query = new URLSearchParams(address);
  notation.value = written = query.get("draft") ?? query.get("position") ?? "";
  remember({ typed: null }, address);
}

function stop() {
  status.abandon();
  picker.open = false;
  showValues({});
  save();
}

function carryOn() {
  stop();
  think();
}

async function think() {
  const { scene } = table;
  if (scene.turn?.win) return status.show(describeTurn(scene), scene.yourMove ? "bad" : "good");
  picker.open = page.dataset.mode === "explore" || scene.yourMove;
  if (page.dataset.mode === "explore") {
    const values = await solver.values(scene.position, showValues);
    if (values) status.say(describeBest(values, scene.yourMove));
  } else if (scene.yourMove) {
    status.show(`${scene.turn ? describeTurn(scene) : ""} Your move.`);
  } else if (line.atEnd) {
    const reply = await solver.reply(scene.position);
    if (reply) play(reply);
  } else {
    status.show(`Step ${line.step ? "back once more" : "forward"} to change your move.`);
  }
}

/** @param {Move} move */
function play(move) {
  const scenes = [...line.played, sceneAfter(table.scene, move)];
  if (!String(movesOf(scenes)).startsWith(String(movesOf(line.scenes)))) leaveBehind();
  line.load(scenes, scenes.length - 2);
  line.go(scenes.length - 1);
}

/** @param {Values} values */
function showValues(values) {
  labelCells(table.root, values);
  listMoves(find(page, "#values"), values, (move) => {
    picker.focus();
    showBoard();
    play(move);
  });
}

/** @param {string} mode */
function showMode(mode) {
  page.dataset.mode = mode;
  find(page, `[name="mode"][value="${mode}"]`, HTMLInputElement).checked = true;
}

/** @param {string} mode @param {Scene} scene The game is kept if this is where it stands. */
function enter(mode, scene) {
  showMode(mode);
  if (mode === "set-up") {
    setUp.show({ position: scene.position, yourMove: scene.yourMove });
    status.say(SET_UP_HELP);
    return;
  }
  if (isSameScene(scene, line.scenes[line.step])) line.load(line.scenes, line.step);
  else line.load([scene], 0);
  carryOn();
}

/** The scene that the text states, or null once the status has said what is wrong with it. */
async function readText() {
  status.abandon();
  const position = await solver.read(notation.value);
  if (!position) return null;
  // The text does not say whose move it is.
  const known = isSettingUp()
    ? table.scene
    : line.scenes.find((scene) => formatPosition(scene.position) === formatPosition(position));
  return { position, yourMove: known?.yourMove ?? true };
}

/** @param {string} mode */
async function changeMode(mode) {
  if (isNew()) return load(mode);
  // The solver answers only at the end of a line.
  if (mode === "play" && !line.atEnd && !line.scenes[line.step].yourMove) {
    leaveBehind();
    line.load(line.played, line.step);
  }
  enter(mode, line.scenes[line.step]);
}

/** Whether the text or a set-up has left the game. It may then be no position yet. */
function isNew() {
  return isTyped() || (isSettingUp() && !isSameScene(table.scene, line.scenes[line.step]));
}

/** Take up the position in the text. @param {string} mode */
async function load(mode) {
  const scene = await readText();
  if (!scene) return showMode(page.dataset.mode ?? "");
  if (isTyped() || line.scenes.length > 1) leaveBehind();
  showBoard();
  enter(mode, scene);
}

function clear() {
  if (isSameScene(table.scene, EMPTY)) return;
  leaveBehind();
  showBoard();
  setUp.show(EMPTY);
  status.say("The board is cleared. Your browser’s Back brings the stones back.");
}

async function shareLink() {
  let address = addressOf({ scenes: line.scenes, step: line.step });
  if (isNew()) {
    const scene = await readText();
    if (!scene) return;
    if (!isSettingUp()) think();
    address = addressOf({ scenes: [scene], step: 0 });
  }
  const isCopied = await share(new URL(address, location.href).href);
  if (isCopied) status.say("The link to this position is copied.", "good");
}

/** @param {Scene} shown The address's position. @param {boolean} [isRefused] By the server. */
function followAddress(shown, isRefused = false) {
  const typed = recall("typed");
  const { scenes, step, mode = "", draft } = readAddress(location.search, shown);
  line.load(scenes, step);
  if (isRefused) showMode("set-up");
  else enter(mode, (mode === "set-up" && draft) || scenes[step]);
  if (typeof typed !== "string") return;
  notation.value = typed;
  remember({ typed });
}

for (const choice of findAll(page, '[name="mode"]')) {
  choice.addEventListener("change", () => changeMode(choice.getAttribute("value") ?? ""));
}
notation.addEventListener("input", () => {
  remember({ typed: notation.value });
  // A text that was refused has stopped the solver, so that the reason could be read.
  if (!isSettingUp() && find(page, "#status").dataset.tone === "bad") think();
});
find(page, "form").addEventListener("submit", (event) => {
  event.preventDefault();
  load(page.dataset.mode === "play" ? "play" : "explore");
});
onAction(page, "share", shareLink);
onAction(page, "clear", clear);
addEventListener("popstate", () => followAddress(sceneOf(location.search) ?? EMPTY));
followAddress(table.scene, isSettingUp());
