/** Making room: the limits on what is kept, and the end of an old release or language. */

/** Dates of the archive, with their puzzles. */
const MOST_DATES = 200;
/** Practice puzzles. However many games' stocks there are, the latest few others stay too. */
const MOST_PUZZLES = 140;
const LATEST_FEW = 20;

/**
 * @param {{ release: string, wishes: Wish[], home?: string }} details The server's release, pages
 *   that stay, and the front page in the language to be kept.
 */
function tidy({ release, wishes, home }) {
  return navigator.locks.request(CACHE_PREFIX, async () => {
    if (home) for (const { address } of replaced(await allLabels(), home)) await dropPage(address);
    for (const { address } of surplus(await allLabels(), wishes)) await dropPage(address);
    const labels = await allLabels();
    // A window that may be of an old release may yet ask for one of its scripts.
    const windows = await worker.clients.matchAll({ type: "window" });
    const areAllNew = windows.every(({ id }) => openReleases.get(id) === release);
    for (const kept of await keptReleases()) {
      const own = labels.filter((label) => label.release === kept);
      if (kept !== release && !own.length && areAllNew) await caches.delete(CACHE_PREFIX + kept);
      else await dropUnneeded(await openCache(kept), own);
    }
  });
}

/** Pages of other languages that are kept in this one too. @type {(labels: Label[], home: string) => Label[]} */
function replaced(labels, home) {
  const keys = new Set(labels.map(({ address }) => keyOf(address)));
  return labels.filter(
    ({ address }) =>
      folderOf(address) !== folderOf(home) && keys.has(keyOf(inLanguageOf(address, home))),
  );
}

/** @type {(labels: Label[], wishes: Wish[]) => Label[]} */
function surplus(labels, wishes) {
  const keys = new Set(wishes.map(({ address }) => keyOf(address)));
  const others = labels.filter(({ address }) => !keys.has(keyOf(address))).reverse();
  const dates = [...new Set(others.flatMap(({ date }) => date ?? []))].slice(0, MOST_DATES);
  const stocked = wishes.filter(({ address }) => puzzleIn(address)).length;
  const room = Math.max(LATEST_FEW, MOST_PUZZLES - stocked);
  return [
    ...others.filter(({ date }) => date && !dates.includes(date)),
    ...others.filter(({ date, puzzle }) => puzzle && !date).slice(room),
  ];
}

/** @type {(cache: Cache, labels: Label[]) => Promise<void>} */
async function dropUnneeded(cache, labels) {
  const needed = new Set(labels.flatMap((label) => [keyOf(label.address), ...label.unversioned]));
  for (const request of await cache.keys())
    if (!releaseIn(request.url) && !needed.has(request.url)) await cache.delete(request);
}
