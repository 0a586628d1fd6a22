/** Playing by mouse and by touch: dragging, tapping, panning and zooming. */

import { svg } from "../../static/js/dom.js";
import { animate, drawPiece, viewBoxOf } from "./drawing.js";
import { SIDE, boxAround, cellAt, centre, contains, middle } from "./geometry.js";
import { Gestures, spotOf } from "./gestures.js";

/** @import { Motion } from "./drawing.js" */
/** @import { Spot } from "./geometry.js" */
/** @import { Gesture } from "./gestures.js" */
/** @import { Painter } from "./paint.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { PlayArea } from "./play-area.js" */

/** Pixels between a fingertip and the foot of the piece that it carries. */
const CLEARANCE = 34;
/** Any piece, any way up, fits in this square about its middle. */
const CARRIED_BOX = { x: -2.5 * SIDE, y: -2.5 * SIDE, width: 5 * SIDE, height: 5 * SIDE };
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** @type {(across: number, down: number) => boolean} */
const isSideways = (across, down) => Math.abs(across) >= Math.abs(down);

export class Pointer {
  #playArea;
  #gestures;
  #carried = svg("svg", { class: "trigon-carried", "aria-hidden": "true" });
  /**
   * A finger that has not shown yet what it means: where it came down, and whether a swipe by so
   * many pixels is the browser's to scroll with.
   * @type {{from: Spot, scrolls: (across: number, down: number) => boolean} | null}
   */
  #swipe = null;
  #isScrolling = false;
  /** The laid piece that a tap has chosen, as against one that is chosen for being just laid. */
  #tapped = /** @type {Piece | null} */ (null);

  /** @param {PlayArea} playArea */
  constructor(playArea) {
    const { board, state, tray } = playArea;
    this.#playArea = playArea;
    this.#gestures = new Gestures((factor, at, from) => {
      board.viewport.zoom(factor, board.viewport.spotAt(from));
      board.viewport.pan(at.x - from.x, at.y - from.y);
    });
    this.#carried.setAttribute("viewBox", viewBoxOf(CARRIED_BOX));
    state.listen(({ motion }) => motion && this.#drawCarried(motion));
    this.#listenToBoard(board.element);
    for (const [slot, piece] of tray.slots) this.#listenToSlot(slot, piece);
    playArea.root.addEventListener("touchmove", (event) => this.#claim(event), { passive: false });
  }

  /**
   * Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next
   * tap on a button. Only a page that claims a drag from its first move can prevent that.
   * @param {TouchEvent} event
   */
  #claim(event) {
    if (this.#leavesToBrowser(spotOf(event.changedTouches[0]))) return;
    if (event.cancelable && this.#gestures.isActive) event.preventDefault();
  }

  /** The first move of a finger decides for the whole drag. @param {Spot} at */
  #leavesToBrowser(at) {
    if (this.#swipe) {
      const { from, scrolls } = this.#swipe;
      this.#isScrolling = !this.#gestures.isPinching && scrolls(at.x - from.x, at.y - from.y);
      this.#swipe = null;
    }
    return this.#isScrolling;
  }

  /** @type {(press: PointerEvent, scrolls?: (across: number, down: number) => boolean) => void} */
  #expectSwipe(press, scrolls) {
    this.#isScrolling = false;
    this.#swipe =
      scrolls && press.pointerType !== "mouse" ? { from: spotOf(press), scrolls } : null;
  }

  /** @param {HTMLElement} element */
  #listenToBoard(element) {
    const { board, state } = this.#playArea;
    element.addEventListener("pointerdown", (press) => {
      this.#expectSwipe(press);
      if (press.button < 2) this.#gestures.follow(press, this.#boardGesture(press));
    });
    element.addEventListener("click", (click) => {
      const cell = board.cellOf(click.target);
      if (cell && this.#gestures.isBare(click)) this.#tapBoard(centre(cell));
    });
    element.addEventListener("pointermove", (event) => this.#hover(event));
    element.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && state.held && !this.#gestures.isActive) state.putBack();
    });
    element.addEventListener("contextmenu", (event) => {
      if (!state.chosen) return;
      event.preventDefault();
      // A long press asks for the menu too, but with no second button.
      if (event.button === 2) state.flip();
    });
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @type {(slot: HTMLElement, piece: Piece) => void} */
  #listenToSlot(slot, piece) {
    const { state, tray } = this.#playArea;
    const tap = () => {
      const laid = state.laidAs(piece);
      if (piece === state.chosen) return state.turn();
      state.choose(laid ?? piece);
      if (laid) state.takeBack();
      else this.#playArea.announceChosen();
    };
    slot.addEventListener("pointerdown", (press) => {
      if (state.locked || press.button) return;
      const isLaid = Boolean(state.laidAs(piece));
      const isLong = tray.element.scrollWidth > tray.element.clientWidth;
      this.#expectSwipe(press, (across, down) => isLaid || (isLong && isSideways(across, down)));
      this.#gestures.follow(press, { ...(isLaid ? {} : this.#lifting(piece, press)), tap });
    });
    slot.addEventListener("click", (click) => {
      if (!state.locked && this.#gestures.isBare(click)) tap();
    });
  }

  /**
   * A finger carries a piece above itself, so one that only swipes along the hand would lay it on
   * the board. The piece stays in the hand until the finger has gone up, or has left the hand.
   * @type {(piece: Piece, press: PointerEvent) => Gesture}
   */
  #lifting(piece, press) {
    const carrying = this.#carrying(piece, press, { x: 0, y: 0 });
    if (press.pointerType === "mouse") return carrying;
    const [from, hand] = [spotOf(press), this.#playArea.tray.element.getBoundingClientRect()];
    let isLifted = false;
    return {
      move: (at, before) => {
        const [across, down] = [at.x - from.x, at.y - from.y];
        const isMeant = !contains(hand, at) || (down < 0 && !isSideways(across, down));
        if (!isLifted && (this.#leavesToBrowser(at) || !isMeant)) return;
        if (!isLifted) carrying.start?.();
        isLifted = true;
        carrying.move?.(at, before);
      },
      end: () => isLifted && carrying.end?.(),
      cancel: () => isLifted && carrying.cancel?.(),
      secondFinger: () => isLifted && carrying.secondFinger?.(),
    };
  }

  /** @type {(press: PointerEvent) => Gesture} */
  #boardGesture(press) {
    const { board, state, brush } = this.#playArea;
    const spot = board.viewport.spotAt(spotOf(press));
    const piece = state.pieceAt(cellAt(spot));
    if (press.button) return this.#panning(press);
    const tap = () => this.#tapBoard(spot);
    if (state.locked) return { ...this.#panning(press), tap };
    if (brush) return this.#painting(brush, press, tap);
    if (!piece) return { ...this.#panning(press), tap };
    const { x, y } = middle(piece.cells);
    const carrying = this.#carrying(piece, press, { x: x - spot.x, y: y - spot.y });
    const isTapped = piece === this.#tapped && piece === state.chosen;
    if (press.pointerType === "mouse" || isTapped) return { ...carrying, tap };
    // On a full board every swipe starts on a piece, so a finger must rest on one to lift it.
    const hold = () => {
      const wasChosen = piece === state.chosen;
      this.#expectSwipe(press);
      this.#choose(piece);
      return { ...carrying, tap: wasChosen ? tap : undefined };
    };
    return { ...this.#panning(press), tap, hold };
  }

  /** @type {(brush: Painter, press: PointerEvent, tap: () => void) => Gesture} */
  #painting(brush, press, tap) {
    const stroke = { ...brush.stroke(), tap };
    if (!brush.letsPageScroll) return stroke;
    this.#expectSwipe(press, (across, down) => !isSideways(across, down));
    return {
      ...stroke,
      move: (at, from) => this.#leavesToBrowser(at) || stroke.move?.(at, from),
      hold: () => {
        this.#expectSwipe(press);
        return stroke;
      },
    };
  }

  /** A swipe scrolls the page where the board can move no further. @type {(press: PointerEvent) => Gesture} */
  #panning(press) {
    const { viewport } = this.#playArea.board;
    this.#expectSwipe(
      press,
      (across, down) => !isSideways(across, down) && !viewport.canPanDown(down),
    );
    return {
      move: (at, from) => this.#leavesToBrowser(at) || viewport.pan(at.x - from.x, at.y - from.y),
    };
  }

  /** @param {Piece} piece */
  #choose(piece) {
    this.#tapped = piece;
    this.#playArea.state.choose(piece);
    this.#playArea.announceChosen();
  }

  /** @param {Spot} spot */
  #tapBoard(spot) {
    const { state, brush } = this.#playArea;
    if (state.locked) return this.#playArea.onLockedTap(cellAt(spot));
    if (brush) return brush.dab(cellAt(spot));
    const hinted = state.hinted.pieces.find(({ cells }) => cells.includes(cellAt(spot)));
    if (hinted && (!state.chosen || state.isChosenLaid)) state.choose(state.pieceLike(hinted));
    const piece = state.hintedAt(spot) ? undefined : state.pieceAt(cellAt(spot));
    if (piece && piece === state.chosen) return state.turn();
    if (piece) return this.#choose(piece);
    if (!state.chosen) return;
    state.holdForTap(spot);
    if (state.held?.landing) state.drop();
    else state.choose(null);
  }

  /**
   * @param {Piece} piece
   * @param {PointerEvent} press
   * @param {Spot} grip From a mouse's pointer to the piece's middle, in the drawing's units.
   * @returns {Gesture}
   */
  #carrying(piece, press, grip) {
    const { root, board, state } = this.#playArea;
    const { style } = this.#carried;
    const move = (/** @type {Spot} */ pointer) => {
      const { scale } = board.viewport;
      const pose = state.poseOf(piece);
      const box = boxAround(pose);
      const lift = (box.y + box.height - middle(pose).y) * scale + CLEARANCE;
      const at =
        press.pointerType === "touch"
          ? { x: pointer.x, y: pointer.y - lift }
          : { x: pointer.x + grip.x * scale, y: pointer.y + grip.y * scale };
      style.width = `${CARRIED_BOX.width * scale}px`;
      style.transform = `translate(${at.x}px, ${at.y}px) translate(-50%, -50%)`;
      state.holdOver(board.viewport.isOver(at) ? board.viewport.spotAt(at) : null);
    };
    const finish = (/** @type {() => void} */ settle) => () => {
      this.#carried.remove();
      settle();
    };
    return {
      start: () => {
        state.choose(piece);
        root.append(this.#carried);
        this.#drawCarried();
      },
      move,
      end: finish(() => state.held && state.drop()),
      cancel: finish(() => state.putBack()),
      secondFinger: () => state.turn(),
    };
  }

  /** @param {Motion} [motion] */
  #drawCarried(motion) {
    const { state } = this.#playArea;
    if (!state.chosen || !this.#carried.isConnected) return;
    const cells = state.poseOf(state.chosen);
    const { x, y } = middle(cells);
    const drawn = drawPiece({ ...state.chosen, cells });
    this.#carried.replaceChildren(svg("g", { transform: `translate(${-x} ${-y})` }, drawn));
    if (motion) animate(drawn, motion);
  }

  /** A mouse shows where a click would lay the piece chosen in the hand. @param {PointerEvent} event */
  #hover(event) {
    const { board, state } = this.#playArea;
    if (event.pointerType !== "mouse" || this.#gestures.isActive || state.isChosenLaid) return;
    const spot = board.viewport.spotAt(spotOf(event));
    if (state.pieceAt(cellAt(spot))) state.holdOver(null);
    else state.holdForTap(spot);
  }

  /** The wheel alone scrolls the page as usual. Touchpads send a pinch as Ctrl and wheel. */
  #wheel(/** @type {WheelEvent} */ event) {
    if (!event.ctrlKey && !event.metaKey) return;
    const { viewport } = this.#playArea.board;
    event.preventDefault();
    viewport.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), viewport.spotAt(spotOf(event)));
  }
}
