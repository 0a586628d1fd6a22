/** The tutorial of a two-player game: in each lesson, one turn to find. */

import { copyOf } from "../../static/js/dom.js";
import { SceneView } from "./scene-view.js";
import { sceneAfter } from "./scenes.js";

/** @import { Coach, Lesson } from "../../static/js/contract.js" */
/** @import { Exercise, TwoPlayerGame } from "./contract.js" */

/** @type {(game: TwoPlayerGame, exercises: Exercise[]) => Lesson[]} */
export function lessonsOf(game, exercises) {
  return exercises.map((exercise, index) => ({
    ...exercise,
    start(stage, coach) {
      const view = practise(game, exercise, stage, coach);
      if (index === 0) view.picture.highlight(exercise.cells);
    },
  }));
}

/** @type {(game: TwoPlayerGame, exercise: Exercise, stage: HTMLElement, coach: Coach) => SceneView} */
function practise(game, { position, turn, cells, nudge, praise }, stage, coach) {
  stage.append(copyOf("#lesson-board"));
  const start = { position: game.rules.parsePosition(position), yourMove: true };
  const view = new SceneView(game, stage, start, {
    say: coach.say,
    async move(move) {
      const turns = game.rules.turnsWritten(start.position, move);
      const wanted = turns.find(({ text }) => text === turn);
      await view.act(sceneAfter(start, wanted ?? turns[0]));
      if (wanted) {
        view.picture.highlight([]);
        coach.done(praise);
        return;
      }
      coach.say(nudge, "warn");
      await view.pause();
      view.show(start);
      view.picture.highlight(cells);
      view.open = true;
    },
  });
  view.open = true;
  return view;
}
