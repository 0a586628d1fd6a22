/** The server's drawing, kept in step with a game: its scenes, their turns, and previews. */

import { find, prefersStillness } from "../../static/js/dom.js";
import { Hand } from "./hand.js";
import { fromYourSide, Holes } from "./holes.js";
import { isYourTurn, seedsOf } from "./rules.js";
import { CELLS, PITS, STORE, THEIR_STORE, turned } from "./sowing.js";
import { captionOf, RULES_NAMES, SOW_AGAIN, SWEEP } from "./wording.js";

/** @import { Picture } from "../../two_player/static/contract.js" */
/** @import { PlayedScene, Scene, Turn } from "./rules.js" */
/** @import { Sowing } from "./sowing.js" */

/** @type {[pit: number, store: number][]} */
const SWEEPING = PITS.flatMap((pit) => [
  [pit - 1, STORE],
  [STORE + pit, THEIR_STORE],
]);

/** @implements {Picture<Turn>} */
export class MancalaPicture {
  #holes;
  #layer;
  #storeChanged;
  /** @type {Hand | null} */
  #hand = null;
  /** What the last turn did to each hole. @type {number[]} */
  #changes = [];

  /** @param {HTMLElement} root @param {(yourStore: number) => void} [storeChanged] */
  constructor(root, storeChanged) {
    this.root = root;
    this.#holes = new Holes(find(root, ".mancala-board", SVGElement));
    this.#layer = find(root, ".hand", SVGElement);
    this.#storeChanged = () => storeChanged?.(this.seeds[STORE]);
  }

  /** As they are shown, from your side. */
  get seeds() {
    return this.#holes.seeds;
  }

  get isMoving() {
    return Boolean(this.#hand?.isMoving);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { turn, position } = scene;
    find(this.root, ".rules-name", SVGElement).textContent = RULES_NAMES[position.variant];
    this.#show(seedsOf(scene), turn?.again ? SOW_AGAIN : "");
    if (turn) this.#trace(turn.sowings, isYourTurn({ ...scene, turn }));
  }

  /** A turn that is half made. @param {Sowing[]} sowings @param {boolean} byYou */
  drawBegun(sowings, byYou) {
    const { seeds } = sowings[sowings.length - 1];
    this.#show(byYou ? seeds : turned(seeds), SOW_AGAIN);
  }

  /** One for each sowing, and one for a final sweep. @param {PlayedScene} scene */
  steps(scene) {
    const { sowings, finish, again } = scene.turn;
    const byYou = isYourTurn(scene);
    const hand = this.#newHand(byYou);
    const steps = sowings.map((sowing, index) => async () => {
      await this.#sow(hand, sowing, byYou);
      if (again || index === sowings.length - 1) return;
      await this.#notice(hand, SOW_AGAIN, [], byYou);
    });
    if (!finish || finish === "majority") return steps;
    const sweep = async () => {
      await this.#notice(hand, SWEEP, [], byYou);
      await hand.gather(SWEEPING);
    };
    return [...steps, sweep];
  }

  /** Act out the latest sowing of a turn that is being made. @param {Sowing[]} sowings @param {boolean} byYou */
  async sowOn(sowings, byYou) {
    const hand = this.#newHand(byYou);
    if (!prefersStillness()) await this.#sow(hand, sowings[sowings.length - 1], byYou);
    if (!hand.isStopped) this.drawBegun(sowings, byYou);
  }

  /** End the present turn's animation. */
  hurry() {
    this.#hand?.hurry();
  }

  /** A few words between the rows, until the board next changes. @param {string} caption */
  explain(caption) {
    find(this.root, ".caption").textContent = caption;
  }

  /** @param {string[]} cells */
  highlight(cells) {
    const holes = cells.map((cell) => CELLS.indexOf(cell));
    this.#holes.mark("highlight", holes);
  }

  /**
   * Where a pit's seeds would fall. Avalanche's relays are left to the player: they are the puzzle.
   * @param {Sowing | null} sowing
   */
  preview(sowing, byYou = true) {
    const { lifted = 0, path = [] } = sowing?.handfuls[0] ?? {};
    const falling = CELLS.map(() => 0);
    for (const hole of path) falling[fromYourSide(hole, byYou)] += 1;
    this.root.classList.toggle("previewing", Boolean(sowing));
    this.#holes.showChanges(sowing ? falling : this.#changes);
    this.#mark("aimed", sowing ? [lifted] : [], byYou);
    this.#mark("landing", path.slice(-1), byYou);
    this.#mark("threatened", sowing?.captured ?? [], byYou);
  }

  /** @param {number[]} seeds @param {string} caption */
  #show(seeds, caption) {
    this.#hand?.stop();
    seeds.forEach((count, hole) => this.#holes.fill(hole, count));
    this.#storeChanged();
    this.#clear(caption);
  }

  #clear(caption = "") {
    this.#changes = [];
    this.preview(null);
    for (const name of ["sown", "taken"]) this.#holes.mark(name, []);
    this.explain(caption);
  }

  /** Leave a turn to be read off the board. @param {Sowing[]} sowings @param {boolean} byYou */
  #trace(sowings, byYou) {
    const before = byYou ? sowings[0].before : turned(sowings[0].before);
    this.#changes = this.seeds.map((count, hole) => count - before[hole]);
    this.#holes.showChanges(this.#changes);
    const lifted = sowings.map(({ pit }) => pit - 1);
    this.#mark("sown", lifted, byYou);
    this.#mark("taken", sowings[sowings.length - 1].captured, byYou);
  }

  /** @param {boolean} byYou */
  #newHand(byYou) {
    this.#hand?.stop();
    return (this.#hand = new Hand(this.#holes, this.#layer, byYou, this.#storeChanged));
  }

  /** @param {Hand} hand @param {Sowing} sowing @param {boolean} byYou */
  async #sow(hand, sowing, byYou) {
    this.#clear();
    this.#mark("sown", [sowing.pit - 1], byYou);
    // You know which pit you chose, but need a moment to see which the opponent did.
    if (!byYou) await hand.pause();
    await hand.sow(sowing);
    const caption = captionOf(sowing);
    if (!caption) return;
    await this.#notice(hand, caption, [...sowing.captured, ...sowing.spared], byYou);
    await (sowing.taken ? hand.capture(sowing) : hand.pause());
  }

  /** @type {(hand: Hand, caption: string, taken: number[], byYou: boolean) => Promise<void>} */
  async #notice(hand, caption, taken, byYou) {
    if (hand.isStopped) return;
    this.explain(caption);
    this.#mark("taken", taken, byYou);
    await hand.pause();
  }

  /** @param {string} name @param {number[]} holes From the sower's side. @param {boolean} byYou */
  #mark(name, holes, byYou) {
    const seen = holes.map((hole) => fromYourSide(hole, byYou));
    this.#holes.mark(name, seen);
  }
}
