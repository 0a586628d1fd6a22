/**
 * The analysis page's address, which holds all of its state:
 *
 *   position   What is on the board, or the last position before a win. The server checks it.
 *   turn       "opponent" if the opponent is to move there.
 *   start, moves, step   The game around it, and how many of the moves are shown.
 *   mode       "play" or "set-up".
 *   draft, draft-turn    A set-up, which need not be a valid position yet.
 */

import { COLOURS, formatPosition, parsePosition, START } from "./rules.js";
import { movesOf, scenesOf } from "./scenes.js";

/** @import { Scene } from "./scenes.js" */
/** @typedef {{ scenes: Scene[], step: number, mode?: string, draft?: Scene }} Analysis */

const NOTATION = /^([.rb]{5}\/){4}[.rb]{5}( \d\d?r\d\d?b){2}$/;

/** @param {Analysis} analysis */
export function addressOf({ scenes, step, mode, draft }) {
  const live = liveScene({ scenes, step });
  const fields = {
    position: formatPosition(live.position),
    turn: !live.yourMove && "opponent",
    ...(scenes.length > 1 && {
      start: formatPosition(scenes[0].position),
      moves: movesOf(scenes).join(" "),
      step: String(step),
    }),
    mode: mode !== "explore" && mode,
    draft: draft && formatPosition(draft.position),
    "draft-turn": draft?.yourMove === false && "opponent",
  };
  const given = Object.entries(fields).flatMap(([name, text]) => (text ? [[name, text]] : []));
  return `?${new URLSearchParams(given)}`;
}

/** The position of an address that `addressOf` wrote. @param {string} search */
export function sceneOf(search) {
  const query = new URLSearchParams(search);
  return sceneIn(query.get("position"), query.get("turn") !== "opponent");
}

/**
 * Whatever does not fit the position is left out, as when only that has been edited by hand.
 * @param {string} search
 * @param {Scene} shown The address's position, as the server has read it.
 * @returns {Analysis}
 */
export function readAddress(search, shown) {
  const query = new URLSearchParams(search);
  const mode = ["play", "set-up"].find((name) => name === query.get("mode")) ?? "explore";
  const draft = sceneIn(query.get("draft"), query.get("draft-turn") !== "opponent");
  const [moves, step] = [query.get("moves")?.split(" ") ?? [], Number(query.get("step"))];
  const game = [true, false]
    .flatMap((yourMove) => sceneIn(query.get("start"), yourMove) ?? [])
    .map((start) => ({ scenes: scenesOf(start, moves), step }))
    .find((found) => found.scenes[step] && isSameScene(liveScene(found), shown));
  return { ...(game ?? { scenes: [shown], step: 0 }), mode, draft };
}

/** What is shown, or the last scene before a win. @param {Analysis} game */
function liveScene({ scenes, step }) {
  return scenes[scenes[step].turn?.win ? step - 1 : step];
}

/** @type {(one: Scene, other: Scene) => boolean} */
export function isSameScene(one, other) {
  const [first, second] = [one, other].map(({ position }) => formatPosition(position));
  return first === second && one.yourMove === other.yourMove;
}

/** @type {(notation: string | null, yourMove: boolean) => Scene | undefined} */
function sceneIn(notation, yourMove) {
  if (!notation || !NOTATION.test(notation)) return undefined;
  const position = parsePosition(notation);
  const { cells, mover, opponent } = position;
  const isWhole = COLOURS.every((colour) => {
    const onBoard = cells.filter((stone) => stone === colour).length;
    return (
      onBoard + mover[colour] + opponent[colour] === START.mover[colour] + START.opponent[colour]
    );
  });
  return isWhole ? { position, yourMove } : undefined;
}
