"""A stored puzzle in a line, for the commands that edit the calendar."""

from contextlib import suppress

from puzzles.errors import StoreError
from puzzles.games import GAMES
from puzzles.record import Puzzle
from puzzles.store import Store


def readable(store: Store, puzzle_id: str) -> Puzzle | None:
    """None for a damaged record, which must not stop an editor from finding or replacing it."""
    with suppress(StoreError):
        return store.get(puzzle_id, with_hidden=True)
    return None


def summary(store: Store, puzzle_id: str) -> str:
    """Such as `0123456789abcdef (Kuan, medium, Win in 3, wedge)`."""
    if not (puzzle := readable(store, puzzle_id)):
        return f"{puzzle_id} (its record cannot be read)"
    name = [GAMES[puzzle.game].title, puzzle.difficulty, puzzle.title()]
    tag = [tag for tag in puzzle.tags[:1] if tag not in puzzle.title().lower()]
    return f"{puzzle_id} ({', '.join(filter(None, [*name, *tag, puzzle.byline.line()]))})"
