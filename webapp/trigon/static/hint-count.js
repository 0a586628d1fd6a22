/** @import { Change } from "./play-state.js" */

/** The hints taken since the board was last cleared. Undoing that brings them back with the pieces. */
export class HintCount {
  taken = 0;
  /** Those that the last move cleared away. */
  #cleared = 0;

  get saved() {
    return { taken: this.taken, cleared: this.#cleared };
  }

  /** @param {unknown} saved */
  restore(saved) {
    const { taken, cleared } = Object(saved);
    [this.taken, this.#cleared] = [taken, cleared].map((count) =>
      Number.isInteger(count) && count > 0 ? count : 0,
    );
  }

  add() {
    this.taken += 1;
  }

  /** @param {Change["move"]} move */
  follow(move) {
    if (move === "undo") this.taken += this.#cleared;
    this.#cleared = move === "reset" ? this.taken : 0;
    this.taken -= this.#cleared;
  }
}
