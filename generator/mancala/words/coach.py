"""Mancala's ideas as the two-player core asks for them."""

from itertools import islice

from generator.mancala.words import ideas, nouns, replies, tries
from generator.mancala.words.deeds import deed, must_be_fed, standing
from generator.mancala.words.facts import handed_over, lifted, plainest, promise, wins_by_sweep
from generator.mancala.words.keys import sow
from generator.mancala.words.narrator import MancalaNarrator, exchange
from generator.mancala.words.notices import count, has_choice, notices
from generator.mancala.words.setups import setup_of
from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.tries import Try, best_of, failing
from puzzles.language import Phrase, as_sentence, joined, phrase, plural, spelled
from puzzles.mancala.position import Position
from puzzles.mancala.rules import Turn
from puzzles.two_player.rules import Result


class MancalaCoach(Coach[Position, Turn]):
    narrator = MancalaNarrator

    def temptations(self) -> list[Turn]:
        """Players count seeds first, even those of a turn that loses at once."""
        study = self.study
        greediest = best_of(failing(study, self.analyst.turns(study.position)), promise)
        return best_of(greediest, self._lure)

    def _lure(self, turn: Turn) -> tuple[bool, int]:
        """With one turn left, a threat is no use, but a near miss at a capture tempts."""
        is_last = self.study.win_in == 1
        return bool(handed_over(turn)) if is_last else self.analyst.threatens(turn), -len(
            turn.sowings
        )

    def notice(self) -> Note:
        given = [count(self.study), *islice(notices(self.study, self.previous), 1)]
        cells = tuple(nouns.cell(hole) for notice in given for hole in notice.holes)
        return Note(topic="notice", text=joined(*(notice.text for notice in given)), cells=cells)

    def nudge(self) -> Note:
        """It always tells how many sowings the key has, if any turn has more than one."""
        parts = filter(None, (self.warning(), self.idea(), self._length()))
        return Note(topic="idea", text=joined(*parts))

    def _length(self) -> Phrase | None:
        if not any("-" in move for move in self.rules.moves(self.study.position)):
            return None
        if (sowings := len(self.study.key.sowings)) == 1:
            return phrase("Your move is a single sowing.")
        return plural(
            "Your move is a chain of {count} sowing.",
            "Your move is a chain of {count} sowings.",
            spelled(sowings),
        )

    def warning(self) -> Phrase | None:
        """Against a turn that stores more than the key, if that leaves a choice of pits."""
        study, key = self.study, self.study.key
        if not has_choice(study, 1) or all(
            promise(turn) <= key.gain for turn in self.analyst.turns(study.position)
        ):
            return None
        natural = self.natural_try
        if not natural or promise(natural.turn) <= key.gain:
            return None
        if natural.turn.sowings[-1].spared:
            return as_sentence(tries.grand_slam(natural.turn))
        if lifted(natural.turn)[0] == lifted(key)[0]:
            return phrase("The turn that stores the most is not the answer.")
        facts = {"deed": deed(natural.turn)}
        if natural.value.result is Result.LOSS:
            return as_sentence(phrase("{deed}, but it loses.", **facts))
        return as_sentence(phrase("{deed}, but it does not win in time.", **facts))

    def reveal(self) -> Note:
        key = self.study.key
        return Note(topic="move", text=sow(key), cells=(nouns.cell(lifted(key)[0]),))

    def take_back(self, mistake: str) -> Phrase:
        return phrase("Take back {move}.", move=nouns.move(mistake))

    def idea(self) -> Phrase:
        return ideas.idea(self.study)

    def flaw(self, natural: Try[Turn]) -> Phrase | None:
        return tries.flaw(self.study, natural)

    def way(self, defence: Turn) -> Phrase:
        return replies.way(self.study, defence)

    def answer(self, defence: Turn, answer: Turn, more: int) -> Phrase:
        return joined(exchange(defence, answer), must_be_fed(answer), self._point(answer, more))

    def _point(self, answer: Turn, more: int) -> Phrase:
        """What a turn short of the last is for."""
        if threats := self.analyst.threats(answer.after):
            move = nouns.move(plainest(threats).move)
            return phrase("That threatens to win with {move}.", move=move)
        if more == 1:
            return phrase("Every move that they have then lets you win.")
        line = self.study.line
        if answer in line and (setup := setup_of(self.study.plies[line.index(answer) :])):
            return setup.told()
        rest = plural(
            "The win then takes {count} more turn.",
            "The win then takes {count} more turns.",
            spelled(more),
        )
        return standing(answer, answer in line and wins_by_sweep(line[-1])) or rest
