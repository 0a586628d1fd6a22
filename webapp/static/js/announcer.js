/** Speech for screen readers. */

import { find, html } from "./dom.js";

const LINES_KEPT = 6;

/**
 * Each message is a new line of a log, so that none cuts another short and a repeat is read again.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  // An open dialog silences the page behind it, so it has a log of its own.
  const log = document.querySelector("dialog[open] .announcer") ?? find(document, "#announcer");
  log.append(html("p", {}, text));
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
