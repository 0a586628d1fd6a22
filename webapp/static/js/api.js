/** Requests to the site's own server. */

import { asSentence, LANGUAGE, phrase } from "./phrases.js";
import { HOME, IS_FROZEN, ROOT } from "./site.js";

const API = new URL("api/v1/", ROOT);
const API_LANGUAGE = "en-GB";
const OUT_OF_REACH = phrase("The server is out of reach. Nothing is lost: check your connection.");

export class ApiError extends Error {
  /**
   * @param {string} message A sentence for the player.
   * @param {number} status 0 if no reply came.
   * @param {string} [cause] The server's word for what went wrong, such as "no_board".
   */
  constructor(message, status, cause) {
    super(message, { cause });
    this.status = status;
  }

  /** Whether the same request may well succeed later. */
  get passing() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/**
 * GET, or POST if there is a body. Text and bytes go as they are, anything else as JSON.
 * @param {string} path Below /api/v1/, such as "puzzles/ID/hint".
 * @param {AbortSignal} signal From `Status.persist`.
 * @param {object | string} [body]
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export function request(path, signal, body) {
  return fetched(addressOf(path), { ...posting(body), signal }, (reply) => reply.json());
}

/**
 * As `request`, for a route that answers with a picture.
 * @type {(path: string, signal: AbortSignal, body: ArrayBuffer) => Promise<ArrayBuffer>}
 */
export function requestBytes(path, signal, body) {
  return fetched(addressOf(path), { ...posting(body), signal }, (reply) => reply.arrayBuffer());
}

/**
 * A page, picture or download.
 * @param {string | URL} address
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 * @throws {ApiError}
 */
export function requestFile(address, signal) {
  const headers = { Accept: "application/json, */*;q=0.5" };
  return fetched(address, { headers, signal }, (reply) => reply.blob());
}

/** @param {string} path */
function addressOf(path) {
  const address = new URL(path, API);
  if (LANGUAGE === API_LANGUAGE && HOME.href === ROOT.href) return address;
  // A file host ignores the query: see `freezing/addresses.py`.
  if (IS_FROZEN) return new URL(path.replace("/sheet.json", `/sheet.${LANGUAGE}.json`), API);
  address.searchParams.set("lang", LANGUAGE);
  return address;
}

/**
 * @template T
 * @param {string | URL} address
 * @param {RequestInit} options
 * @param {(reply: Response) => Promise<T>} read
 */
async function fetched(address, options, read) {
  let refusal;
  try {
    const reply = await fetch(address, options);
    if (reply.ok) return await read(reply);
    const { message, cause } = await reply.json();
    refusal = new ApiError(asSentence(message), reply.status, cause);
  } catch {
    // Also a reply that is not ours, as from a proxy or a hotel's login page.
    throw new ApiError(OUT_OF_REACH, 0);
  }
  throw refusal;
}

/**
 * @param {object | string | undefined} body
 * @returns {RequestInit}
 */
function posting(body) {
  if (body === undefined) return {};
  if (typeof body === "string" || body instanceof ArrayBuffer) return { method: "POST", body };
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body) };
}
