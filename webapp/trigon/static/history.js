const MOST_STEPS = 500;

/**
 * Undo and redo over states that are never changed in place.
 * @template State
 */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];

  /** @param {State} state */
  constructor(state) {
    this.now = state;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {State} state */
  push(state) {
    this.#past = [...this.#past, this.now].slice(-MOST_STEPS);
    this.amend(state);
  }

  /** Carry on the last step, as a stroke of paint does. @param {State} state */
  amend(state) {
    this.#future = [];
    this.now = state;
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** @type {(from: State[], to: State[]) => void} */
  #step(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.now);
    this.now = state;
  }
}
