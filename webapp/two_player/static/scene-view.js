/** One scene at a time, in a game's picture and under its input. */

import { announce } from "../../static/js/announcer.js";
import { find, prefersStillness } from "../../static/js/dom.js";
import { joined, phrase } from "../../static/js/phrases.js";
import { moverOf } from "./scenes.js";

/** @import { InputListener, Scene, TwoPlayerGame } from "./contract.js" */

const PAUSE_MS = 550;

export class SceneView {
  #game;
  #isOpen = false;
  /** Rises with each scene, which ends the animations of the last. */
  #showing = 0;
  /** How much of the coming turn the player has watched while making it. */
  #stepsShown = 0;

  /**
   * @param {TwoPlayerGame} game
   * @param {HTMLElement} parent
   * @param {Scene} scene
   * @param {Omit<InputListener, "begun">} listener The input is closed before it hears of a move.
   */
  constructor(game, parent, scene, listener) {
    this.#game = game;
    this.root = find(parent, "[data-picture]");
    this.scene = scene;
    this.picture = game.createPicture(this.root);
    this.input = game.createInput(this.picture, {
      ...listener,
      begun: () => this.root.classList.add("begun"),
      move: (move, stepsShown = 0) => {
        this.root.classList.remove("begun");
        this.open = false;
        this.#stepsShown = stepsShown;
        listener.move(move);
      },
    });
    this.show(scene);
  }

  /** @param {boolean} isOpen Whether a move is due. */
  set open(isOpen) {
    this.takeBack();
    this.#isOpen = isOpen;
    this.root.classList.toggle("open", isOpen);
    this.input.reset(this.scene, isOpen);
  }

  /** Whether a move is half made. */
  get isBegun() {
    return this.root.matches(".begun");
  }

  takeBack() {
    if (this.isBegun) this.show(this.scene);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#showing += 1;
    this.#stepsShown = 0;
    this.scene = scene;
    this.root.dataset.mover = moverOf(scene);
    this.root.classList.remove("begun");
    this.picture.draw(scene);
    this.input.reset(scene, this.#isOpen);
  }

  /**
   * Act out the turn that leads to a scene.
   * @param {Scene} to
   * @returns {Promise<boolean>} False if another scene was shown meanwhile.
   */
  async act(to, from = this.scene) {
    if (from !== this.scene || !this.#stepsShown) this.show(from);
    const showing = this.#showing;
    const played = to.turn && { ...to, turn: to.turn };
    announce(joined(this.describe(to), played && this.#game.describeChanges?.(played)));
    const steps = played && !prefersStillness() ? this.picture.steps(played) : [];
    for (const step of steps.slice(this.#stepsShown)) {
      await step();
      if (showing !== this.#showing) return false;
    }
    this.show(to);
    return true;
  }

  /**
   * Leave time to take a turn in.
   * @returns {Promise<boolean>} False if another scene was shown meanwhile.
   */
  async pause() {
    const showing = this.#showing;
    await this.root.animate([], PAUSE_MS).finished;
    return showing === this.#showing;
  }

  /** @param {Scene} scene */
  describe({ turn, ...scene }) {
    return turn ? this.#game.describeTurn({ ...scene, turn }) : phrase("The starting position.");
  }
}
