/** The time left until the visitor's next puzzles. */

import { nextMidnight, today } from "./dates.js";

/**
 * @param {HTMLElement} clock
 * @param {() => void} onNewDay
 */
export function startCountdown(clock, onNewDay) {
  const day = today();
  const timer = setInterval(tick, 1000);
  tick();

  function tick() {
    if (today() !== day) {
      clearInterval(timer);
      clock.textContent = "00:00:00";
      onNewDay();
      return;
    }
    const seconds = Math.ceil((nextMidnight() - Date.now()) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    clock.textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }
}
