"""A bank puzzle's solution and worked example, which follow one turn sowing by sowing."""

from collections.abc import Sequence

from generator.books.drawings import above
from generator.books.games import Cut, Paragraph, Passage, numbered
from generator.games import Note
from generator.mancala.book_diagrams import banked_so_far, diagram, tally
from generator.two_player.book import run_together
from puzzles.language import joined, phrase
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


def worked_example(example: MancalaPuzzle, notes: Sequence[Note], heading: str) -> Passage:
    """Each sowing's note stands under the board that it leaves, with its pit marked."""
    position, key = example.position, example.key_turn()
    told = [note.text for note in notes if note.topic == "sowing"]
    steps = [
        diagram(Position(position.variant, sowing.seeds), [sowing.pit - 1]).captioned(
            numbered(number, joined(text, phrase("Banked so far: {count}.", count=banked)))
        )
        for number, (sowing, text, banked) in enumerate(
            zip(key.sowings, told, banked_so_far(position, key), strict=True), 1
        )
    ]
    _, paragraphs = run_together(note for note in notes if note.topic != "sowing")
    task = Paragraph(example.task_phrase(), phrase("The task."))
    return Passage([task, *paragraphs], [diagram(position)], heading, steps=steps)
