/** The frame in which a game's lessons run. */

import { find, html, onAction, singly } from "./dom.js";
import { phrase, phraseIn } from "./phrases.js";
import { changeProgress, readProgress } from "./progress.js";
import { Status } from "./status.js";
import { setAddress } from "./visit.js";

/** @import { Lesson } from "./contract.js" */

export class Tutorial {
  #dialog = find(document, "#tutorial", HTMLDialogElement);
  #status = new Status(find(this.#dialog, ".status"));
  #next = onAction(
    this.#dialog,
    "next-lesson",
    singly(() => this.#teach(this.#step + 1)),
  );
  #game;
  #lessons;
  #closed;
  #step = 0;

  /**
   * @param {string} game
   * @param {Lesson[]} lessons
   * @param {() => void} closed
   */
  constructor(game, lessons, closed) {
    this.#game = game;
    this.#lessons = lessons;
    this.#closed = closed;
    onAction(this.#dialog, "skip-tutorial", () => this.#close());
    this.#dialog.addEventListener("cancel", () => this.#close());
  }

  get isDue() {
    return location.hash === "#tutorial" || !readProgress().tutorials.includes(this.#game);
  }

  open() {
    if (!this.#lessons.length) return;
    this.#dialog.showModal();
    this.#teach(0);
  }

  /** @param {number} step */
  #teach(step) {
    const lesson = this.#lessons[step];
    if (!lesson) {
      this.#close();
      return;
    }
    this.#step = step;
    const count = this.#lessons.length;
    const heading = find(this.#dialog, "h2");
    heading.textContent = lesson.title;
    heading.focus();
    find(this.#dialog, ".step-count").textContent = phrase("{step} of {steps}", {
      step: step + 1,
      steps: count,
    });
    find(this.#next, "span").textContent =
      step + 1 < count ? phraseIn("button", "Next") : phrase("Start the puzzle");
    this.#next.classList.remove("primary");
    this.#status.say(lesson.text);

    // A new stage each time, so that a lesson left in mid-animation has nowhere to speak.
    const stage = html("div", { class: "stage" });
    find(this.#dialog, ".stage").replaceWith(stage);
    lesson.start(stage, {
      say: (text, tone) => {
        if (stage.isConnected) this.#status.say(text || lesson.text, tone);
      },
      done: (text) => {
        if (!stage.isConnected) return;
        this.#status.say(text, "good");
        this.#next.classList.add("primary");
        this.#next.focus();
      },
    });
  }

  #close() {
    this.#dialog.close();
    find(this.#dialog, ".stage").replaceWith(html("div", { class: "stage" }));
    if (location.hash === "#tutorial") setAddress(location.pathname + location.search);
    changeProgress((progress) => ({
      ...progress,
      tutorials: [...new Set([...progress.tutorials, this.#game])],
    }));
    this.#closed();
  }
}
