"""A bank puzzle's solution and worked example, which follow one turn sowing by sowing."""

from collections.abc import Sequence

from generator.books.drawings import Drawing, above
from generator.books.games import Cut, Passage, numbered
from generator.games import Note
from generator.mancala.book_diagrams import banked_so_far, diagram, running_count, tally
from generator.two_player.book import run_together
from puzzles.language import phrase
from puzzles.mancala.board import STORE
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaPuzzle

_GAP = 10
#: The table tells the sowings without them.
_CUTS = {"sowing": Cut.WORDS, "try": Cut.LIGHT, "idea": Cut.BARE}


def solution(puzzle: MancalaPuzzle, notes: Sequence[Note], heading: str) -> Passage:
    position, key = puzzle.position, puzzle.key_turn()
    topics, paragraphs = run_together(notes, {"sowing": phrase("Pit by pit.")})
    picture = above([diagram(key.after.other_side(), [STORE]), tally(position, key)], _GAP)
    cuts = {place: _CUTS[topic] for place, topic in enumerate(topics) if topic in _CUTS}
    return Passage(paragraphs, [picture], heading, cuts)


def steps(puzzle: MancalaPuzzle) -> list[Drawing]:
    """The board after each sowing, with the pit that it began from marked."""
    position, key = puzzle.position, puzzle.key_turn()
    counted = zip(key.sowings, banked_so_far(position, key), strict=True)
    return [
        diagram(Position(position.variant, sowing.seeds), [sowing.pit - 1]).captioned(
            numbered(number, running_count(sowing.pit, banked))
        )
        for number, (sowing, banked) in enumerate(counted, 1)
    ]
