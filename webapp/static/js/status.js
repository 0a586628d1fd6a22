/** The status line that the `status` macro draws: messages, and retries of failed requests. */

import { announce } from "./announcer.js";
import { ApiError } from "./api.js";
import { find, icon, onAction } from "./dom.js";

/** @import { Tone } from "./contract.js" */

const ICONS = {
  plain: "flag",
  good: "tick",
  bad: "cross",
  warn: "alert",
  hint: "bulb",
  busy: "wait",
};

export class Status {
  #element;
  #text;
  #opening;
  #retryButton;
  /** @type {((again: boolean) => void)[]} */
  #waiting = [];
  #failure = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#text = find(element, ".status-text");
    this.#opening = this.#text.textContent ?? "";
    this.#retryButton = onAction(element, "retry", () => this.#release(true));
    addEventListener("online", () => this.#release(true));
  }

  /**
   * Show and announce a message. "" brings back the one that the page came with.
   * @param {string} text
   * @param {Tone} [tone]
   */
  say(text, tone = "plain") {
    this.show(text, tone);
    announce(text);
  }

  /**
   * @param {string} text
   * @param {Tone} [tone]
   */
  show(text, tone = "plain") {
    if (!text && this.#waiting.length) [text, tone] = [this.#failure, "warn"];
    this.#text.textContent = text || this.#opening;
    this.#element.dataset.tone = tone;
    find(this.#element, ".icon", SVGElement).replaceWith(icon(ICONS[tone]));
    this.#fit(Boolean(text));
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

  /** Take down a message that something is under way. */
  settle() {
    if (this.#element.dataset.tone === "busy") this.show("");
  }

  /**
   * Run a request. After a failure that may pass, say so and wait for Retry or for the connection.
   * @template T
   * @param {() => Promise<T>} send
   * @returns {Promise<T | null>} Null if it was refused, which is then shown, or abandoned.
   */
  async persist(send) {
    for (;;) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.say(error.message, error.passing ? "warn" : "bad");
        if (!error.passing || !(await this.#offerRetry(error.message))) return null;
      }
    }
  }

  /** Whether a request waits for a retry. */
  get isWaiting() {
    return this.#waiting.length > 0;
  }

  /** Give up the requests that wait for a retry. */
  abandon() {
    this.#release(false);
  }

  /**
   * @param {string} failure
   * @returns {Promise<boolean>}
   */
  #offerRetry(failure) {
    this.#failure = failure;
    this.#retryButton.hidden = false;
    this.#fit(true);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** @param {boolean} again */
  #release(again) {
    const waiting = this.#waiting.splice(0);
    if (!waiting.length) return;
    if (document.activeElement === this.#retryButton) this.#element.focus();
    this.#retryButton.hidden = true;
    this.show("");
    for (const resolve of waiting) resolve(again);
  }
}
