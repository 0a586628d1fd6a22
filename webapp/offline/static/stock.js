/** Filling the device's stock of pages, one request at a time. The next page goes on from here. */

import { ApiError } from "../../static/js/api.js";
import { readProgress } from "../../static/js/progress.js";
import { HOME, ROOT } from "../../static/js/site.js";
import { load, store } from "../../static/js/storage.js";
import { activeWorker, askWorker } from "./kept.js";
import { isInstalled } from "./persistence.js";
import { fetchStock, isLanguageToKeep, wishesFrom } from "./wishes.js";

/** @import { Stock, Wish } from "./wishes.js" */
/** @typedef {"working" | "complete" | "sparing" | "interrupted" | "full" | "unsupported" | "elsewhere"} State */

const MOST_FAILURES_IN_A_ROW = 3;
/** No event says that a hanging connection is back. */
const RETRY_MS = 60_000;

/** @type {((state: State) => void)[]} */
const listeners = [];
/** @type {Promise<void> | null} */
let round = null;
let retry = 0;

/** Call `listener` after each page that is kept, and when the work ends. @param {(state: State) => void} listener */
export function followStock(listener) {
  listeners.push(listener);
}

/** @param {"practice" | "everything"} wanted For good. "everything" overrides a data saver. */
export async function stockUpWith(wanted) {
  store(`offline.${wanted}`, true);
  await round;
  stockUp();
}

export function stockUp() {
  clearTimeout(retry);
  round ??= fill()
    .then(report, (error) => {
      // A login page is no JSON.
      if (!(error instanceof ApiError || error instanceof SyntaxError)) throw error;
      report("interrupted");
    })
    .finally(() => (round = null));
}

/** @param {State} state */
function report(state) {
  document.documentElement.dataset.stock = state;
  if (state === "interrupted") retry = setTimeout(() => stockUp(), RETRY_MS);
  for (const listener of listeners) listener(state);
}

/** @returns {Promise<State>} */
async function fill() {
  if (!(await startWorker())) return "unsupported";
  if (!isLanguageToKeep()) return "elsewhere";
  const stock = await fetchStock();
  // A first visit's page came before the worker did.
  const own = document.getElementById("keep") ? [{ address: location.href }] : [];
  const isSparing = Object(navigator).connection?.saveData && !load("offline.everything");
  const wishes = isSparing
    ? [{ address: stock.unavailable }]
    : await wishesFrom(stock, isInterested());
  const setback = await keepAll(stock, [...own, ...wishes], !isSparing);
  // Tidying may make the room that was lacking.
  if (setback !== "interrupted")
    await askWorker("tidy", { release: stock.release, wishes, home: HOME.href });
  return setback ?? (isSparing ? "sparing" : "complete");
}

/** Half of the stock is practice puzzles, which someone who only looks in will never need. */
function isInterested() {
  const { puzzles, challenges } = readProgress();
  const hasPlayed = Object.keys({ ...puzzles, ...challenges }).length > 0;
  return hasPlayed || isInstalled() || Boolean(load("offline.practice"));
}

/** Whether the site has a worker now. Browsers allow one only over HTTPS, or on this computer. */
async function startWorker() {
  if (await activeWorker()) return true;
  const registration = await navigator.serviceWorker
    ?.register(new URL("service-worker.js", ROOT))
    .catch(() => null);
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return Boolean(registration?.active);
}

/**
 * @param {Stock} stock
 * @param {Wish[]} wishes
 * @param {boolean} withOthers Also pages of older releases, and those that belong with a kept one.
 * @returns {Promise<"interrupted" | "full" | null>} What stopped it, if anything did.
 */
async function keepAll({ release, pause }, wishes, withOthers) {
  /** @type {Map<string, string>} */
  const outcomes = new Map();
  // A page that has just been kept may name more.
  for (;;) {
    /** @type {string[] | null} */
    const missing = await askWorker("missing", { release, wishes, withOthers, home: HOME.href });
    if (!missing) return "interrupted";
    const due = missing.filter((address) => !outcomes.has(address));
    if (!due.length) return [...outcomes.values()].includes("failed") ? "interrupted" : null;
    let failures = 0;
    for (const address of due) {
      const outcome = (await askWorker("keep", { address, release })) ?? "failed";
      outcomes.set(address, outcome);
      failures = outcome === "failed" ? failures + 1 : 0;
      if (outcome === "full") return "full";
      if (failures === MOST_FAILURES_IN_A_ROW) return "interrupted";
      report("working");
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
