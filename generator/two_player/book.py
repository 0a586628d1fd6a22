"""A "win in N" puzzle's hints, solution and worked example in a book."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from generator.books.drawings import Drawing
from generator.books.games import Cut, Pages, Paragraph, Passage
from generator.games import COMPOSERS
from generator.learning.courses import Frame
from generator.notes import Note
from generator.two_player.narrator import Narrator
from generator.two_player.proving import GamePuzzle
from puzzles.language import Phrase, joined, phrase, phrase_in
from puzzles.svg import Palette
from puzzles.two_player.lines import Ply, plies
from puzzles.two_player.record import TwoPlayerPuzzle
from puzzles.two_player.rules import Result
from solver.deadline import Deadline

#: Explanations come as short notes, which read better run together under these headings.
_LEADS = {
    "key": phrase_in("the first move of a solution", "The key."),
    "result": phrase_in("the first move of a solution", "The key."),
    "threat": phrase_in("the first move of a solution", "The key."),
    "defence": phrase("Defences."),
    "line": phrase("Main line."),
    "try": phrase_in("a first move that fails", "A try."),
}
#: The key and the win survive every cut.
_CUTS = {"try": Cut.LIGHT, "defence": Cut.DEEP, "idea": Cut.BARE}


class TwoPlayerPages(Pages[GamePuzzle]):
    answer_label = phrase("First move")
    narrator: type[Narrator[Any, Any]] = Narrator
    #: The turn of the main line after which a solution shows the board.
    pictured_turn = -1

    @abstractmethod
    def small_board(self, draw: Callable[[Palette], str]) -> Drawing:
        """A board at the size of a solution's picture."""

    def hints(self, puzzle: GamePuzzle, deadline: Deadline) -> list[Phrase]:
        return [note.text for note in _commentary(puzzle, deadline)[0]]

    def explanation(self, puzzle: GamePuzzle, deadline: Deadline) -> list[Note]:
        """The steps of the main line need a board that moves, and are left out.

        But a reader has no opponent to choose a move's result, so the steps up to the last move
        that has several are kept, as part of the main line.
        """
        line, rules = puzzle.main_line(), puzzle.rules
        forks = (
            ply.place
            for ply in plies(puzzle.position, line[:-1])
            if rules.turns(ply.before, ply.turn.move)[1:]
        )
        texts = tuple(turn.text for turn in line[: max(forks, default=0) + 1])
        kept = {texts[:end] for end in range(2, len(texts) + 1)}
        notes = (
            note.model_copy(update={"topic": "line"}) if note.moves in kept else note
            for note in _commentary(puzzle, deadline)[1]
        )
        return [note for note in notes if note.topic != "step"]

    def solution(self, puzzle: GamePuzzle, deadline: Deadline) -> Passage:
        topics, paragraphs = run_together(self.explanation(puzzle, deadline))
        line = list(plies(puzzle.position, puzzle.main_line()))
        if line[1:] and topics[-1] != "line":
            # It says which of the defences is followed to the end.
            paragraphs.append(Paragraph(self.narrator.possible_game(line), _LEADS["line"]))
            topics.append("line")
        cuts = {place: _CUTS[topic] for place, topic in enumerate(topics[:-1]) if topic in _CUTS}
        board = self.board_after(puzzle, line[self.pictured_turn])
        return Passage(paragraphs, [board], self.solution_heading(puzzle), cuts)

    def solution_heading(self, puzzle: GamePuzzle) -> Phrase:
        return phrase("Key: {move}", move=puzzle.key_turn().move)

    def worked_examples(self, puzzles: Sequence[GamePuzzle], deadline: Deadline) -> list[Passage]:
        return [self.worked_example(example, deadline) for example in self.examples_for(puzzles)]

    def examples_for(self, puzzles: Sequence[GamePuzzle]) -> Sequence[GamePuzzle]:
        """Those of `examples` that a book of these puzzles works through."""
        return self.examples()

    def worked_example(self, example: GamePuzzle, deadline: Deadline) -> Passage:
        task = Paragraph(self.task(example), phrase("The task."))
        paragraphs = [task, *self.solution(example, deadline).paragraphs]
        start = self.small_board(example.draw).described(partial(self.describe, example))
        heading, steps = self.example_heading(example), self.example_steps(example)
        return Passage(paragraphs, [start], heading, steps=steps)

    def example_heading(self, example: GamePuzzle) -> Phrase:
        return phrase("Worked example: win in {moves}", moves=example.win_in)

    def example_steps(self, example: GamePuzzle) -> list[Drawing]:
        """The board after each turn of the main line, and after a reply that ends the game."""
        line, rules = example.main_line(), example.rules
        if not line[-1].result:
            replies = (rules.turns(line[-1].after, move) for move in rules.moves(line[-1].after))
            line.append(next(turn for turn in next(replies) if turn.result is Result.LOSS))
        return [
            self.board_after(example, ply).captioned(self.caption(ply))
            for ply in plies(example.position, line)
        ]

    def caption(self, ply: Ply[Any]) -> Phrase:
        move, has_ended = ply.turn.text, ply.turn.result
        if ply.by_solver and has_ended:
            return phrase("You play {move} and win.", move=move)
        if ply.by_solver:
            return phrase("You play {move}.", move=move)
        if has_ended:
            return phrase("Your opponent plays {move} and loses.", move=move)
        return phrase("Your opponent tries {move}.", move=move)

    def frame(self, frame: Frame) -> Drawing:
        return self.small_board(frame.draw).described(frame.description)

    def describe_position(self, position: Any) -> Phrase:
        """A diagram in words, for an e-book. The reader has the side that is written first."""
        return phrase("The position is {position}.", position=position)

    def solvers_view(self, position: Any) -> Any:
        """A position in which the opponent is to move, with the solver's side written first."""
        return position

    def describe(self, puzzle: GamePuzzle) -> Phrase:
        return self.describe_position(puzzle.position)

    def describe_turn(self, turn: Any, by_solver: bool) -> Phrase:
        """The picture that the puzzle's `draw_turn` gives, in words."""
        return self.describe_position(self.solvers_view(turn.after) if by_solver else turn.after)

    def order(self, puzzle: GamePuzzle) -> tuple[int, ...]:
        return (puzzle.win_in,)

    def board_after(self, puzzle: GamePuzzle, ply: Ply[Any]) -> Drawing:
        board = self.small_board(partial(puzzle.draw_turn, ply.turn, ply.by_solver))
        return board.described(partial(self._describe_after, ply.turn, ply.by_solver))

    def _describe_after(self, turn: Any, by_solver: bool) -> Phrase:
        lead = phrase("The board after {move}.", move=turn.text)
        return joined(lead, self.describe_turn(turn, by_solver))


def run_together(
    notes: Iterable[Note], own_leads: Mapping[str, Phrase] | None = None
) -> tuple[list[str], list[Paragraph]]:
    """A paragraph for each run of notes under one heading, and the topic that each begins with."""
    leads = {**_LEADS, **(own_leads or {})}
    runs = [list(run) for _, run in groupby(notes, lambda note: leads.get(note.topic))]
    return [run[0].topic for run in runs], [
        Paragraph(joined(*(note.text for note in run)), leads.get(run[0].topic, "")) for run in runs
    ]


@lru_cache(maxsize=1)
def _commentary(puzzle: TwoPlayerPuzzle, deadline: Deadline) -> tuple[list[Note], list[Note]]:
    """A puzzle's hints and its solution are asked for together."""
    return COMPOSERS[puzzle.game].commentary(puzzle, deadline)
