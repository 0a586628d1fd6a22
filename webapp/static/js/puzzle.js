/** The shell around any game's board. `contract.js` says what each expects of the other. */

import { ApiError } from "./api.js";
import { onNewDay, showVisitorsDate } from "./countdown.js";
import { askingFirst, find, findAll, onAction, singly } from "./dom.js";
import { Hints } from "./hints.js";
import { showBoard } from "./on-screen.js";
import { isInOwnLanguage, joined, phrase } from "./phrases.js";
import { followProgress } from "./progress.js";
import { findRejection, isRejection, rejectionsOf, withRejection } from "./rejections.js";
import { describeResult } from "./result.js";
import { Answers } from "./sheet.js";
import { IS_EMBEDDED } from "./site.js";
import { Sitting } from "./sitting.js";
import { Status } from "./status.js";
import { Tutorial } from "./tutorial.js";

/** @import { Game, Judgement, Outcome, PuzzleRecord, Solution } from "./contract.js" */
/** @import { Entry } from "./progress-format.js" */

const NOTICEABLE_MS = 900;
const UNLOADED = phrase("Part of this page did not load. Reload it to see the rest.");
const UNDECIDED = phrase("The solver ran out of time on that move. It is not counted against you.");

/** @param {Game} game */
export function startPuzzle(game) {
  new Shell(find(document, "#puzzle"), game).start();
}

/** The public record. @returns {PuzzleRecord} */
export function puzzleOnPage() {
  return JSON.parse(find(document, "#puzzle").dataset.record ?? "");
}

/** `before-paint.js` hides the panel of a finished puzzle until it can be filled. */
function showPanel() {
  document.documentElement.classList.remove("reopening");
}

class Shell {
  #page;
  /** @type {PuzzleRecord} */
  #puzzle;
  #sitting;
  #status;
  #board;
  #tutorial;
  #hints;
  #answers;
  /** @type {string | undefined} The state on the board, to tell another tab's moves from ours. */
  #shown;
  #finished = false;

  /**
   * @param {HTMLElement} page
   * @param {Game} game
   */
  constructor(page, game) {
    this.#page = page;
    this.#puzzle = puzzleOnPage();
    const { date = null, score = 0.5, problem } = page.dataset;
    this.#sitting = new Sitting({ ...this.#puzzle, date, problem, score: Number(score) });
    this.#status = new Status(find(page, "#status"));
    const taught = game.tutorial ?? this.#puzzle.game;
    this.#tutorial = new Tutorial(taught, game.lessons, () => this.#focusBoard());
    this.#board = game.createBoard({
      root: find(page, "#board"),
      puzzle: this.#puzzle,
      say: (text, tone) => this.#status.say(text, tone),
      save: (state) => this.#save(state),
      judge: (attempt) => this.#judge(attempt),
      rejections: () => rejectionsOf(this.#sitting.entry),
      mistake: () => this.#countMistake(),
      solved: () => this.#end("solved"),
    });
    this.#answers = new Answers(this.#puzzle.id, problem, this.#board.sheetReader);
    this.#hints = new Hints(find(page, "#hints"), this.#status, this.#board, {
      ask: (attempt, level, signal) => this.#answers.hint(attempt, level, signal),
      entry: () => this.#sitting.entry,
      change: (change) => this.#change(change),
    });
  }

  start() {
    this.#prepareAnswers();
    addEventListener("online", () => this.#prepareAnswers());
    for (const name of IS_EMBEDDED ? ["tutorial", "tutorial-at-hand"] : ["tutorial"])
      onAction(this.#page, name, () => this.#tutorial.open());
    const giveHint = singly(() => {
      this.#status.abandon(["solution"]);
      this.#hints.giveNext();
    });
    for (const name of ["hint", "hint-at-hand"]) onAction(this.#page, name, giveHint);
    const reveal = askingFirst("reveal", () => this.#reveal());
    onAction(this.#page, "reveal", reveal);
    // Opening a daily puzzle begins it: the first move may well come after midnight.
    if (this.#page.dataset.date) this.#change(({ changedAt }) => ({ changedAt }));
    this.#sayIfItIsAgain();
    onNewDay(showVisitorsDate);
    followProgress(() => this.#follow(this.#sitting.entry));
    if (!this.#finished) showPanel();
    // A dialog takes the focus, which would scroll the page around a frame.
    if (this.#tutorial.isDue && !IS_EMBEDDED) this.#tutorial.open();
    this.#page.dataset.ready = "";
  }

  async #prepareAnswers() {
    if (!(await this.#answers.prepare())) return;
    this.#page.dataset.hasSheet = "";
    this.#hints.retell();
  }

  #sayIfItIsAgain() {
    const { isAgain, isReview } = this.#sitting;
    if (!isAgain && !isReview) return;
    const game = this.#page.dataset.gameTitle ?? "";
    find(this.#page, ".eyebrow").textContent = isReview
      ? phrase("{game} · One you missed before", { game })
      : phrase("{game} · Playing again", { game });
    if (!isAgain) return;
    find(document, "#reveal-dialog p").textContent = phrase(
      "That ends this try. Your record stays as it is.",
    );
  }

  #focusBoard() {
    const stops = findAll(this.#page, "#board :is([role=grid], [role=grid] *)[tabindex='0']");
    stops[0]?.focus({ preventScroll: true });
    showBoard();
  }

  /** @param {Entry | undefined} entry */
  #follow(entry) {
    if (this.#finished) return;
    const state = entry?.state ?? null;
    if (JSON.stringify(state) !== this.#shown) {
      this.#status.abandon();
      this.#status.show("");
      this.#shown = JSON.stringify(state);
      this.#board.restore(state);
      if (!entry?.outcome) this.#hints.restore();
    }
    this.#hints.list();
    if (entry?.outcome) this.#finish();
  }

  /** @param {unknown} state */
  #save(state) {
    // A late hint would be for a board that has gone, and a late solution would end the puzzle.
    this.#status.abandon(["hint", "solution"]);
    this.#shown = JSON.stringify(state);
    this.#change(() => ({ state }));
    this.#hints.list();
  }

  /** @param {(entry: Entry) => Partial<Entry>} change */
  #change(change) {
    this.#sitting.change(change);
  }

  #countMistake() {
    this.#change(({ mistakes }) => ({ mistakes: mistakes + 1 }));
  }

  /** @param {object} attempt */
  async #judge(attempt) {
    this.#status.abandon();
    const known = findRejection(this.#sitting.entry, attempt);
    const judgement =
      known && isInOwnLanguage(known) ? known.judgement : await this.#askReferee(attempt);
    if (!judgement || !isRejection(judgement)) return judgement;
    this.#change((entry) => ({
      mistakes:
        entry.mistakes + Number(judgement.verdict === "wrong" && !findRejection(entry, attempt)),
      rejections: withRejection(entry, attempt, judgement),
    }));
    return judgement;
  }

  /** @param {object} attempt */
  async #askReferee(attempt) {
    /** @type {Judgement | null} */
    const judgement = await this.#status.persist(async (signal) => {
      const notice = setTimeout(
        () => this.#status.show(phrase("Checking…"), "busy"),
        NOTICEABLE_MS,
      );
      const answer = await this.#answers
        .verdict(attempt, signal)
        .finally(() => clearTimeout(notice));
      if (answer.verdict === "undecided") throw new ApiError(UNDECIDED, 503);
      return answer;
    });
    if (judgement) this.#status.settle();
    return judgement;
  }

  /** The puzzle is given up only once the solution has come. */
  async #reveal() {
    this.#status.abandon(["solution"]);
    const solution = await this.#status.persist((signal) => this.#answers.solution(signal), {
      busy: phrase("Fetching the solution…"),
      name: "solution",
    });
    if (!solution) return;
    showBoard();
    this.#end("revealed", solution);
  }

  /**
   * @param {Outcome} outcome
   * @param {Solution} [solution]
   */
  #end(outcome, solution) {
    if (this.#finished) return;
    this.#change(() => ({ outcome, hintsGiven: undefined, rejections: undefined }));
    this.#page.classList.add("just-finished");
    this.#finish(solution);
    find(this.#page, "#status").focus({ preventScroll: true });
  }

  /** @param {Solution | null} [solution] */
  async #finish(solution) {
    const { entry } = this.#sitting;
    const outcome = entry.outcome ?? "revealed";
    const tone = outcome === "solved" ? "good" : "warn";
    this.#finished = true;
    this.#status.abandon();
    this.#board.finish(outcome);
    this.#status.say(describeResult(entry), tone);
    // What only a finished puzzle needs is loaded now, to keep a first visit light.
    const [result, notes] = await Promise.all([
      import("./result-panel.js"),
      import("./explanation.js"),
    ]).catch(() => []);
    if (!result || !notes) {
      showPanel();
      this.#status.say(joined(describeResult(entry), UNLOADED), "warn");
      return;
    }
    result.showResult(this.#page, this.#sitting, this.#status);

    solution ??= await this.#status.persist((signal) =>
      this.#answers.solution(signal).finally(showPanel),
    );
    if (!solution) return;
    this.#status.show(describeResult(entry), tone);
    this.#board.review(solution.puzzle, outcome);
    result.showLesson(this.#page, solution.lesson);
    const panel = find(this.#page, "#explanation");
    notes.startExplanation(panel, solution.explanation, (note, earlier) =>
      this.#board.showNote(note, earlier),
    );
    result.showTags(this.#page, solution.tags);
    this.#sitting.noteTags(solution.tags);
    this.#page.dataset.reviewed = "";
  }
}
