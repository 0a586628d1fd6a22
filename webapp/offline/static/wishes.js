/** The pages that this visitor's device should hold, the most needed first. */

import { request, requestFile } from "../../static/js/api.js";
import { DAY, dayAfter, today } from "../../static/js/dates.js";
import { hasPlayed } from "../../static/js/progress-format.js";
import { readProgress } from "../../static/js/progress.js";
import { HOME, pageAddress, ROOT } from "../../static/js/site.js";
import { load, store } from "../../static/js/storage.js";
import { keptPuzzles, RELEASE } from "./kept.js";
import { freshStock, toReturnTo } from "./practice-stock.js";

/** @import { Listed } from "./practice-stock.js" */

/**
 * @typedef {object} Stock As `stock.py` lists it.
 * @property {string} release
 * @property {string} [home] The front page in its language.
 * @property {number} pause
 * @property {string} unavailable
 * @property {string[]} changing
 * @property {Record<string, string[]>} dates
 * @property {string[]} pages
 * @property {string[]} games
 * @property {string[]} moreGames
 * @property {string[]} lessons
 * @property {string[]} extras
 */
/** @typedef {{ address: string, maxAge?: number }} Wish */

/** For pages that list the dates. */
const CHANGING_MS = DAY / 24;
/** The operator may have changed the site's name. */
const LASTING_MS = 30 * DAY;
const PATIENCE_MS = 30_000;
/** So many puzzles of a small game, until the visitor has played one. */
const A_TASTE = 8;

/** @returns {Promise<Stock>} @throws {import("../../static/js/api.js").ApiError} */
export async function fetchStock() {
  const address = new URL("offline/stock.json", HOME);
  const file = await requestFile(address, AbortSignal.timeout(PATIENCE_MS));
  const stock = JSON.parse(await file.text());
  store("offline.stock", stock);
  return stock;
}

/** The last that was fetched, unless it is another release's. @returns {Stock | null} */
export function knownStock() {
  const stock = Object(load("offline.stock"));
  return stock.release === RELEASE ? stock : null;
}

/** A device keeps one language. Following a link into another does not replace the visitor's own. */
export function isLanguageToKeep() {
  const stock = Object(load("offline.stock"));
  if (!stock.release) return true;
  const homes = [document.documentElement.dataset.wantedHome, stock.home];
  return homes.some((home) => new URL(home ?? ROOT, ROOT).href === HOME.href);
}

/** @type {(stock: Stock, withPractice: boolean) => Promise<Wish[]>} */
export async function wishesFrom(stock, withPractice) {
  const days = [today(), dayAfter(today())].flatMap((date) => stock.dates[date] ?? []);
  const practice = withPractice ? await practicePages(stock) : [];
  const lasting = [...days, ...stock.pages, ...inTurn([practice, stock.lessons, stock.extras])];
  return [
    { address: stock.unavailable, maxAge: LASTING_MS },
    ...stock.changing.map((address) => ({ address, maxAge: CHANGING_MS })),
    ...lasting.map((address) => ({ address, maxAge: LASTING_MS })),
  ];
}

/** Ids are hashes, so a list's first page is a fair sample. @param {string} game @returns {Promise<Listed[]>} */
async function listedPuzzles(game) {
  return (await request(`practice/${game}.json`, AbortSignal.timeout(PATIENCE_MS))).puzzles;
}

/** @param {Stock} stock */
async function practicePages({ games, moreGames }) {
  const [progress, kept] = [readProgress(), await keptPuzzles()];
  const ids = [];
  for (const game of games) {
    const listed = await listedPuzzles(game);
    const isUntried = moreGames.includes(game) && !hasPlayed(progress, game);
    const fresh = freshStock(listed, game, progress, kept).slice(
      0,
      isUntried ? A_TASTE : undefined,
    );
    ids.push([...toReturnTo(listed, progress), ...fresh]);
  }
  return inTurn(ids).map((id) => pageAddress(`puzzle/${id}`).href);
}

/** One from each list, and so on, since the connection may end at any point. @param {string[][]} lists */
function inTurn(lists) {
  const length = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length }, (_, place) => lists.flatMap((list) => list[place] ?? [])).flat();
}
