/** The status line that the `status` macro draws: messages, and retries of failed requests. */

import { announce } from "./announcer.js";
import { ApiError } from "./api.js";
import { find, icon, onAction, withMovesWhole } from "./dom.js";
import { Floater } from "./on-screen.js";
import { phrase } from "./phrases.js";

/** @import { Tone } from "./contract.js" */

const ICONS = {
  plain: "flag",
  good: "tick",
  bad: "cross",
  warn: "alert",
  hint: "bulb",
  busy: "wait",
};
const PATIENCE_MS = 6000;
/** For work that a solver may take its time over. */
export const SOLVER_PATIENCE_MS = 15_000;
const SLOW = phrase("No answer has come yet. Nothing is lost: wait a little longer, or retry.");
const RETRY = Symbol("retry");

export class Status {
  #element;
  #text;
  #opening;
  #retryButton;
  #floater;
  /** Requests under way, each with why it wants a retry, or "". @type {Map<AbortController, string>} */
  #requests = new Map();
  /** @type {WeakMap<AbortController, string>} */
  #names = new WeakMap();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#text = find(element, ".status-text");
    this.#opening = element.dataset.opening ?? this.#text.textContent ?? "";
    this.#retryButton = onAction(element, "retry", () => this.retry());
    this.#floater = new Floater(element, () => this.isWaiting || element.dataset.tone === "busy");
    addEventListener("online", () => this.retry());
  }

  /**
   * Show and announce a message. "" brings back the one that the page came with.
   * @param {string} text
   * @param {Tone} [tone]
   */
  say(text, tone = "plain") {
    this.show(text, tone);
    if (!this.#element.matches("[role=alert]")) announce(text);
  }

  /**
   * @param {string} text
   * @param {Tone} [tone]
   */
  show(text, tone = "plain") {
    if (!text && this.isWaiting) [text, tone] = [this.#failure, "warn"];
    this.#floater.land();
    this.#text.replaceChildren(...withMovesWhole(text || this.#opening));
    this.#element.dataset.tone = tone;
    this.#retryButton.hidden = !this.isWaiting;
    find(this.#element, ".icon", SVGElement).replaceWith(icon(ICONS[tone]));
    this.#fit(Boolean(text));
    if (text) this.#floater.floatIfOutOfView();
  }

  /**
   * The board must not move between a player's two taps. So a box that grows does not shrink again,
   * and one of a fixed size is marked when its message overflows.
   * @param {boolean} isMessage
   */
  #fit(isMessage) {
    const box = this.#element;
    box.classList.remove("overflowing");
    const { height } = box.getBoundingClientRect();
    if (isMessage) box.style.setProperty("--tallest", `${height}px`);
    box.classList.toggle("overflowing", this.#text.offsetHeight > height);
  }

  /** Replace the message that the page came with. It is no news, so it never floats. @param {string} text */
  reopenWith(text) {
    this.#opening = text;
    this.show("");
  }

  /** Take down a message that something is under way. */
  settle() {
    if (this.#element.dataset.tone === "busy") this.show("");
  }

  /**
   * Run a request. After a failure that may pass, say so and wait for Retry or for the connection.
   * A slow request is offered a retry too, and goes on meanwhile.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} send
   * @param {{ busy?: string, patience?: number, name?: string }} [options] What to show while it is
   *   under way, after how many milliseconds it is slow, and what `abandon` knows it by.
   * @returns {Promise<T | null>} Null if it was refused, which is then shown, or abandoned.
   */
  async persist(send, { busy = "", patience = PATIENCE_MS, name = "" } = {}) {
    for (;;) {
      const request = new AbortController();
      this.#names.set(request, name);
      if (busy) this.show(busy, "busy");
      const answer = await this.#tryOnce(request, send, patience);
      if (busy && !request.signal.aborted) this.settle();
      if (request.signal.reason !== RETRY) return answer;
    }
  }

  /** Whether a request waits for a retry. */
  get isWaiting() {
    return this.#failure !== "";
  }

  retry() {
    for (const [request, failure] of this.#requests) if (failure) this.#end(request, RETRY);
  }

  /**
   * Give up requests, so that no late answer or error is shown against what came after.
   * @param {string[]} [names] Without them, every request.
   */
  abandon(names) {
    const unwanted = [...this.#requests.keys()].filter(
      (request) => names?.includes(this.#names.get(request) ?? "") ?? true,
    );
    for (const request of unwanted) this.#end(request, "abandoned");
    if (unwanted.length) this.settle();
  }

  get #failure() {
    return [...this.#requests.values()].find(Boolean) ?? "";
  }

  /**
   * @template T
   * @param {AbortController} request
   * @param {(signal: AbortSignal) => Promise<T>} send
   * @param {number} patience
   */
  async #tryOnce(request, send, patience) {
    const { signal } = request;
    /** @type {Promise<null>} */
    const ended = new Promise((resolve) => signal.addEventListener("abort", () => resolve(null)));
    const timer = setTimeout(() => this.#offerRetry(request, SLOW), patience);
    this.#requests.set(request, "");
    try {
      return await Promise.race([ended, send(signal)]).finally(() => clearTimeout(timer));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (signal.aborted) return null;
      if (error.passing) {
        this.#offerRetry(request, error.message);
        return await ended;
      }
      this.#end(request);
      this.say(error.message, "bad");
      return null;
    } finally {
      this.#end(request);
    }
  }

  /** @type {(request: AbortController, failure: string) => void} */
  #offerRetry(request, failure) {
    this.#requests.set(request, failure);
    this.say(failure, "warn");
  }

  /** @type {(request: AbortController, reasonToAbort?: unknown) => void} */
  #end(request, reasonToAbort) {
    const wasWaiting = Boolean(this.#requests.get(request));
    this.#requests.delete(request);
    if (reasonToAbort) request.abort(reasonToAbort);
    if (!wasWaiting) return;
    if (document.activeElement === this.#retryButton) this.#element.focus({ preventScroll: true });
    this.show("");
  }
}
