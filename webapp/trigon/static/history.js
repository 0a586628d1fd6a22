const MOST_STEPS = 500;

/**
 * Undo and redo over states that are never changed in place.
 * @template State
 */
export class History {
  /** @param {State[]} steps The oldest first. @param {number} index That of the present one. */
  constructor(steps, index = 0) {
    this.steps = steps;
    this.index = index;
  }

  get now() {
    return this.steps[this.index];
  }

  get canUndo() {
    return this.index > 0;
  }

  get canRedo() {
    return this.index < this.steps.length - 1;
  }

  /** @param {State} state */
  push(state) {
    this.#endWith(this.steps.slice(0, this.index + 1).slice(-MOST_STEPS), state);
  }

  /** Carry on the last step, as a stroke of paint does. @param {State} state */
  amend(state) {
    this.#endWith(this.steps.slice(0, this.index), state);
  }

  undo() {
    if (this.canUndo) this.index -= 1;
  }

  redo() {
    if (this.canRedo) this.index += 1;
  }

  /** @type {(past: State[], state: State) => void} */
  #endWith(past, state) {
    this.steps = [...past, state];
    this.index = past.length;
  }
}
