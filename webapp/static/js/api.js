/** Requests to the site's own API. */

const API = new URL("../../api/v1/", import.meta.url);
const PATIENCE_MS = 90_000;
const OUT_OF_REACH = "The server is out of reach. Nothing is lost: check your connection.";

export class ApiError extends Error {
  /**
   * @param {string} message A sentence for the player.
   * @param {number} status 0 if no reply came.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well succeed later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * GET, or POST if there is a body. Text and files go as they are, anything else as JSON.
 * @param {string} path Below /api/v1/, such as "puzzles/ID/hint".
 * @param {object | string} [body]
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function request(path, body) {
  let response;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(new URL(path, API), { ...posting(body), signal });
  } catch {
    throw new ApiError(OUT_OF_REACH, 0);
  }
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  if (typeof reply?.message !== "string") throw new ApiError(OUT_OF_REACH, 0);
  throw new ApiError(asSentence(reply.message), response.status);
}

/**
 * The server's messages are written to follow "error: ".
 * @param {string} text
 */
export function asSentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * @param {object | string | undefined} body
 * @returns {RequestInit}
 */
function posting(body) {
  if (body === undefined) return {};
  if (typeof body === "string" || body instanceof Blob) return { method: "POST", body };
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body) };
}
