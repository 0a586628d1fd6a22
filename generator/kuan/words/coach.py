"""Kuan's ideas as the two-player core asks for them."""

from itertools import islice

from generator.kuan.words import ideas, nouns, replies
from generator.kuan.words.facts import finish_of, win_name
from generator.kuan.words.notices import notices
from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.narrator import THREATS_NAMED
from generator.two_player.study import Study
from generator.two_player.tries import Try
from puzzles.kuan.rules import Colour, Position, Turn, cell_name, winning_moves
from puzzles.language import Phrase, joined, listed, phrase, plural, spelled, template
from solver.kuan.win_sentences import stones, taken_stones

_NOTICES_GIVEN = 2

_CELL_HINTS = {
    Colour.RED: template("Play a red stone on {cell}."),
    Colour.BLUE: template("Play a blue stone on {cell}."),
}


class KuanCoach(Coach[Position, Turn]):
    def notice(self) -> Note:
        given = list(islice(notices(self.study, self.previous), _NOTICES_GIVEN))
        cells = nouns.cell_names({cell for notice in given for cell in notice.cells})
        return Note(topic="notice", text=joined(*(notice.text for notice in given)), cells=cells)

    def nudge(self) -> Note:
        """It always tells the key's colour."""
        study = self.study
        if study.win_in == 1:
            decoy, text = replies.refillable_pincer(study), joined(self.idea(), self._other_wins())
            text = joined(decoy, text) if decoy else text
        elif self._has_rival() and (warning := self.warning()):
            text = joined(warning, phrase("Instead, {purpose}.", purpose=ideas.purpose(study)))
        else:
            text = self.idea()
        return Note(topic="idea", text=text, pieces=(study.key.move.colour.value,))

    def _other_wins(self) -> Phrase | None:
        """The last move of a line need not be the only one that wins."""
        position = self.study.position
        if not position.opponent.total or not (others := len(winning_moves(position)) - 1):
            return None
        return plural(
            "There is one other winning move.",
            "There are {count} other winning moves.",
            spelled(others),
        )

    def _has_rival(self) -> bool:
        """Whether a try takes as much as the key, and fails for a reason that can be told."""
        natural = self.natural_try
        return bool(natural and natural.turn.gain >= self.study.key.gain and self.flaw(natural))

    def reveal(self) -> Note:
        colour, cell = self.study.key.move.colour, cell_name(self.study.key.move.cell)
        text = _CELL_HINTS[colour](cell=cell)
        return Note(topic="cell", text=text, cells=(cell,), pieces=(colour.value,))

    def idea(self) -> Phrase:
        return ideas.idea(self.study)

    def flaw(self, natural: Try[Turn]) -> Phrase | None:
        return replies.flaw(natural)

    def way(self, defence: Turn) -> Phrase:
        return replies.way(self.study, defence)

    def waiting(self, defence: Turn, answer: Turn) -> Phrase:
        """The win is still far off, so say what the stone is for, and what the win can be."""
        line = self.study.line
        if answer in line:
            line = line[line.index(answer) :]
        else:
            line = [answer, *self.analyst.best_play(answer.after)]
        sequel = Study(self.analyst, defence.after, line)
        return phrase(
            "After {defence}, answer {move}: {purpose}, and aim for {win}.",
            defence=defence.move,
            move=answer.move,
            purpose=ideas.purpose(sequel),
            win=win_name(finish_of(sequel)),
        )

    def answer(self, defence: Turn, answer: Turn, more: int) -> Phrase:
        if not answer.taken:
            return super().answer(defence, answer, more)
        colour = answer.move.colour
        facts = {"defence": defence.move, "move": answer.move, "taken": taken_stones(answer)}
        if threats := self.analyst.threats(answer.after)[:THREATS_NAMED]:
            return phrase(
                "After {defence}, your {move} takes {taken} and threatens to win with {wins}.",
                wins=listed([threat.move for threat in threats], "or"),
                **facts,
            )
        return phrase(
            "After {defence}, your {move} takes {taken} and leaves them {left}.",
            left=stones(colour, answer.after.mover.of(colour)),
            **facts,
        )
