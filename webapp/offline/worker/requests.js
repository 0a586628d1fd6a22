/** Answering the site's requests: from the server if it answers in time, and else from a copy. */

const UNAVAILABLE_PAGE = "offline";
/** For how long a page is still awaited after its copy was given, so as to renew the copy. */
const LATE_MS = 10_000;
const END_OF_LIST = JSON.stringify({ puzzles: [], next: null });

/** By window. It is forgotten when the browser stops an idle worker. @type {Map<string, string>} */
const openReleases = new Map();
/** The windows that show a copy. @type {Set<string>} */
const openCopies = new Set();

// Pages say what they need, so one worker suits every release, and a new one need not wait.
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || pathOf(request.url) === null) return;
  const answer = answererOf(request);
  // Broken storage must not take the site down with it.
  if (answer) event.respondWith(answer(event).catch(() => fetch(request)));
});

/** @type {(request: Request) => ((event: FetchEvent) => Promise<Response>) | null} */
function answererOf({ mode, url, destination, referrer }) {
  if (mode === "navigate") return answerPage;
  if (releaseIn(url)) return answerStaticFile;
  if (listPageIn(url)) return answerList;
  // A page that fetches its own address wants something newer than its copy.
  if (/^(front|archive)\//.test(pageOf(url)) && keyOf(url) !== keyOf(referrer))
    return answerLaterPage;
  const isSheet = SHEET.test(pathOf(url) ?? "");
  return isSheet || ["image", "style"].includes(destination) ? answerUnversionedFile : null;
}

/** @param {FetchEvent} event */
async function answerPage(event) {
  const { request } = event;
  const fetching = new AbortController();
  const arriving = fetchPage(event, fetching.signal);
  event.waitUntil(arriving);
  const copy = await findPage(request.url);
  const standIn = copy ?? (await findStandIn(request.url));
  const fresh = await (standIn ? unlessHanging(arriving, Boolean(copy)) : arriving);
  if (fresh && (isFinal(fresh.reply) || !copy)) {
    if (fresh.release) openReleases.set(event.resultingClientId, fresh.release);
    return fresh.reply;
  }
  noteServer(false);
  // A browser has only a few connections to a host, and a hanging request holds one.
  setTimeout(() => fetching.abort(), copy ? LATE_MS : 0);
  if (!standIn) return Response.error();
  openReleases.set(event.resultingClientId, labelOf(standIn)?.release ?? "");
  openCopies.add(event.resultingClientId);
  return standIn;
}

/** In the address's language, or else in one that the device keeps. @param {string} address */
async function findStandIn(address) {
  const own = await findPage(inLanguageOf(UNAVAILABLE_PAGE, address));
  if (own) return own;
  const other = (await allLabels()).find((label) => pageOf(label.address) === UNAVAILABLE_PAGE);
  return other && findPage(other.address);
}

/**
 * With no copy to give, wait for as long as the server is there: it may be making a worksheet.
 * @template T
 * @param {Promise<T>} arriving
 * @param {boolean} hasCopy
 * @returns {Promise<T | null>}
 */
async function unlessHanging(arriving, hasCopy) {
  let isOver = false;
  const givingUp = async () => {
    do await outOfPatience();
    while (!hasCopy && !isOver && (await isServerThere()));
    return null;
  };
  return Promise.race([arriving, givingUp()]).finally(() => (isOver = true));
}

/**
 * A page is kept even if it comes too late to be shown.
 * @param {FetchEvent} event
 * @param {AbortSignal} signal
 * @returns {Promise<{ reply: Response, release?: string } | null>}
 */
async function fetchPage(event, signal) {
  const { url } = event.request;
  try {
    // The browser's cache may hold a page whose release has gone, or wait on an earlier request.
    const reply = await fetch(event.request, { cache: "no-store", signal });
    const declaration = isPage(reply) ? declarationIn(await reply.clone().text()) : null;
    if (isFinal(reply)) noteServer(true);
    // Under another query, the server may have drawn a visitor's choice into the page.
    if (declaration && plainAddress(url) === url.split("#")[0])
      event.waitUntil(keepPage(url, reply.clone()).catch(() => null));
    return { reply, release: declaration?.release };
  } catch {
    return null;
  }
}

/** On a frozen site, `days.js` fetches the page for a later date or month. @param {FetchEvent} event */
async function answerLaterPage({ request }) {
  const copy = await findPage(request.url);
  if (!copy) return fetch(request);
  const reply = await unlessHanging(fetchWhole(request.url, "no-cache"), true);
  return reply?.ok ? reply : copy;
}

/** @param {FetchEvent} event */
async function answerStaticFile({ request }) {
  return (await findCopy(request.url, [releaseIn(request.url) ?? ""])) ?? fetch(request);
}

/** An answer sheet, or the operator's logo. A page gets only its own release's. @param {FetchEvent} event */
async function answerUnversionedFile(event) {
  const own = openReleases.get(event.clientId);
  for (const release of own ? [own] : await keptReleases()) {
    const copy = await findCopy(event.request.url, [release]);
    if (!copy) continue;
    // The server may have gone on to another release since the page was kept.
    return openCopies.has(event.clientId) ? copy : freshOr(copy, event, "no-cache", release);
  }
  return fetch(event.request);
}

/** The stock comes from a list's first page, so a later one may as well be empty. @param {FetchEvent} event */
async function answerList(event) {
  const { request } = event;
  const end = listPageIn(request.url) === "later" ? new Response(END_OF_LIST) : undefined;
  const copy = (await findCopy(request.url, [LISTS])) ?? end;
  if (copy) return freshOr(copy, event, "default", LISTS);
  const reply = await fetch(request);
  if (isKeepableFile(reply)) event.waitUntil(renew(request.url, reply.clone(), LISTS));
  return reply;
}

/** @type {(copy: Response, event: FetchEvent, cache: RequestCache, release: string) => Promise<Response>} */
async function freshOr(copy, event, cache, release) {
  const { url } = event.request;
  const arriving = fetchWhole(url, cache).then((reply) => {
    if (!reply || !isKeepableFile(reply)) return null;
    event.waitUntil(renew(url, reply.clone(), release));
    return reply;
  });
  event.waitUntil(arriving);
  return (await unlessHanging(arriving, true)) ?? copy;
}

/** A full disk is no reason to fail a request. @type {(address: string, reply: Response, release: string) => Promise<unknown>} */
function renew(address, reply, release) {
  return openCache(release)
    .then((cache) => putFile(address, reply, cache))
    .catch(() => null);
}
