/** The shell around any game's board. `contract.js` says what each expects of the other. */

import { ApiError, request } from "./api.js";
import { find, onAction } from "./dom.js";
import { startExplanation } from "./explanation.js";
import { changeEntry, followProgress, readProgress } from "./progress.js";
import { describeResult } from "./result.js";
import { showResult, showTags } from "./result-panel.js";
import { Status } from "./status.js";
import { Tutorial } from "./tutorial.js";

/** @import { Game, Judgement, Note, Outcome, PuzzleRecord } from "./contract.js" */
/** @import { Entry } from "./progress-format.js" */
/** @typedef {{ puzzle: PuzzleRecord, explanation: Note[], tags: string[] }} Solution */

const NOTICEABLE_MS = 900;
const UNDECIDED = "The solver ran out of time on that move. It is not counted against you.";

/** @param {Game} game */
export function startPuzzle(game) {
  new Shell(find(document, "#puzzle"), game).start();
}

/** `before-paint.js` hides the panel of a finished puzzle until it can be filled. */
function showPanel() {
  document.documentElement.classList.remove("reopening");
}

class Shell {
  #page;
  /** @type {PuzzleRecord} */
  #puzzle;
  #status;
  #board;
  #tutorial;
  /** @type {string | undefined} The state on the board, to tell another tab's moves from ours. */
  #shown;
  /** Rises whenever an answer still on its way would no longer apply. */
  #turn = 0;
  #hint = { attempt: "", level: 0, levels: Infinity };
  #asking = false;
  #finished = false;
  /** Whether the browser is keeping what we save. */
  #kept = true;

  /**
   * @param {HTMLElement} page
   * @param {Game} game
   */
  constructor(page, game) {
    this.#page = page;
    this.#puzzle = JSON.parse(page.dataset.record ?? "");
    this.#status = new Status(find(page, "#status"));
    this.#tutorial = new Tutorial(this.#puzzle.game, game.lessons);
    this.#board = game.createBoard({
      root: find(page, "#board"),
      puzzle: this.#puzzle,
      say: (text, tone) => this.#status.say(text, tone),
      save: (state) => this.#save(state),
      judge: (attempt) => this.#judge(attempt),
      mistake: () => this.#count("mistakes"),
      solved: () => this.#end("solved"),
    });
  }

  start() {
    const question = find(document, "#reveal-dialog", HTMLDialogElement);
    onAction(this.#page, "tutorial", () => this.#tutorial.open());
    for (const name of ["hint", "hint-at-hand"]) onAction(this.#page, name, () => this.#giveHint());
    onAction(this.#page, "reveal", () => question.showModal());
    onAction(question, "confirm-reveal", () => {
      question.close();
      this.#reveal();
    });
    // Opening a daily puzzle begins it: the first move may well come after midnight.
    if (this.#page.dataset.date) this.#change(({ changedAt }) => ({ changedAt }));
    followProgress(({ puzzles }) => this.#follow(puzzles[this.#puzzle.id]));
    if (!this.#finished) showPanel();
    if (this.#tutorial.isDue) this.#tutorial.open();
    this.#page.dataset.ready = "";
  }

  /** @param {Entry | undefined} entry */
  #follow(entry) {
    if (this.#finished) return;
    const state = entry?.state ?? null;
    if (JSON.stringify(state) !== this.#shown) {
      this.#overtake();
      this.#status.show("");
      this.#shown = JSON.stringify(state);
      this.#board.restore(state);
    }
    if (entry?.outcome) this.#finish();
  }

  /** @param {unknown} state */
  #save(state) {
    this.#shown = JSON.stringify(state);
    this.#change(() => ({ state }));
  }

  /** @param {(entry: Entry) => Partial<Entry>} change */
  #change(change) {
    this.#kept = changeEntry({ ...this.#puzzle, date: this.#page.dataset.date ?? null }, change);
  }

  /** @param {"mistakes" | "hints"} what */
  #count(what) {
    this.#change((entry) => ({ [what]: entry[what] + 1 }));
  }

  #overtake() {
    this.#status.abandon();
    return ++this.#turn;
  }

  /**
   * @param {string} what
   * @param {object} [body]
   */
  #ask(what, body) {
    const { problem } = this.#page.dataset;
    const query = problem ? `?${new URLSearchParams({ problem })}` : "";
    return request(`puzzles/${this.#puzzle.id}/${what}${query}`, body);
  }

  /** @param {object} attempt */
  async #judge(attempt) {
    const turn = this.#overtake();
    /** @type {Judgement | null} */
    const judgement = await this.#status.persist(async () => {
      const notice = setTimeout(
        () => turn === this.#turn && this.#status.show("Checking…", "busy"),
        NOTICEABLE_MS,
      );
      const answer = await this.#ask("attempt", attempt).finally(() => clearTimeout(notice));
      if (answer.verdict === "undecided") throw new ApiError(UNDECIDED, 503);
      return answer;
    });
    if (turn !== this.#turn) return null;
    this.#status.settle();
    if (judgement?.verdict === "wrong") this.#count("mistakes");
    return judgement;
  }

  /** Each hint for the same attempt is a little stronger than the last. */
  async #giveHint() {
    if (this.#asking || this.#status.isWaiting) return;
    const body = this.#board.attempt();
    const attempt = JSON.stringify(body);
    if (attempt !== this.#hint.attempt) this.#hint = { attempt, level: 0, levels: Infinity };
    const level = Math.min(this.#hint.level + 1, this.#hint.levels);

    this.#asking = true;
    this.#status.show("Looking for a hint…", "busy");
    const hint = await this.#status.persist(() => this.#ask("hint", { ...body, level }));
    this.#asking = false;
    this.#status.settle();
    if (!hint || this.#finished || attempt !== JSON.stringify(this.#board.attempt())) return;

    if (level > this.#hint.level) this.#count("hints");
    this.#hint = { attempt, level, levels: hint.levels };
    this.#status.say(`Hint ${hint.level} of ${hint.levels}: ${hint.text}`, "hint");
    this.#board.showHint(hint);
  }

  /** The puzzle is given up only once the solution has come. */
  async #reveal() {
    this.#status.show("Fetching the solution…", "busy");
    const solution = await this.#status.persist(() => this.#ask("solution"));
    if (solution) this.#end("revealed", solution);
  }

  /**
   * @param {Outcome} outcome
   * @param {Solution} [solution]
   */
  #end(outcome, solution) {
    if (this.#finished) return;
    this.#change(() => ({ outcome }));
    this.#page.classList.add("just-finished");
    this.#finish(solution);
    find(this.#page, "#status").focus({ preventScroll: true });
  }

  /** @param {Solution | null} [solution] */
  async #finish(solution) {
    const entry = readProgress().puzzles[this.#puzzle.id];
    const outcome = entry.outcome ?? "revealed";
    const tone = outcome === "solved" ? "good" : "warn";
    this.#finished = true;
    this.#overtake();
    this.#board.finish(outcome);
    this.#status.say(describeResult(entry), tone);
    showResult(this.#page, entry, this.#status, this.#kept);

    solution ??= await this.#status.persist(() => this.#ask("solution").finally(showPanel));
    if (!solution) return;
    this.#status.show(describeResult(entry), tone);
    this.#board.review(solution.puzzle, outcome);
    const panel = find(this.#page, "#explanation");
    startExplanation(panel, solution.explanation, (note, earlier) => {
      this.#board.showNote(note, earlier);
      // On a phone the board is above the note, so bring as much of it as fits into view.
      if (find(this.#page, "#board").getBoundingClientRect().top < 0) panel.scrollIntoView(false);
    });
    showTags(this.#page, solution.tags);
    this.#page.dataset.reviewed = "";
  }
}
