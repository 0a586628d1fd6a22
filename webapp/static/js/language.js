/** The visitor's choice of language. `before-paint.js` and the server read the cookie. */

import { IS_FROZEN, ROOT } from "./site.js";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const { chosen, languages = "{}", path } = document.documentElement.dataset;

// Safari keeps a script's cookie for only a week.
if (chosen) keep(chosen);

/** This page's, with its query. @param {string} tag */
export function addressIn(tag, folder = JSON.parse(languages)[tag]) {
  return ROOT.href + folder + path + location.search;
}

/** Go on in that language, now and on later visits. @param {string} tag */
export function choose(tag) {
  // Where cookies are refused, a server would lead away from the address without a prefix.
  const needsPrefix = !keep(tag) && !IS_FROZEN;
  const folder = needsPrefix ? `${tag === "en-GB" ? "en" : tag.toLowerCase()}/` : undefined;
  const address = addressIn(tag, folder);
  if (address === location.href.split("#")[0]) location.reload();
  else location.replace(address + location.hash);
}

/** @param {string} tag @returns {boolean} Whether the browser took it. */
function keep(tag) {
  const cookie = `trikuan_language=${tag}`;
  document.cookie = `${cookie}; path=${ROOT.pathname}; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
  return document.cookie.includes(cookie);
}
