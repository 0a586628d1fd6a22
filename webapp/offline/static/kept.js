/** What the service worker keeps on this device. */

import { HOME, ROOT } from "../../static/js/site.js";

export const RELEASE = import.meta.url.match(/.*\/release\/(\w+)\//)?.[1];

/** Longer than anything that the worker waits for. */
const PATIENCE_MS = 90_000;

/** This site's own: one further up the same host may have a worker too. */
export async function activeWorker() {
  const registration = await navigator.serviceWorker?.getRegistration(ROOT).catch(() => null);
  return registration?.scope === ROOT.href ? registration.active : null;
}

/**
 * @param {"has" | "isConnected" | "keep" | "list" | "missing" | "opens" | "tidy"} question
 * @param {unknown} [details] See `worker/messages.js`.
 * @returns {Promise<any>} Null if there is no worker, or it failed.
 */
export async function askWorker(question, details) {
  const worker = await activeWorker();
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      port1.close();
      resolve(data);
    };
    worker.postMessage({ question, details, release: RELEASE }, [port2]);
  });
}

/** In this page's language. @returns {Promise<{ puzzle: string | null, game: string | null, date: string | null }[]>} */
export async function keptPages() {
  return (await askWorker("list", HOME.href)) ?? [];
}

export async function keptPuzzles() {
  return new Set((await keptPages()).map(({ puzzle }) => puzzle));
}

/**
 * With a connection, all of them. Without one, those that are on the device.
 * @template {{ id: string }} T
 * @param {T[]} listed
 * @returns {Promise<T[]>}
 */
export async function playableNow(listed) {
  const isOffline = (await askWorker("isConnected")) === false;
  document.documentElement.toggleAttribute("data-offline", isOffline);
  if (!isOffline) return listed;
  const kept = await keptPuzzles();
  return listed.filter(({ id }) => kept.has(id));
}
