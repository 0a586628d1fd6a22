/**
 * The copies on this device. Each release has a cache of its own, and a page enters it only after
 * every file that the page needs. So a page that can be found is whole, and of one release.
 */

/**
 * @typedef {object} Declaration What a page says of itself: see `declaration.py`.
 * @property {string} root
 * @property {string} release
 * @property {string | null} sheet
 * @property {string | null} puzzle
 * @property {string | null} game
 * @property {string | null} date
 * @property {string[]} related
 */
/** @typedef {Declaration & { address: string, at: number, unversioned: string[] }} Label */
/** @typedef {"kept" | "refused" | "failed" | "full"} Outcome Only after "failed" is a retry worth while. */

/** Sites that share a host share its caches, so each has names of its own. */
const CACHE_PREFIX = `trikuan ${ROOT.pathname} `;
/** In place of a release, for the practice lists, which pages of every release read. */
const LISTS = "lists";
const LABEL = "Kept-Page";
const DECLARATION = /<script type="application\/json" id="keep">(.*?)<\/script>/s;
const NEEDING_TAG = /<(?:script|img|link rel="(?:stylesheet|modulepreload|preload|icon)") [^>]*>/g;
/** These describe the reply as it travelled, and not the copy. */
const TRAVEL_HEADERS = ["Content-Encoding", "Content-Length", "Transfer-Encoding", "Vary"];

// Reading a cache is slow, so the worker remembers these until it is stopped.
/** @type {Promise<Label[]> | null} */
let knownLabels = null;
/** Static files that are known to be kept. @type {Set<string>} */
const knownFiles = new Set();

/** The newest first. */
async function keptReleases() {
  const own = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const releases = own.map((name) => name.slice(CACHE_PREFIX.length));
  return releases.filter((release) => release !== LISTS).reverse();
}

/** @param {string} release */
function openCache(release) {
  return caches.open(CACHE_PREFIX + release);
}

/** @type {(address: string, releases: string[]) => Promise<Response | undefined>} */
async function findCopy(address, releases) {
  for (const release of releases) {
    const options = { cacheName: CACHE_PREFIX + release, ignoreVary: true };
    const copy = await caches.match(keyOf(address), options);
    if (copy) return copy;
  }
  return undefined;
}

/** A daily puzzle's page also stands for `puzzle/ID`. @param {string} address */
async function findPage(address) {
  const [releases, id] = [await keptReleases(), puzzleIn(address)];
  const copy = await findCopy(address, releases);
  if (copy || !id) return copy;
  const same = (await labelsLike(address)).find(({ puzzle }) => puzzle === id);
  return same && findCopy(same.address, releases);
}

/** @type {(copy: Response) => Label | null} */
function labelOf(copy) {
  return JSON.parse(decodeURI(copy.headers.get(LABEL) ?? "null"));
}

/** Of every page, the longest kept first. */
function allLabels() {
  return (knownLabels ??= readLabels());
}

/** Of the pages in that address's language. @param {string} other */
async function labelsLike(other) {
  return (await allLabels()).filter(({ address }) => folderOf(address) === folderOf(other));
}

async function readLabels() {
  const labels = [];
  for (const release of await keptReleases()) {
    const copies = await (await openCache(release)).matchAll();
    labels.push(...copies.flatMap((copy) => labelOf(copy) ?? []));
  }
  return labels.sort((one, other) => one.at - other.at);
}

/** Null for a page that is not this site's, or not for keeping. @type {(html: string) => Declaration | null} */
function declarationIn(html) {
  const declaration = JSON.parse(html.match(DECLARATION)?.[1] ?? "null");
  return declaration && pathOf(declaration.root) === "" ? declaration : null;
}

/** @type {(html: string, declaration: Declaration) => string[]} */
function needsOf(html, { sheet }) {
  const tags = html.match(NEEDING_TAG)?.join("") ?? "";
  const named = [...tags.matchAll(/ (href|src|data-later)="([^"]+)"/g)].flatMap(
    ([, name, value]) =>
      name === "data-later"
        ? value.split(" ")
        : value.replaceAll("&amp;", "&").replaceAll("&#39;", "'"),
  );
  return [...new Set([...named, ...(sheet ? [sheet] : [])])].filter((need) => pathOf(need));
}

/**
 * @param {string} address
 * @param {Response} reply
 * @returns {Promise<Outcome>}
 */
async function keepPage(address, reply) {
  const html = await reply.text();
  const declaration = reply.status === 200 && declarationIn(html);
  if (!declaration) return "refused";
  const needs = needsOf(html, declaration);
  const unversioned = needs.filter((need) => !releaseIn(need)).map(keyOf);
  const label = { ...declaration, address: plainAddress(address), at: Date.now(), unversioned };
  const copy = copyOf(reply, html.replace("<html ", "<html data-offline "));
  copy.headers.set(LABEL, encodeURI(JSON.stringify(label)));

  // Tidying would take the files for unneeded, until the page has followed them.
  return navigator.locks.request(CACHE_PREFIX, { mode: "shared" }, async () => {
    const cache = await openCache(declaration.release);
    // Static files go only with their whole cache, so one of them speaks for all.
    if (!(await cache.match(keyOf(needs.find(releaseIn) ?? address)))) knownFiles.clear();
    for (const need of needs.filter((each) => !knownFiles.has(each))) {
      const outcome = await keepFile(need, cache);
      if (outcome !== "kept") return outcome;
      if (releaseIn(need)) knownFiles.add(need);
    }
    await cache.put(keyOf(address), copy);
    await dropPage(address, declaration.release);
    return "kept";
  });
}

/** @type {(address: string, cache: Cache) => Promise<Outcome>} */
async function keepFile(address, cache) {
  if (await cache.match(keyOf(address))) return "kept";
  const reply = await fetchWhole(address, releaseIn(address) ? "default" : "no-cache");
  if (!reply) return "failed";
  if (!isKeepableFile(reply)) return "refused";
  await putFile(address, reply, cache);
  return "kept";
}

/** @type {(address: string, reply: Response, cache: Cache) => Promise<void>} */
async function putFile(address, reply, cache) {
  await cache.put(keyOf(address), copyOf(reply, await reply.arrayBuffer()));
}

/** @type {(reply: Response, body: BodyInit) => Response} */
function copyOf(reply, body) {
  const headers = new Headers(reply.headers);
  for (const name of TRAVEL_HEADERS) headers.delete(name);
  return new Response(body, { headers });
}

/** @param {string} address @param {string} [spared] A release. */
async function dropPage(address, spared) {
  for (const release of await keptReleases())
    if (release !== spared) await (await openCache(release)).delete(keyOf(address));
  knownLabels = null;
}
