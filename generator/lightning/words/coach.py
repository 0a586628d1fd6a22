"""Lightning's hints, and the ideas in its explanations."""

from generator.lightning.words import knowledge
from generator.lightning.words.ideas import idea_of
from generator.lightning.words.knowledge import flag_squares
from generator.lightning.words.narrator import LightningNarrator, after_defence, cases, sequel
from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.grading import appeal
from generator.two_player.tries import Try, best_of, failing
from puzzles.language import Phrase, joined, listed, phrase
from puzzles.lightning.army import FLAG, is_hidden
from puzzles.lightning.board import Square
from puzzles.lightning.hidden import shown_as
from puzzles.lightning.position import Position
from puzzles.lightning.turns import Turn
from solver.lightning.wording import LightningWording, is_probe, outcome, theirs


class LightningCoach(Coach[Position, Turn]):
    narrator = LightningNarrator

    def temptations(self) -> list[Turn]:
        """People go for the flag, and hope that it is where they are going."""
        study, flags = self.study, flag_squares(self.study.position)
        others = failing(study, study.besides_key(self.analyst.turns(study.position)))
        if guesses := [turn for turn in others if turn.move.end in flags]:
            return guesses

        def merit(turn: Turn) -> tuple[bool, bool, int, int]:
            far = knowledge.steps_from_flag(study.position, turn.move.end)
            is_sensible = turn.won and self.analyst.is_safe(turn)
            return bool(self._lucky_squares(turn)), is_sensible, appeal(study, turn), -far

        return best_of(others, merit)

    def notice(self) -> Note:
        position = self.study.position
        if self.study.win_in == 1:
            return super().notice()
        danger = super().notice().text if self.analyst.threats(position) else None
        hidden, guard = knowledge.possibilities(position), knowledge.guard(position)
        lone = knowledge.lone_mover(position)
        told = [danger, hidden, lone, None if hidden and lone else guard]
        if not any(told):
            return super().notice()
        cells = tuple(knowledge.hidden_squares(position))
        return Note(topic="notice", text=joined(*filter(None, told)), cells=cells)

    def reveal(self) -> Note:
        return super().reveal().model_copy(update={"text": LightningWording().key(self.study.key)})

    def warning(self) -> Phrase | None:
        if not (natural := self.natural_try):
            return None
        turn = natural.turn
        names = {"move": turn.move, "square": turn.move.end}
        if is_probe(turn) and turn.target and turn.move.end in flag_squares(turn.before):
            return phrase(
                "The hasty {move} fails if {square} is {target}.",
                target=theirs(turn.target),
                **names,
            )
        if guess := self.flaw(natural):
            return joined(phrase("The natural {move} is a guess.", **names), guess)
        return None if is_probe(turn) else super().warning()

    def idea(self) -> Phrase:
        return idea_of(self.study) or super().idea()

    def flaw(self, natural: Try[Turn]) -> Phrase | None:
        """Where the flag would have to be, and be known to be, for the try to work."""
        turn, flags = natural.turn, flag_squares(self.study.position)
        if turn.move.end in flags or not (lucky := self._lucky_squares(turn)):
            return None
        if lucky == flags:
            return phrase("It would win in time if you knew where the flag is.")
        return phrase(
            "It would win in time if you knew that the flag is on {lucky}, "
            "but it may be on {others}.",
            lucky=listed(lucky, "or"),
            others=listed((square for square in flags if square not in lucky), "or"),
        )

    def way(self, defence: Turn) -> Phrase:
        threats = self.study.threat.turns if self.study.threat else ()
        if defence.gain:
            return phrase("Your opponent can take one of your pieces.")
        if defence.target:
            return phrase("Your opponent can give up a piece.")
        if any(threat.move.end == defence.move.start for threat in threats):
            return phrase("Your opponent can move the threatened piece away.")
        legal = self.rules.moves(defence.after)
        if any(
            threat.move not in legal or threat.move.end == defence.move.end for threat in threats
        ):
            return phrase("Your opponent can step into your way.")
        if is_hidden(defence.piece):
            return phrase("Your opponent can move a hidden piece.")
        return super().way(defence)

    def answer(self, defence: Turn, answer: Turn, more: int) -> Phrase:
        if is_probe(answer):
            text = phrase(
                "After {defence}, attack with {move}.", defence=defence.text, move=answer.move
            )
            line = self.study.line
            # A defence off the main line is a reply to the key.
            number = 2 + (line.index(defence) // 2 if defence in line else 0)
            return after_defence(
                defence, text, *cases(self.analyst, answer, number, answer in line)
            )
        return after_defence(defence, super().answer(defence, answer, more), outcome(answer))

    def sequel(self, key: Turn) -> Phrase:
        return sequel(self.analyst, key, 1)

    def _lucky_squares(self, turn: Turn) -> list[Square]:
        """Of several places for the flag, those that would let the move win in time if known."""
        position, flags = self.study.position, flag_squares(self.study.position)

        def wins(square: Square) -> bool:
            results = self.rules.turns(shown_as(position, square, FLAG), turn.move)
            return all(self.analyst.turn_wins_within(each, self.study.win_in) for each in results)

        return list(filter(wins, flags)) if flags[1:] else []
