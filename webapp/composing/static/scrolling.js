/** Going back to the board after a press further down the page. */

import { find } from "../../static/js/dom.js";
import { showBoard } from "../../static/js/on-screen.js";

const DOUBLE_TAP_MS = 400;

/** The second half of a double tap must not edit whatever has come under the finger. */
export function returnToBoard() {
  const before = scrollY;
  showBoard();
  if (scrollY === before) return;
  const { style } = find(document, "#composing");
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
}
