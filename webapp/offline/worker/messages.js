/** What a page may ask of the worker, through `askWorker` in `static/kept.js`. */

/** @typedef {{ address: string, maxAge?: number }} Wish `maxAge` is in milliseconds. */

/** Two tabs that fill the stock at once would otherwise each fetch every page. */
const JUST_KEPT_MS = 600_000;

/** @type {Record<string, (details: any) => Promise<unknown>>} */
const ANSWERS = {
  isConnected: async () => !hasJustFailed() && isServerThere(),

  /** @param {string} [home] Only the pages in its language. */
  list: (home) => (home ? labelsLike(home) : allLabels()),

  /** For each address, whether it is kept. @param {string[]} addresses */
  async has(addresses) {
    const keys = new Set((await allLabels()).map(({ address }) => keyOf(address)));
    return addresses.map((address) => keys.has(keyOf(address)));
  },

  /** The same, with `puzzle/ID` for a daily puzzle too, and slower. @param {string[]} addresses */
  opens: (addresses) => Promise.all(addresses.map(async (each) => Boolean(await findPage(each)))),

  /**
   * What to fetch: the wishes, then pages of other releases and languages, and those that belong
   * with a kept one. `home` is the front page in the language to be kept.
   * @param {{ release: string, wishes: Wish[], withOthers: boolean, home?: string }} details
   */
  async missing({ release, wishes, withOthers, home }) {
    const labels = await allLabels();
    const current = labels.filter((label) => label.release === release);
    const keptAt = new Map(current.map(({ address, at }) => [keyOf(address), at]));
    const others = withOthers
      ? labels.flatMap(({ address, related }) => [address, ...related])
      : [];
    /** @type {Wish[]} */
    const all = [
      ...wishes,
      ...others.map((each) => ({ address: inLanguageOf(each, home ?? each) })),
    ];
    const due = all.filter(({ address, maxAge = Infinity }) => {
      const at = keptAt.get(keyOf(address));
      return at === undefined || Math.abs(Date.now() - at) > maxAge;
    });
    return [...new Map(due.map(({ address }) => [keyOf(address), address])).values()];
  },

  /** @type {(details: { address: string, release: string }) => Promise<Outcome>} */
  async keep({ address, release }) {
    const copy = await findCopy(address, [release]);
    if (copy && Math.abs(Date.now() - (labelOf(copy)?.at ?? 0)) < JUST_KEPT_MS) return "kept";
    const reply = await fetchWhole(plainAddress(address), "no-cache");
    if (!reply) return "failed";
    if (reply.status === 404) await dropPage(address);
    return keepPage(address, reply).catch((error) =>
      error.name === "QuotaExceededError" ? "full" : "failed",
    );
  },

  tidy,
};

worker.addEventListener("message", (event) => {
  const { question, details, release } = event.data;
  if (event.source instanceof Client) openReleases.set(event.source.id, release);
  // A page of another release may ask something else.
  const answer = Promise.resolve(ANSWERS[question]?.(details)).catch(() => null);
  event.waitUntil(answer.then((value) => event.ports[0].postMessage(value ?? null)));
});
