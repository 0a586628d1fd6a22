"""A bank puzzle's solution and worked example, which follow one turn sowing by sowing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from generator.books.drawings import above
from generator.books.games import Cut, Paragraph, Passage, numbered
from generator.mancala.book_diagrams import banked_so_far, diagram, tally
from generator.notes import Note
from generator.two_player.book import run_together
from puzzles.language import joined, phrase, phrase_in
from puzzles.mancala.board import STORE
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaPuzzle

_GAP = 10
#: The table tells the sowings without them.
_CUTS = {"sowing": Cut.WORDS, "try": Cut.LIGHT, "idea": Cut.BARE}


def solution(puzzle: MancalaPuzzle, notes: Sequence[Note], heading: str) -> Passage:
    position, key = puzzle.position, puzzle.key_turn()
    topics, paragraphs = run_together(_with_numbers(notes), {"sowing": phrase("Pit by pit.")})
    picture = above([diagram(key.after.other_side(), [STORE]), tally(position, key)], _GAP)
    cuts = {place: _CUTS[topic] for place, topic in enumerate(topics) if topic in _CUTS}
    return Passage(paragraphs, [replace(picture, is_shallow=False)], heading, cuts)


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


def _with_numbers(notes: Sequence[Note]) -> Iterator[Note]:
    """The sowings share a paragraph, in which a reader must be able to find each."""
    numbers = count(1)
    for note in notes:
        if note.topic != "sowing":
            yield note
            continue
        text = phrase_in(
            "a step within a paragraph",
            "({number})\xa0{text}",
            number=next(numbers),
            text=note.text,
        )
        yield note.model_copy(update={"text": text})
