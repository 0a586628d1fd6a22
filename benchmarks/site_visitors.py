"""What visitors ask of the site's workers. No two requests from one source are alike."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import count, cycle
from random import Random

from benchmarks.processes import in_new_process
from benchmarks.serving import THIS_CHECKOUT
from puzzles import collection
from puzzles.kuan.record import KuanPuzzle
from puzzles.links import portable_link
from puzzles.record import Puzzle
from puzzles.record_files import read_puzzles

#: A path, and a body to post.
Request = tuple[str, str | bytes | None]

#: A solitaire that the solver can neither finish nor rule out, so it takes its whole time.
LONG_JOB: Request = (
    "/api/v1/trigon/finish",
    (THIS_CHECKOUT / "tests/data/cases/undecided-44.blksgf").read_bytes(),
)


class Visitors:
    def __init__(self, class_size: int) -> None:
        photo, games = _from_the_engines(class_size)
        practice, hidden = _shipped("open"), _shipped("daily")
        positions = (each.position for each in practice if isinstance(each, KuanPuzzle))
        #: From solitaires of 30 to 75 moves, played without planning ahead.
        self.hints: Iterator[Request] = (("/api/v1/trigon/repair", game) for game in cycle(games))
        #: The site hides its daily puzzles, so it has to solve these links' problems.
        self.scans: Iterator[Request] = ((portable_link("", each), None) for each in hidden)
        self.analyses: Iterator[Request] = (
            ("/api/v1/kuan/analysis", json.dumps({"position": str(each)})) for each in positions
        )
        self.photos: Iterator[Request] = (
            ("/api/v1/trigon/check", photo + str(number).encode()) for number in count()
        )
        self.previews: Iterator[Request] = (
            (f"/puzzle/{each.id}/preview.png", None) for each in practice
        )
        self.worksheets = _downloads("product=worksheet&count=4")
        self.books = _downloads("count=24")
        self.thick_books = _downloads("count=100")


def _downloads(choices: str) -> Iterator[Request]:
    return ((f"/books/download?{choices}&seed={seed}", None) for seed in count(1))


def _shipped(pool: str) -> list[Puzzle]:
    puzzles = [puzzle for file in collection.files(pool) for puzzle in read_puzzles(file)]
    Random(1).shuffle(puzzles)
    return puzzles


@cache
def _from_the_engines(game_count: int) -> tuple[bytes, list[str]]:
    """They load elsewhere, or this process would take a share of their code from the site's."""
    return in_new_process(_photo_and_games, game_count)


def _photo_and_games(game_count: int) -> tuple[bytes, list[str]]:
    from benchmarks.trigon_habits import games
    from benchmarks.trigon_photos.simulation import simulate
    from generator.trigon.ladder.habit import Habit
    from puzzles.trigon.formats.blksgf import write_blksgf
    from solver.trigon.solitaire import solve_solitaire

    played = [write_blksgf(game.moves) for game in games(-(-game_count // len(Habit)))]
    Random(1).shuffle(played)
    return simulate(solve_solitaire(1), seed=5000).saved(), played
