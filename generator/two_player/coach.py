"""What there is to say about a position's ideas. These defaults fit any game.

`hints.py` and `explanation.py` give the shape, and a game's subclass fills it with its own ideas.
Every sentence must be true of the study, which for a later hint begins in the middle of the line.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic

from generator.notes import Note
from generator.two_player.defences import Group, stops_threat
from generator.two_player.grading import appeal
from generator.two_player.narrator import THREATS_NAMED, Narrator
from generator.two_player.study import Study, threat_after
from generator.two_player.tries import Try, best_of, failing, natural_try
from puzzles.language import Phrase, joined, listed, phrase, plural, spelled
from puzzles.two_player.rules import GameTurn, Move, Position, Result

_DEFENCES_NAMED = 3


class Coach(Generic[Position, GameTurn]):
    narrator: type[Narrator[Position, GameTurn]] = Narrator
    #: How many groups of defences an explanation tells.
    groups_told = 3

    def __init__(self, study: Study[Position, GameTurn], previous: GameTurn | None = None) -> None:
        self.study, self.analyst, self.rules = study, study.analyst, study.analyst.rules
        #: The opponent's turn that led to the study's position, if the player has seen it.
        self.previous = previous

    @cached_property
    def natural_try(self) -> Try[GameTurn] | None:
        return natural_try(self.study, self.temptations())

    def temptations(self) -> list[GameTurn]:
        """The turns that a player would look at first, of those that are slower than the key."""
        study = self.study
        others = study.tries or study.besides_key(self.analyst.turns(study.position))
        others = [turn for turn in others if not self.rules.is_doubtful(turn)]
        return best_of(failing(study, others), lambda turn: (appeal(study, turn), turn.gain))

    # The three hints

    def notice(self) -> Note:
        """What to notice. It must not point at the key."""
        study = self.study
        if study.win_in == 1:
            text = phrase("You can win with this move.")
        elif self.analyst.threats(study.position):
            text = phrase("Your opponent threatens to win at once.")
        else:
            text = self.few_safe_moves() or phrase("No move of yours loses at once.")
        return Note(topic="notice", text=text)

    def nudge(self) -> Note:
        """The idea, and why the natural move fails. It must not name the key: books print it."""
        return Note(topic="idea", text=joined(self.idea(), self.warning()))

    def reveal(self) -> Note:
        move = self.study.key.move
        text = phrase("Play {move}.", move=move)
        return Note(topic="move", text=text, cells=tuple(self.rules.cells(move)))

    def take_back(self, mistake: Move) -> Phrase:
        """What every hint begins with after a mistake."""
        return phrase("Take back {move}.", move=mistake)

    def few_safe_moves(self) -> Phrase | None:
        position = self.study.position
        safe = len(self.analyst.safe_turns(position))
        if safe == len(self.rules.moves(position)):
            return None
        return plural(
            "All but one of your moves lose at once.",
            "All but {count} of your moves lose at once.",
            spelled(safe),
        )

    def warning(self) -> Phrase | None:
        """Why the natural move fails, if there is one and that can be told without the key."""
        natural, key = self.natural_try, self.study.key
        if not natural or not natural.sequel or not (natural.turn.gain or natural.threats):
            return None
        move, reply = natural.turn.move, natural.sequel[0].move
        telling = (move, reply) if self.rules.shares_moves else (move,)
        if any(self.rules.alike(each, key.move) for each in telling):
            return None
        if natural.value.result is Result.LOSS:
            text = phrase("The natural {move} loses to {reply}.", move=move, reply=reply)
        else:
            text = phrase(
                "The natural {move} does not win in time against {reply}.", move=move, reply=reply
            )
        return joined(text, self.flaw(natural))

    # The parts of an explanation

    def idea(self) -> Phrase:
        """One sentence, which names no move."""
        study, threat = self.study, self.study.threat
        if study.win_in == 1:
            return phrase("Find the move that wins at once.")
        if not threat:
            return phrase("Leave your opponent only moves that lose.")
        if threat.win_in > 1:
            return phrase("Prepare a win that your opponent cannot stop without allowing another.")
        if len(threat.turns) > 1:
            return phrase("Threaten to win in more than one way at once.")
        return phrase("Make a threat to which your opponent has no good answer.")

    def flaw(self, natural: Try[GameTurn]) -> Phrase | None:
        """What is wrong with a try. It follows a sentence that names the try and the reply."""
        return None

    def sequel(self, key: GameTurn) -> Phrase | None:
        """How the game is won after another result of the key. By default, one answer is told."""
        return None

    def stops_threat(self, reply: GameTurn) -> bool:
        """Whether a reply to the key is a defence."""
        return stops_threat(self.study, reply)

    def way(self, defence: GameTurn) -> Phrase:
        """How a reply to the key defends. Defences with the same sentence are told together."""
        threats = self.study.threat.turns if self.study.threat else ()
        if self.rules.shares_moves and any(self.rules.alike(defence.move, t.move) for t in threats):
            return phrase("Your opponent can get there first.")
        if self.analyst.threatens(defence):
            return phrase("Your opponent can make a threat of their own.")
        if defence.gain:
            return phrase("Your opponent can make a capture.")
        return phrase("Your opponent can make a quiet move.")

    def summary(self, group: Group[GameTurn]) -> Phrase:
        """What is said of a whole group, before any of its defences is named."""
        return group.way

    def named(self, group: Group[GameTurn]) -> Sequence[GameTurn]:
        """Those of a group that get their answers. The main line's stays first."""
        return group.defences[:_DEFENCES_NAMED]

    def answer(self, defence: GameTurn, answer: GameTurn, more: int) -> Phrase:
        """What the answer to a defence does, when it needs so many more turns to win."""
        moves = {"defence": defence.text, "move": answer.move}
        threat = threat_after(self.analyst, answer, more)
        if threat and threat.win_in == 1:
            wins = listed([turn.move for turn in threat.turns[:THREATS_NAMED]], "or")
            return phrase(
                "After {defence}, your {move} threatens to win with {wins}.", wins=wins, **moves
            )
        if more == 1:
            return phrase(
                "After {defence}, your {move} leaves them only moves that lose at once.", **moves
            )
        if threat:
            return plural(
                "After {defence}, your {move} threatens {first} and a win in {count} move.",
                "After {defence}, your {move} threatens {first} and a win in {count} moves.",
                spelled(threat.win_in),
                first=threat.turns[0].move,
                **moves,
            )
        return self.waiting(defence, answer)

    def waiting(self, defence: GameTurn, answer: GameTurn) -> Phrase:
        """As `answer`, for one that makes no threat."""
        return phrase(
            "After {defence}, your {move} makes no quick threat, but every move of theirs loses.",
            defence=defence.text,
            move=answer.move,
        )
