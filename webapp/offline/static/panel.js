/** The progress page's account of what works without a connection, and its offer to install. */

import { today } from "../../static/js/dates.js";
import { find, findAll, onAction } from "../../static/js/dom.js";
import { LANGUAGE, phrase } from "../../static/js/phrases.js";
import { isTouched } from "../../static/js/progress-format.js";
import { readProgress } from "../../static/js/progress.js";
import { askWorker, keptPages } from "./kept.js";
import { askToPersist, isInstalled, isPersistent, isWebKit } from "./persistence.js";
import { followStock, stockUpWith } from "./stock.js";
import { knownStock } from "./wishes.js";

/** @import { Tone } from "../../static/js/contract.js" */
/** @import { State } from "./stock.js" */

/** @type {Record<State, [string, Tone]>} */
const MESSAGES = {
  working: [phrase("Downloading puzzles. This goes on while you play."), "plain"],
  complete: [phrase("This device is ready to play without a connection."), "good"],
  sparing: [phrase("To save your data, only part of the site has been downloaded."), "plain"],
  interrupted: [phrase("The server is out of reach. Downloading goes on when it is back."), "warn"],
  full: [phrase("This device has no room for more puzzles."), "warn"],
  elsewhere: [
    phrase(
      "This device keeps the site in another language. To keep this one instead, choose it in the menu.",
    ),
    "plain",
  ],
  unsupported: [
    isSecureContext
      ? phrase("This browser is not keeping the site. A private window may be the cause.")
      : phrase("Browsers keep a site only if its address begins with https."),
    "plain",
  ],
};
const RECOUNT_MS = 3000;

const panel = find(document, "#offline");
/** Not a `Status`, which would float over the page whenever this panel is out of view. */
const status = find(panel, ".status");
const stockButton = onAction(panel, "stock-up", () => stockUpWith("everything"));
const persistButton = onAction(panel, "persist", async () => {
  showPersistence(await askToPersist(), true);
});
const installButton = onAction(panel, "install", () => {
  installButton.hidden = true;
  installOffer?.prompt();
});
/** @type {{ prompt: () => void } | null} */
let installOffer = null;
let countedAt = -Infinity;

addEventListener("beforeinstallprompt", (offer) => {
  installOffer = Object(offer);
  installButton.hidden = false;
});
find(panel, "#safari").hidden = !isWebKit() || isInstalled();
find(panel, "#from-safari").hidden = !isWebKit() || !isInstalled();
if (navigator.storage) isPersistent().then((isGranted) => showPersistence(isGranted, false));

followStock((state) => {
  const [text, tone] = MESSAGES[state];
  // A screen reader would say the same words again.
  if (status.textContent !== text) status.textContent = text;
  status.dataset.tone = tone;
  stockButton.hidden = state !== "sparing";
  if (state === "unsupported" || state === "elsewhere") return;
  if (state === "working" && performance.now() - countedAt < RECOUNT_MS) return;
  countedAt = performance.now();
  showCounts();
});
stockUpWith("practice");

/** @type {(isGranted: boolean, wasAsked: boolean) => void} */
function showPersistence(isGranted, wasAsked) {
  const line = find(panel, "#persistence");
  const refusal = wasAsked
    ? phrase("The browser declined. It may agree once the site is installed.")
    : phrase("If space runs short, the browser may clear your progress and these puzzles.");
  line.textContent = isGranted
    ? phrase("The browser will not clear your progress to make space.")
    : refusal;
  line.hidden = false;
  persistButton.hidden = isGranted;
}

async function showCounts() {
  const stock = knownStock();
  if (!stock) return;
  const [pages, { puzzles }] = [await keptPages(), readProgress()];
  const unplayed = pages.filter(
    ({ puzzle: id, date }) => id && !date && !(puzzles[id] && isTouched(puzzles[id])),
  );
  const dailies = pages.filter(({ puzzle, date }) => puzzle && date);
  const past = dailies.flatMap(({ date }) => (date && date < today() ? date : []));
  /** @type {Record<string, string | number | null>} */
  const counts = {
    today: new Set(dailies.flatMap(({ puzzle, date }) => (date === today() ? puzzle : []))).size,
    dates: new Set(past).size,
    lessons: await shareKept(stock.lessons),
    extras: await shareKept(stock.extras),
  };
  for (const name of stock.games)
    counts[`practice ${name}`] = unplayed.filter(({ game }) => game === name).length;
  for (const row of findAll(panel, "[data-kept]")) {
    const count = counts[row.dataset.kept ?? ""];
    row.hidden = count === null;
    find(row, "td").textContent = count?.toLocaleString(LANGUAGE) ?? "";
  }
  find(panel, "table").hidden = false;
}

/** @param {string[]} addresses */
async function shareKept(addresses) {
  if (!addresses.length) return null;
  const count = ((await askWorker("has", addresses)) ?? []).filter(Boolean).length;
  return phrase("{count} of {total}", { count, total: addresses.length });
}
