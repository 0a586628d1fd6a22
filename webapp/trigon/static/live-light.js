/** Shows after each move whether a finish is known. It has a corner of the board to itself. */

import { announce } from "../../static/js/announcer.js";
import { ApiError } from "../../static/js/api.js";
import { find, html, icon } from "../../static/js/dom.js";
import { phrase, phraseIn } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS } from "../../static/js/status.js";
import { load, store, watch } from "../../static/js/storage.js";

/** @import { Coach } from "./coach.js" */
/** @import { PlayArea } from "./play-area.js" */

const KEY = "trigon.live-light";

const LIGHTS = {
  yes: {
    tone: "good",
    symbol: "tick",
    label: phraseIn("the live light", "On track"),
    meaning: phrase("This can be finished."),
  },
  no: {
    tone: "bad",
    symbol: "cross",
    label: phraseIn("the live light", "Dead end"),
    meaning: phrase("This cannot be finished. Hint shows what to lift."),
  },
  unknown: {
    tone: "warn",
    symbol: "help",
    label: phraseIn("the live light", "In doubt"),
    meaning: phrase("No finish was found, though there may be one."),
  },
  looking: {
    tone: "busy",
    symbol: "wait",
    label: phraseIn("the live light", "Looking"),
    meaning: phrase("Looking for a way to finish…"),
  },
  fault: {
    tone: "plain",
    symbol: "pause",
    label: phraseIn("the live light", "Paused"),
    meaning: phrase("The light waits until the fault is mended."),
  },
  failed: {
    tone: "plain",
    symbol: "alert",
    label: phraseIn("the live light", "No reply"),
    meaning: phrase("No answer came. The next move asks again."),
  },
};

/** @typedef {keyof typeof LIGHTS} Light */

export class LiveLight {
  #playArea;
  #coach;
  #switch;
  #meaning;
  #lamp = html("div", { class: "live-light", "aria-hidden": "true", hidden: true });
  #isAsking = false;
  /** What a screen reader was last told. @type {Light | null} */
  #announced = null;

  /** @param {HTMLElement} page @param {PlayArea} playArea @param {Coach} coach */
  constructor(page, playArea, coach) {
    this.#playArea = playArea;
    this.#coach = coach;
    this.#switch = find(page, "#live-light", HTMLInputElement);
    this.#meaning = find(page, "#live-light-meaning");
    playArea.board.element.append(this.#lamp);
    this.#switch.checked = load(KEY) === true;
    this.#switch.addEventListener("change", () => {
      store(KEY, this.#switch.checked);
      this.update();
    });
    watch(KEY, () => {
      this.#switch.checked = load(KEY) === true;
      this.update();
    });
    addEventListener("online", () => this.update());
  }

  /** Moves that are made during a request wait for it, and then only the latest is asked about. */
  async update() {
    const light = this.#known();
    this.#show(light);
    if (light !== "looking" || this.#isAsking) return;
    const { laid } = this.#playArea.state;
    this.#isAsking = true;
    await this.#coach.consult(AbortSignal.timeout(SOLVER_PATIENCE_MS)).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
    this.#isAsking = false;
    const hasFailed = laid === this.#playArea.state.laid && this.#known() === "looking";
    if (hasFailed) this.#show("failed");
    else this.update();
  }

  /** @returns {Light | null} Null while it is switched off. */
  #known() {
    const coach = this.#coach;
    if (!this.#switch.checked) return null;
    if (this.#playArea.faults.length) return "fault";
    if (coach.plan || !this.#playArea.state.inHand.length) return "yes";
    if (coach.isDeadEnd) return "no";
    return coach.setback ? "unknown" : "looking";
  }

  /** @param {Light | null} light */
  #show(light) {
    this.#lamp.hidden = !light;
    this.#meaning.textContent = light && LIGHTS[light].meaning;
    if (!light) {
      this.#announced = null;
      return;
    }
    const { tone, symbol, label, meaning } = LIGHTS[light];
    this.#lamp.dataset.tone = tone;
    this.#lamp.replaceChildren(icon(symbol), html("span", {}, label));
    if (light === "looking" || light === "fault" || light === this.#announced) return;
    this.#announced = light;
    announce(meaning);
  }
}
