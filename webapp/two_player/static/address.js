/**
 * The analysis page's address, which holds all of its state:
 *
 *   position   What is on the board, or the last position before the end. The server checks it.
 *   turn       "opponent" if the opponent is to move there.
 *   start, moves, step   The game around it, and how many of the turns are shown.
 *   mode       "play" or "set-up".
 *   draft, draft-turn    A set-up, which need not be a valid position yet.
 */

import { scenesOf, textsOf } from "./scenes.js";

/** @import { AnalysisParts, Rules, Scene } from "./contract.js" */
/** @typedef {{ scenes: Scene[], step: number, mode?: string, draft?: Scene }} Analysis */

export class Addresses {
  #rules;
  #parts;

  /** @param {Rules} rules @param {AnalysisParts} parts */
  constructor(rules, parts) {
    this.#rules = rules;
    this.#parts = parts;
  }

  /** @param {Analysis} analysis */
  write({ scenes, step, mode, draft }) {
    const { formatPosition } = this.#rules;
    const live = liveScene({ scenes, step });
    const fields = {
      position: formatPosition(live.position),
      turn: !live.yourMove && "opponent",
      ...(scenes.length > 1 && {
        start: formatPosition(scenes[0].position),
        moves: textsOf(scenes).join(" "),
        step: String(step),
      }),
      mode: mode !== "explore" && mode,
      draft: draft && formatPosition(draft.position),
      "draft-turn": draft?.yourMove === false && "opponent",
    };
    const given = Object.entries(fields).flatMap(([name, text]) => (text ? [[name, text]] : []));
    return `?${new URLSearchParams(given)}`;
  }

  /** The position of an address that `write` made. @param {string} search */
  sceneOf(search) {
    const query = new URLSearchParams(search);
    return this.#sceneIn(query.get("position"), query.get("turn") !== "opponent");
  }

  /**
   * Whatever does not fit the position is left out, as when only that has been edited by hand.
   * @param {string} search
   * @param {Scene} shown The address's position, as the server has read it.
   * @returns {Analysis}
   */
  read(search, shown) {
    const query = new URLSearchParams(search);
    const modes = this.#parts.createEditor ? ["play", "set-up"] : ["play"];
    const mode = modes.find((name) => name === query.get("mode")) ?? "explore";
    const draft = this.#sceneIn(query.get("draft"), query.get("draft-turn") !== "opponent");
    const [moves, step] = [query.get("moves")?.split(" ") ?? [], Number(query.get("step"))];
    const game = [true, false]
      .flatMap((yourMove) => this.#sceneIn(query.get("start"), yourMove) ?? [])
      .map((start) => ({ scenes: scenesOf(this.#rules, start, moves), step }))
      .find((found) => found.scenes[step] && isSameScene(this.#rules, liveScene(found), shown));
    return { ...(game ?? { scenes: [shown], step: 0 }), mode, draft };
  }

  /** @param {string | null} text @param {boolean} yourMove @returns {Scene | undefined} */
  #sceneIn(text, yourMove) {
    if (!text || !this.#parts.isWellFormed(text)) return undefined;
    return { position: this.#rules.parsePosition(text), yourMove };
  }
}

/** @type {(rules: Rules, one: Scene, other: Scene) => boolean} */
export function isSameScene(rules, one, other) {
  const [first, second] = [one, other].map(({ position }) => rules.formatPosition(position));
  return first === second && one.yourMove === other.yourMove;
}

/** What is shown, or the last scene before the end. @param {Analysis} game */
function liveScene({ scenes, step }) {
  return scenes[scenes[step].turn?.result ? step - 1 : step];
}
