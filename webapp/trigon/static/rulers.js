/** Row numbers and column letters along a board's edges, for the messages that name cells. */

import { html } from "../../static/js/dom.js";
import { ROW_HEIGHT, SIDE, cellOf, columnOf, nameOf, rowOf, sorted } from "./geometry.js";

/** @import { PlayArea } from "./play-area.js" */

/** The pixels that a label needs. Where there are fewer, some are left out. */
const ROOM = { row: 11, column: 15 };

/** @param {PlayArea} playArea */
export function addRulers({ board, problem }) {
  const { drawing } = board.viewport;
  const [rowShift, columnShift] = board.offset;
  const [rows, columns] = [rowOf, columnOf].map((of) =>
    sorted(new Set([...problem.board].map(of))),
  );
  const rulers = html("div", { class: "rulers", translate: "no", "aria-hidden": "true" });
  board.element.append(rulers);
  drawing.addEventListener("zoom", draw);
  new ResizeObserver(draw).observe(board.element);

  function draw() {
    const [origin, box] = [rulers, drawing].map((element) => element.getBoundingClientRect());
    const { a: scale, e: left, f: top } = drawing.getScreenCTM() ?? new DOMMatrix();
    const numbers = spacedOut(rows, ROOM.row / (scale * ROW_HEIGHT)).flatMap((row) => {
      const y = top - (row - 0.5) * ROW_HEIGHT * scale;
      return y > box.top && y < box.bottom ? label(`${row - rowShift}`, "top", y - origin.top) : [];
    });
    const letters = spacedOut(columns, ROOM.column / ((scale * SIDE) / 2)).flatMap((column) => {
      const x = left + (column * SIDE * scale) / 2;
      const name = nameOf(cellOf(1, column - columnShift)).slice(0, -1);
      return x > box.left && x < box.right ? label(name, "left", x - origin.left) : [];
    });
    // Beside the board itself, until that runs out of view.
    const { x, y, height } = board.viewport.whole;
    const gaps = {
      left: left + x * scale - box.left,
      bottom: box.bottom - top - (y + height) * scale,
    };
    for (const [side, gap] of Object.entries(gaps))
      rulers.style.setProperty(`--${side}`, `${Math.max(0, gap)}px`);
    rulers.replaceChildren(...numbers, ...letters);
  }
}

/** @type {(places: number[], apart: number) => number[]} */
const spacedOut = (places, apart) => places.filter((_, index) => index % Math.ceil(apart) === 0);

/** @type {(text: string, along: "top" | "left", pixels: number) => HTMLElement} */
function label(text, along, pixels) {
  const element = html("span", { class: along === "top" ? "row-number" : "column-letter" }, text);
  element.style[along] = `${pixels}px`;
  return element;
}
