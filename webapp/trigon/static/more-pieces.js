/** Shows that a hand holds more than is in view, and pages through it. */

import { enable, find, icon, onAction } from "../../static/js/dom.js";
import { phraseIn, plural } from "../../static/js/phrases.js";

/** @import { PlayArea } from "./play-area.js" */

/** @param {PlayArea} playArea */
export function addMorePieces({ root, state, tray }) {
  const { element } = tray;
  const button = onAction(root, "more-pieces", () => {
    const [next] = outOfView("right");
    element.scrollTo({ left: next?.offsetLeft ?? 0 });
  });
  element.addEventListener("scroll", label, { passive: true });
  new ResizeObserver(label).observe(element);
  state.listen(label);

  /** The pieces in hand that are mostly beyond one end. @param {"left" | "right"} end */
  function outOfView(end) {
    const edge = element.scrollLeft + (end === "right" ? element.clientWidth : 0);
    return tray.shown.filter((slot) => {
      const beyond = (slot.offsetLeft + slot.offsetWidth / 2 - edge) * (end === "right" ? 1 : -1);
      return beyond > -slot.offsetWidth / 4 && !slot.classList.contains("empty");
    });
  }

  function label() {
    const [earlier, later] = [outOfView("left").length, outOfView("right").length];
    const room = element.parentElement?.clientWidth ?? 0;
    button.hidden = element.scrollWidth <= room + 1;
    enable(button, earlier + later > 0);
    const count = later || earlier;
    find(button, "span").textContent = count
      ? plural("{count} more", "{count} more", count)
      : phraseIn("pieces out of view", "No more");
    find(button, ".icon", SVGElement).replaceWith(icon(later || !earlier ? "forward" : "back"));
  }
}
