/** The checker's report on a photo, which is judged again after each correction. */

import { ApiError } from "../../static/js/api.js";
import { copyOf, enable, find, findAll, onAction } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";
import { joined, phrase, plural } from "../../static/js/phrases.js";
import { CellCorrector } from "./cell-corrector.js";
import { requestCheck } from "./check-request.js";
import { CornerEditor } from "./corner-editor.js";
import { formatCells, parseCells } from "./geometry.js";
import { onKey } from "./keyboard.js";
import { colourName } from "./names.js";
import { PhotoBoard } from "./photo-board.js";
import { PHOTO_PATIENCE_MS, canvasOf } from "./photo-file.js";
import { centredCorners, couldBeABoard } from "./photo-lattice.js";
import { gridOf, readingOf, withCorrectionsOf } from "./photo-reading.js";
import { FULL_BOARD } from "./report-board.js";
import { ReportPage } from "./report.js";

/** @import { Spot } from "./geometry.js" */
/** @import { KeptPhoto } from "./kept-photo.js" */
/** @import { Reading } from "./photo-reading.js" */
/** @import { Piece, WrittenPiece } from "./pieces.js" */
/** @import { Report } from "./replay.js" */

/** @typedef {"photo" | "corners" | "replay"} View */

/** The last verdict stays this long after a change, so that a quick answer causes no flicker. */
const STALE_MS = 400;
const PLACE_CORNERS = phrase("Drag each ring to a corner of the field of triangles.");

export class PhotoPage extends ReportPage {
  #photo;
  #picture;
  #board;
  #corrector;
  #cornerEditor;
  #staleTimer = 0;
  #isJudged = false;

  /**
   * @param {KeptPhoto} photo
   * @param {ImageBitmap} picture
   * @param {{edit: (pieces: Piece[]) => void, remove: () => void}} actions
   */
  constructor(photo, picture, { edit, remove }) {
    super(FULL_BOARD, edit);
    const { element } = this;
    find(element, ".replay").before(copyOf("#photo-template"));
    for (const part of findAll(element, ".of-photo")) part.hidden = false;
    const view = find(element, ".photo");
    this.#photo = photo;
    this.#picture = picture;
    this.#board = new PhotoBoard(find(view, ".replay-board"), canvasOf(picture));
    this.#corrector = new CellCorrector(view, this.#board, (reading) => {
      photo.push(reading);
      this.#changed();
    });
    this.#cornerEditor = new CornerEditor(find(element, ".corners"), picture, (corners) => {
      // A reading that is on its way would put the corners back.
      this.status.abandon();
      photo.draft = corners;
      this.#save();
    });
    this.#wireTools(view);
    this.onPress("remove-photo", remove);
    this.#resume();
    this.heading.focus();
  }

  /** @override */
  get pieces() {
    return this.#isJudged ? super.pieces : this.#board.pieces;
  }

  /** @override */
  get faults() {
    return this.#isJudged ? super.faults : [];
  }

  /** @override @param {Report} report */
  saySummary(report) {
    const summary = doubtIn(report) || misshapenIn(report);
    if (summary) this.status.say(summary, report.unsure?.length ? "warn" : "bad");
    else super.saySummary(report);
  }

  /** @override @param {number} index */
  showFault(index) {
    super.showFault(index);
    const { cells } = this.replay.faults[index];
    if (this.element.dataset.view !== "photo" || !cells.length) return;
    this.#board.lookAt(cells[0]);
    this.#board.playArea.board.reveal(cells);
  }

  /** @override @param {WrittenPiece[]} pieces */
  markToLift(pieces) {
    super.markToLift(pieces);
    this.#board.mark({ lift: parseCells(pieces.map(({ cells }) => cells)) });
    if (pieces.length) this.#board.playArea.board.viewport.reset();
  }

  /** @override @param {WrittenPiece[]} lift @param {WrittenPiece[]} solution */
  playOn(lift, solution) {
    this.#showView("replay");
    super.playOn(lift, solution);
  }

  /** @override */
  close() {
    clearTimeout(this.#staleTimer);
    super.close();
    this.#picture.close();
  }

  /** @param {HTMLElement} view */
  #wireTools(view) {
    /** @type {(name: string, action: () => unknown, focus: string) => void} */
    const onSwitch = (name, action, focus) =>
      void this.onPress(name, () => {
        action();
        find(this.element, focus).focus({ preventScroll: true });
        showBoard();
      });
    const photo = this.#photo;
    onSwitch("show-replay", () => this.#showView("replay"), "[data-action=show-photo]");
    onSwitch("show-photo", () => this.#showView("photo"), "[data-action=show-replay]");
    onSwitch("move-corners", () => this.#placeCorners(photo.readings?.now.corners), ".handle");
    onSwitch("place-corners", () => this.#placeCorners(), ".handle");
    onSwitch("keep-corners", () => this.#changed(), "[data-action=move-corners]");
    onSwitch("confirm-all", () => this.#corrector.confirmAll(), "h1");
    this.onPress("read-board", () => this.#read(photo.draft));
    onAction(view, "undo-cell", () => this.#retrace(false));
    onAction(view, "redo-cell", () => this.#retrace(true));
    const bare = onAction(view, "bare-photo", () =>
      bare.setAttribute("aria-pressed", String(view.classList.toggle("bare"))),
    );
    bare.setAttribute("aria-pressed", "false");
    onKey(view, ({ key, shiftKey }) =>
      key.toLowerCase() === "z" ? () => this.#retrace(shiftKey) : undefined,
    );
  }

  #resume() {
    const { draft, readings } = this.#photo;
    this.#withdrawVerdict();
    if (draft) this.#placeCorners(draft);
    else if (readings) this.#changed();
    else {
      this.#showView("corners");
      this.#cornerEditor.show([]);
      this.#save();
      this.#read(null);
    }
  }

  /** @param {View} view */
  #showView(view) {
    this.element.dataset.view = view;
    this.element.classList.toggle("placing", this.#photo.draft !== null);
    for (const name of ["photo", "corners", "replay"])
      find(this.element, `.${name}`).hidden = name !== view;
  }

  /** @param {Spot[]} [corners] @param {string} [refusal] Why the player has to place them. */
  #placeCorners(corners = centredCorners(this.#picture), refusal = "") {
    this.status.abandon();
    this.#withdrawVerdict();
    this.#photo.draft = corners;
    this.#showView("corners");
    this.#cornerEditor.show(corners);
    find(this.element, "[data-action=keep-corners]").hidden = !this.#photo.readings;
    this.status.say(joined(refusal, PLACE_CORNERS), refusal ? "warn" : "plain");
    this.#save();
  }

  /** @param {Spot[] | null} corners Without them the server looks for the board. */
  async #read(corners) {
    if (corners && !couldBeABoard(corners)) {
      const advice = phrase("The rings must go round the board in order, without a dent.");
      return this.status.say(advice, "warn");
    }
    const pixels = (corners ?? []).flatMap(({ x, y }) => [x.toFixed(1), y.toFixed(1)]);
    this.status.abandon();
    const answer = await this.status.persist(
      (signal) =>
        requestCheck(signal, this.#photo.jpeg, { corners: String(pixels) }).catch((error) => {
          if (!corners && error instanceof ApiError && error.cause === "no_board") return error;
          throw error;
        }),
      { busy: phrase("Reading the photo…"), patience: PHOTO_PATIENCE_MS },
    );
    if (answer instanceof ApiError) {
      this.#placeCorners(undefined, phrase("No Trigon board was found in this photo."));
    } else if (answer) this.#adopt(answer);
  }

  /** @param {Report & Parameters<typeof readingOf>[0]} report */
  #adopt(report) {
    const [fresh, earlier] = [readingOf(report), this.#photo.readings?.now];
    const reading = earlier ? withCorrectionsOf(fresh, earlier) : fresh;
    this.#photo.push(reading);
    this.#changed(reading.settled.length ? undefined : report);
    this.#board.playArea.board.viewport.reset();
    this.heading.focus({ preventScroll: true });
  }

  /** @param {boolean} isRedo */
  #retrace(isRedo) {
    const { readings } = this.#photo;
    if (!readings?.[isRedo ? "canRedo" : "canUndo"]) return;
    const before = readings.now;
    readings[isRedo ? "redo" : "undo"]();
    this.#changed();
    this.#corrector.pointAtChangeFrom(before);
  }

  /** Show the present reading, keep it and have it judged. @param {Report} [report] If it has been. */
  #changed(report) {
    const { readings } = this.#photo;
    if (!readings) return;
    this.#photo.draft = null;
    this.status.abandon();
    this.coachOn(null);
    this.#showView("photo");
    this.#board.show(readings.now);
    this.#corrector.show(readings.now);
    enable(find(this.element, "[data-action=undo-cell]"), readings.canUndo);
    enable(find(this.element, "[data-action=redo-cell]"), readings.canRedo);
    find(this.element, "[data-action=confirm-all]").hidden = !readings.now.unsure.length;
    this.#save();
    if (report) this.#showVerdict(report, readings.now);
    else this.#judge(readings.now);
  }

  /** @param {Reading} reading */
  async #judge(reading) {
    clearTimeout(this.#staleTimer);
    const timer = (this.#staleTimer = setTimeout(() => {
      this.#withdrawVerdict();
      if (!this.status.isWaiting) this.status.show(phrase("Checking…"), "busy");
    }, STALE_MS));
    const about = { unsure: formatCells(reading.unsure) };
    const report = await this.status.persist((signal) =>
      requestCheck(signal, gridOf(reading), about),
    );
    if (report) this.#showVerdict(report, reading);
    else if (timer === this.#staleTimer) this.#withdrawVerdict();
  }

  /** @type {(report: Report, reading: Reading) => void} */
  #showVerdict(report, reading) {
    clearTimeout(this.#staleTimer);
    const count = reading.unsure.length;
    const caption = find(this.element, ".cell-caption");
    const { top } = caption.getBoundingClientRect();
    this.#setJudged(true);
    this.show(report, gridOf(reading));
    this.setSource(
      count
        ? plural("Rests on {count} unsure cell", "Rests on {count} unsure cells", count)
        : phrase("Checked: your photo"),
    );
    this.element.classList.toggle("in-doubt", count > 0);
    this.#board.mark({ fault: parseCells(report.faults.map(({ cells }) => cells)) });
    // A longer message must not move the buttons between two corrections.
    if (reading.settled.length) scrollBy(0, caption.getBoundingClientRect().top - top);
  }

  #withdrawVerdict() {
    clearTimeout(this.#staleTimer);
    this.#setJudged(false);
    this.heading.textContent = phrase("Your photo");
    this.setSource(phrase("Not checked yet"));
    this.element.classList.remove("in-doubt");
    this.coachOn(null);
    this.#board.mark({ fault: [] });
  }

  /** @param {boolean} isJudged */
  #setJudged(isJudged) {
    this.#isJudged = isJudged;
    this.element.classList.toggle("unjudged", !isJudged);
    enable(find(this.element, "[data-action=show-replay]"), isJudged);
  }

  async #save() {
    find(this.element, ".not-kept").hidden = await this.#photo.save();
  }
}

/** @param {Report} report */
function doubtIn({ unsure = [] }) {
  const doubt = plural(
    "This verdict rests on {count} unsure cell, marked “?”. Confirm or correct it.",
    "This verdict rests on {count} unsure cells, marked “?”. Confirm or correct them.",
    unsure.length,
  );
  return unsure.length ? doubt : "";
}

/** The checker's own words for this fault list so many cells that they push the photo out of view. */
function misshapenIn(/** @type {Report} */ { faults, moves }) {
  const piece = moves.find(({ fault }) => fault === 0);
  if (!piece || faults[0].kind !== "not_a_piece") return "";
  return joined(
    plural("{count} fault is marked.", "{count} faults are marked.", faults.length),
    phrase("Some {colour} cells make no piece: two pieces may share a side there.", {
      colour: colourName(piece.colour),
    }),
  );
}
