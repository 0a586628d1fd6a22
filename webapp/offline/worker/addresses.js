/** What an address is to the worker. The files of this folder are served as one script. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope);

/** These choose between pages at the top of the site. Only scripts read any other query. */
const PAGE_QUERIES = ["challenge", "game", "month"];

/** As `languages/prefixes.py` makes them. */
const LANGUAGE_PREFIX = /^(?!api\/)[a-z]{2,3}(-[a-z0-9]+)*(\/|$)/;
const SHEET = /\/sheet(\.[\w-]+)?\.json$/;

/** @param {string} address @returns {string | null} Null outside the site. */
function pathOf(address) {
  const { origin, pathname } = new URL(address, ROOT);
  if (origin !== ROOT.origin || !pathname.startsWith(ROOT.pathname)) return null;
  return pathname.slice(ROOT.pathname.length).replace(/(^|\/)(index\.html)?$/, "");
}

/** Its language's folder below the root, such as "de/", or "". @param {string} address */
function folderOf(address) {
  return pathOf(address)?.match(LANGUAGE_PREFIX)?.[0].replace(/\/?$/, "/") ?? "";
}

/** Its path below that folder. @param {string} address */
function pageOf(address) {
  return (pathOf(address) ?? "").replace(LANGUAGE_PREFIX, "");
}

/** The same page in the language of `other`. @type {(address: string, other: string) => string} */
function inLanguageOf(address, other) {
  const { pathname, search } = new URL(address, ROOT);
  const page = pathname.slice(ROOT.pathname.length).replace(LANGUAGE_PREFIX, "");
  return ROOT.href + folderOf(other) + page + search;
}

/** The one address under which a page or file is kept. @param {string} address */
function keyOf(address) {
  const path = pathOf(address) ?? "";
  const names = SHEET.test(path) ? ["lang"] : pageOf(address).includes("/") ? [] : PAGE_QUERIES;
  return withQueries(new URL(ROOT.href + path), address, names);
}

/** The address with only what the server needs, in order to make the page. @param {string} address */
function plainAddress(address) {
  const { origin, pathname } = new URL(address, ROOT);
  const names = [...new URL(keyOf(address)).searchParams.keys(), "problem"];
  return withQueries(new URL(origin + pathname), address, names);
}

/** @type {(bare: URL, source: string, names: string[]) => string} */
function withQueries(bare, source, names) {
  const { searchParams } = new URL(source, ROOT);
  for (const name of names) {
    const value = searchParams.get(name);
    if (value) bare.searchParams.set(name, value);
  }
  return bare.href;
}

/** The release whose static file this is, if it is one. @param {string} address */
function releaseIn(address) {
  return pathOf(address)?.match(/^release\/(\w+)\//)?.[1];
}

/** The puzzle that `puzzle/ID` opens. @param {string} address */
function puzzleIn(address) {
  return pageOf(address).match(/^puzzle\/(\w+)$/)?.[1];
}

/** @param {string} address @returns {"first" | "later" | null} Which page of a practice list. */
function listPageIn(address) {
  const match = pathOf(address)?.match(/^api\/v1\/practice\/[^/]+(\/[^/]+)?\.json$/);
  return match ? (match[1] ? "later" : "first") : null;
}
