/** Midnight: the time left until the visitor's next puzzles, and the moment that they come. */

import { nextMidnight, today } from "./dates.js";
import { findAll } from "./dom.js";

/**
 * Call `listener` whenever the visitor's date changes, also by travel or while the device sleeps.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, 1000);
}

/** Has `before-paint.js` decide again what the visitor's date shows. */
export function showVisitorsDate() {
  dispatchEvent(new Event("newday"));
}

export function startCountdown() {
  setInterval(tick, 1000);
  tick();
}

function tick() {
  const seconds = Math.ceil((nextMidnight() - Date.now()) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const time = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  for (const clock of findAll(document, ".countdown")) clock.textContent = time;
}
