/** A key that is held down presses a control once. Its repeats would play moves unseen. */

const PRESSING = ["Enter", " ", "Delete", "Backspace"];

addEventListener(
  "keydown",
  (event) => {
    const { repeat, key, target } = event;
    if (!repeat || !PRESSING.includes(key) || !(target instanceof Element)) return;
    if (!target.matches("button, a, summary, [role=grid]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
