/** The whole 88-piece game. */

import { request } from "../../static/js/api.js";
import { download, find, onAction, singly } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { asSentence, joined, phrase, plural } from "../../static/js/phrases.js";
import { Status } from "../../static/js/status.js";
import { recall, remember } from "../../static/js/visit.js";
import { autosave } from "./autosave.js";
import { pieceAsObject, pieceAsSubject } from "./names.js";
import { keyOf, layoutOf, written } from "./pieces.js";
import { finalPieces } from "./replay.js";
import { faultsToShow, layoutFaults } from "./rules.js";
import { askToFinish, onFileChosen, wholeGameArea } from "./whole-game.js";

/** @import { Piece } from "./pieces.js" */
/** @import { Judge } from "./rules.js" */

const BEST_SCORE = 80;
const FILE_NAME = "solitaire.blksgf";

/** In a game every piece must be joined as it is laid, not only at the end. @type {Judge} */
const judge = (problem, laid) => faultsToShow(problem, laid, layoutFaults);

const page = find(document, "#solitaire");
const status = new Status(find(page, "#status"));
const playArea = wholeGameArea(page, judge, moved);
const { state, shapes } = playArea;

/** A whole solution. Hints come from it for as long as it holds every piece laid. @type {Piece[]} */
let plan = [];
/** The hints on the next piece that are still to be given. @type {(() => void)[]} */
let hintsLeft = [];
let isAsking = false;

/** @type {(pieces: readonly Piece[], piece: Piece) => boolean} */
const holds = (pieces, { colour, cells }) =>
  pieces.some((other) => other.colour === colour && String(other.cells) === String(cells));

const save = autosave("solitaire", playArea, status, (saved) => {
  playArea.restore(saved.pieces);
  showProgress();
});
restoreHint();

onAction(page, "hint", singly(hint));
onAction(page, "download", singly(saveFile));
onFileChosen(page, status, openFile);
page.dataset.ready = "";

function moved() {
  showProgress();
  save({ pieces: written(state.laid) });
}

async function showProgress() {
  const { laid, inHand } = state;
  const [fault] = playArea.faults;
  find(page, "#laid-count").textContent = plural(
    "{count} of 88 laid",
    "{count} of 88 laid",
    laid.length,
  );
  find(page, "progress", HTMLProgressElement).value = laid.length;
  playArea.root.classList.toggle("solved", !fault && !inHand.length);
  status.abandon();
  hintsLeft = [];
  if (fault) return status.say(fault.message, "bad");
  playArea.point();
  status.show("");
  if (inHand.length) return;
  const game = await writeGame();
  if (!game) return;
  const score = Object.values(game.score).reduce((sum, points) => sum + points);
  const praise =
    score === BEST_SCORE
      ? phrase("Solved! All 88 pieces are laid, for a score of {score}, the best there is.", {
          score,
        })
      : phrase("Solved! All 88 pieces are laid, for a score of {score}, out of {best}.", {
          score,
          best: BEST_SCORE,
        });
  status.say(praise, "good");
}

function writeGame() {
  return status.persist((signal) =>
    request("trigon/blksgf", signal, { pieces: written(state.laid) }),
  );
}

/** Say what must be mended first, if anything must. */
function isFaulty() {
  const [fault] = playArea.faults;
  if (fault) status.say(joined(phrase("Mend this first."), fault.message), "bad");
  return Boolean(fault);
}

async function hint() {
  const { laid, inHand } = state;
  if (status.isWaiting) return status.retry();
  if (isAsking || !inHand.length || isFaulty()) return;
  if (!hintsLeft.length) {
    let next = nextPlanned();
    if (!next && !(await makePlan())) return;
    next ??= nextPlanned();
    if (next) hintsLeft = hintsFor(next);
  }
  const give = hintsLeft.shift();
  remember({ plan: written(plan), hinted: layoutOf(laid), gradesLeft: hintsLeft.length });
  give?.();
}

function restoreHint() {
  plan = shapes.read(recall("plan"));
  const left = Number(recall("gradesLeft"));
  const next = nextPlanned();
  if (!next || !left || recall("hinted") !== layoutOf(state.laid)) return;
  hintsLeft = hintsFor(next).slice(-left - 1);
  hintsLeft.shift()?.();
}

/** The piece to lay next, if the plan still holds. */
function nextPlanned() {
  const { laid } = state;
  if (!laid.every((piece) => holds(plan, piece))) return undefined;
  return plan.find(
    (piece) => !holds(laid, piece) && !judge(playArea.problem, [...laid, piece]).length,
  );
}

/** Which piece, then where, and then it is laid. @param {Piece} piece */
function hintsFor(piece) {
  const name = () => {
    playArea.point({ named: [keyOf(piece)] });
    playArea.propose(state.pieceLike(piece) ?? piece);
    const advice = phrase(
      "It can be finished. Try {object_piece} next, or press Hint to see where.",
      { object_piece: pieceAsObject(piece) },
    );
    status.say(advice, "hint");
  };
  const mark = () => {
    playArea.point({ pieces: [piece] });
    playArea.propose(piece);
    const advice = phrase("{subject_piece} goes where it is marked. Press Hint again to lay it.", {
      subject_piece: pieceAsSubject(piece),
    });
    status.say(asSentence(advice), "hint");
  };
  const lay = () => {
    playArea.propose(piece);
    state.holdOn(piece.cells);
    state.drop();
  };
  return [name, mark, lay];
}

async function makePlan() {
  const { laid } = state;
  isAsking = true;
  const answer = await askToFinish(status, { pieces: written(laid) });
  isAsking = false;
  if (!answer) return false;
  if (answer.possible) plan = [...laid, ...shapes.read(answer.pieces)];
  else status.say(joined(answer.message, phrase("Take some pieces back.")), "warn");
  return answer.possible;
}

async function saveFile() {
  const game = isFaulty() ? null : await writeGame();
  if (!game) return;
  download(FILE_NAME, game.blksgf, "application/x-blokus-sgf");
  status.say(phrase("Saved as {file}, which Pentobi opens too.", { file: FILE_NAME }), "good");
}

/** @param {ArrayBuffer} content @param {string} file Its name. */
async function openFile(content, file) {
  status.abandon();
  const report = await status.persist((signal) =>
    request("trigon/check?nicknames=true", signal, content),
  );
  if (!report) return;
  if (report.fault) {
    return status.say(
      joined(phrase("{file} is not opened.", { file }), report.fault.message),
      "bad",
    );
  }
  if (!("green" in report.placed)) {
    return status.say(
      phrase("{file} is not opened: solitaire needs all four colours.", { file }),
      "bad",
    );
  }
  showBoard();
  state.edit(finalPieces(report.moves, shapes));
  if (state.inHand.length)
    status.say(phrase("Opened {file}. Undo brings your game back.", { file }), "good");
}
