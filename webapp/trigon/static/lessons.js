/** The first visit's tutorial. Its boards are in teaching.py, and the real rules judge them. */

import { copyOf, find } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { PlayArea } from "./play-area.js";
import { faultsToShow } from "./rules.js";

/** @import { Lesson } from "../../static/js/contract.js" */

/**
 * @param {string} name
 * @param {{title: string, text: string, praise: string, advice: Record<string, string>}} words
 *   `advice` takes the place of the usual message for a kind of fault.
 * @returns {Lesson}
 */
const lesson = (name, { title, text, praise, advice }) => ({
  title,
  text,
  start(stage, coach) {
    stage.append(copyOf(`#lesson-${name}`));
    const playArea = new PlayArea(find(stage, ".trigon"), faultsToShow, ([fault]) => {
      if (fault) return coach.say(advice[fault.kind] ?? fault.message, "warn");
      if (playArea.state.inHand.length) return coach.say("");
      playArea.state.lock();
      playArea.root.classList.add("solved");
      coach.done(praise);
    });
  },
});

export const LESSONS = [
  lesson("laying", {
    title: phrase("Lay a piece"),
    text: phrase(
      "Drag the piece onto the stars, or tap it and then the board. Turn it until it covers all four.",
    ),
    praise: phrase("That’s it. You can turn and flip a piece before or after you lay it."),
    advice: { not_covered: phrase("Some stars are still bare. Press Turn, or move the piece.") },
  }),
  lesson("touching", {
    title: phrase("One colour meets at points"),
    text: phrase(
      "Lay the red piece so that it touches the other red at a point, but never along a side.",
    ),
    praise: phrase("Good. A corner may meet a corner, or the middle of a side."),
    advice: {
      no_contact: phrase("The two reds do not touch yet. Bring them together at a point."),
    },
  }),
  lesson("joining", {
    title: phrase("Join each colour up"),
    text: phrase(
      "Join the two blues with the third. Different colours may touch however they like.",
    ),
    praise: phrase("Now you know it all: lay every piece, so that each colour forms one group."),
    advice: {
      no_contact: phrase("The marked blue is not joined yet. Reach both of them at points."),
    },
  }),
];
