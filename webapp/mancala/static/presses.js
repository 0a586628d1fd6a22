/**
 * What a mouse, a finger and the keyboard do to the board's buttons. A tap presses, and a finger
 * that rests aims as a mouse does by pointing. A swipe does neither, and a double tap is one press.
 */

import { find, findAll } from "../../static/js/dom.js";

/**
 * @typedef {object} Pressing
 * @property {(cell: string) => void} press
 * @property {(cell: string | null) => void} aim
 * @property {() => boolean} hurry Ends an animation, if there is one. That uses the press up.
 */

const HOLD_MS = 400;
const DOUBLE_TAP_MS = 300;

/** @param {HTMLElement} root @param {Pressing} listener */
export function listenForPresses(root, { press, aim, hurry }) {
  const buttons = findAll(root, "button[data-cell]");
  let [holding, isHeld, isSpent, byFinger] = [0, false, false, false];
  let lastTap = { cell: "", time: -Infinity };

  root.addEventListener("pointerdown", ({ pointerType, target }) => {
    byFinger = pointerType !== "mouse";
    isHeld = false;
    // Decided now: the animation may end by itself before the finger lifts.
    isSpent = hurry();
    clearTimeout(holding);
    const cell = buttons.find((button) => button.contains(/** @type {Node} */ (target)))?.dataset
      .cell;
    if (!byFinger || !cell) return;
    holding = setTimeout(() => {
      isHeld = true;
      aim(cell);
    }, HOLD_MS);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    root.addEventListener(type, () => {
      clearTimeout(holding);
      // After a hold the preview stays, since the finger was hiding part of it.
      if (byFinger && !isHeld) aim(null);
    });
  }
  root.addEventListener("contextmenu", (event) => byFinger && event.preventDefault());

  for (const button of buttons) {
    const cell = button.dataset.cell ?? "";
    button.addEventListener("pointermove", (event) => event.pointerType === "mouse" && aim(cell));
    button.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && aim(null));
    button.addEventListener("blur", () => byFinger || aim(null));
    button.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === button ? 0 : -1;
      if (button.matches(":focus-visible")) aim(cell);
    });
    button.addEventListener("keydown", (event) => {
      byFinger = false;
      if (event.altKey || event.metaKey) return;
      const next = neighbour(cell, event.key);
      if (!next) return;
      event.preventDefault();
      find(root, `button[data-cell="${next}"]`).focus();
    });
    button.addEventListener("click", ({ detail, timeStamp: time }) => {
      // A key or a screen reader makes a click with no `detail`, and no pointer goes down first.
      const isWasted = detail ? isSpent || isHeld : hurry();
      const isQuick = byFinger ? time - lastTap.time < DOUBLE_TAP_MS : detail > 1;
      const isDouble = detail > 0 && isQuick && cell === lastTap.cell;
      [isSpent, isHeld, lastTap] = [false, false, { cell, time }];
      if (!isWasted && !isDouble) press(cell);
    });
  }
}

/** Each row as it lies from left to right, with a gap where the other has its store. */
const ROWS = [
  ["os", "o6", "o5", "o4", "o3", "o2", "o1", ""],
  ["", "1", "2", "3", "4", "5", "6", "s"],
];

/** The cell that a key leads to, if it is one that moves. @param {string} cell @param {string} key */
function neighbour(cell, key) {
  const row = ROWS[Number(!cell.startsWith("o"))];
  const column = row.indexOf(cell);
  const pits = row.slice(1, -1);
  /** @type {Record<string, string | undefined>} */
  const ways = {
    ArrowLeft: row[column - 1],
    ArrowRight: row[column + 1],
    ArrowUp: ROWS[0][column] || "o1",
    ArrowDown: ROWS[1][column] || "1",
    Home: pits[0],
    End: pits.at(-1),
  };
  return key in ways ? ways[key] || cell : null;
}
