"""Small changes that make a flawed position sound, those that keep the setter's idea first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol

from generator.findings import Repair
from generator.two_player.soundness import is_sound
from puzzles.errors import InputError, UndecidedError
from puzzles.language import Phrase, joined, phrase
from puzzles.two_player.record import TwoPlayerDraft, TwoPlayerPuzzle
from puzzles.two_player.rules import GameTurn, Move, Position
from solver.deadline import Deadline
from solver.two_player.analyst import Analyst


class Change(NamedTuple):
    """One small edit of a position."""

    #: Such as `stone-moved`.
    kind: str
    #: A sentence that tells the setter to make it.
    text: Phrase
    cells: tuple[str, ...]
    after: Any
    #: Smaller changes are tried first.
    size: int = 0


class Repairer(Protocol):
    """What the search asks of a game's composer."""

    def changes(self, position: Any) -> Iterable[Change]: ...

    def is_worth_proving(self, position: Any) -> bool: ...

    def record_of(self, draft: TwoPlayerDraft, deadline: Deadline) -> TwoPlayerPuzzle: ...


#: Changes that are made one after the other.
Edit = tuple[Change, ...]
#: The N of a changed position, if it is of the sort that is wanted.
Wish = Callable[[Any], int | None]


class RepairSearch(Generic[Position, GameTurn]):
    """The engine screens each change, and only one that it finds sound is proved."""

    def __init__(
        self,
        game: Repairer,
        draft: TwoPlayerDraft,
        analyst: Analyst[Position, GameTurn],
        longest: int,
    ) -> None:
        """`longest` is the most to which a repair may change N."""
        self._game, self._draft, self._analyst, self._longest = game, draft, analyst, longest
        self._win_in = draft.win_in
        self._keys: list[Move] = []
        self._repaired: list[Position] = []
        self._tried: set[Position] = set()
        self._cut_short: UndecidedError | None = None

    def repairs(self) -> Iterator[Repair]:
        """Raises `UndecidedError` at the end if a limit left any change untried."""
        position = self._draft.position
        if not (singles := sorted(((each,) for each in self._game.changes(position)), key=size_of)):
            return
        same = (Change("length-changed", phrase("Leave the position as it is."), (), position),)
        if (fastest := self._find_idea()) not in (1, self._win_in):
            yield from self._pass([same], lambda _: fastest)
        wishes: list[Wish] = [
            *([self._keeps_a_key] if self._keys else []),
            *([self._keeps_length] if self._win_in else []),
            self._has_other_length,
        ]
        for wish in wishes:
            yield from self._pass(singles, wish)
        doubles = self._doubles(singles)
        for wish in wishes:
            yield from self._pass(doubles, wish)
        yield from self._pass([same, *singles], self._wins_at_once)
        if self._cut_short:
            raise self._cut_short

    def _find_idea(self) -> int | None:
        """The draft's fastest win. Its N and keys are what repairs try to keep."""
        position, analyst = self._draft.position, self._for_half_the_time()
        try:
            if fastest := analyst.fastest_win(position, analyst.engine.horizon):
                self._win_in = self._win_in or fastest
                self._keys = [key.move for key in analyst.keys(position, fastest)]
        except UndecidedError:
            return None
        return fastest

    def _keeps_a_key(self, position: Position) -> int | None:
        if not (win_in := self._keeps_length(position)):
            return None
        keys = filter(self._keys.__contains__, self._analyst.rules.moves(position))
        turns = (self._analyst.turn(position, move) for move in keys)
        is_kept = any(self._analyst.turn_wins_within(turn, win_in) for turn in turns)
        return win_in if is_kept else None

    def _keeps_length(self, position: Position) -> int | None:
        win_in = self._win_in
        return win_in if win_in and self._analyst.wins_in_exactly(position, win_in) else None

    def _has_other_length(self, position: Position) -> int | None:
        fastest = self._analyst.fastest_win(position, self._longest)
        return None if fastest in (1, self._win_in) else fastest

    def _wins_at_once(self, position: Position) -> int | None:
        return self._analyst.fastest_win(position, 1)

    def _doubles(self, singles: Sequence[Edit]) -> list[Edit]:
        """None is a repair with a needless change added."""
        changes = self._game.changes
        known = {self._draft.position, *(change.after for (change,) in singles)}
        known.update(change.after for sound in self._repaired for change in changes(sound))
        smallest: dict[Position, Edit] = {}
        for (first,) in singles:
            self._analyst.deadline.check()
            for second in changes(first.after):
                edit, after = (first, second), second.after
                if after in smallest:
                    smallest[after] = min(smallest[after], edit, key=size_of)
                elif after not in known and self._game.is_worth_proving(after):
                    smallest[after] = edit
        return sorted(smallest.values(), key=size_of)

    def _pass(self, edits: Iterable[Edit], wish: Wish) -> Iterator[Repair]:
        """It starts nothing new after half of the time that is left, so later passes get some."""
        share = self._for_half_the_time().deadline
        for edit in edits:
            position = edit[-1].after
            try:
                share.check()
                win_in = wish(position)
                if win_in and is_sound(self._analyst, position, win_in):
                    yield from self._proved(edit, win_in)
            except UndecidedError as error:
                self._cut_short = error
                if not share.seconds_left:
                    return

    def _proved(self, edit: Edit, win_in: int) -> Iterator[Repair]:
        position = edit[-1].after
        if (canonical := self._analyst.rules.canonical(position)) in self._tried:
            return
        self._tried.add(canonical)
        draft = self._draft.model_copy(update={"position": position, "win_in": win_in})
        try:
            puzzle = self._game.record_of(draft, self._analyst.deadline)
        except InputError:
            # It has one of the game's own flaws, which the engine cannot see.
            return
        self._repaired.append(position)
        outcome = phrase(
            "Then {key} is the key of a sound win in {win_in}.",
            key=puzzle.key_turn().move,
            win_in=win_in,
        )
        yield as_repair(edit, outcome, puzzle)

    def _for_half_the_time(self) -> Analyst[Position, GameTurn]:
        half = Deadline.after(self._analyst.deadline.seconds_left / 2)
        return Analyst(self._analyst.engine, half)


def size_of(edit: Edit) -> int:
    return sum(change.size for change in edit)


def as_repair(edit: Edit, outcome: Phrase, puzzle: TwoPlayerPuzzle) -> Repair:
    """`outcome` is the sentence that follows those of the changes."""
    return Repair(
        "+".join(change.kind for change in edit),
        joined(*(change.text for change in edit), outcome),
        tuple(dict.fromkeys(cell for change in edit for cell in change.cells)),
        puzzle,
    )
