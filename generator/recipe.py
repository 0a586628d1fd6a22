"""Growing the shipped collection to its recipe: `python -m generator.recipe [GAME]...`."""

import hashlib
import tomllib
from collections.abc import Container, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from pydantic import Field

from generator.games import COMPOSERS, Request
from generator.runs import generate
from generator.stock import FEWEST_TO_PRACTISE, practice_choices
from generator.workers import THIS_PROCESS, Workers, hire
from puzzles import collection
from puzzles.files import write_file
from puzzles.games import GAMES
from puzzles.record import Difficulty, Puzzle
from puzzles.record_files import read_puzzles
from puzzles.schema import Schema, is_empty
from puzzles.store import Pool
from solver.deadline import NO_DEADLINE

RECIPE = collection.FOLDER / "recipe.toml"
PATIENCE_SECONDS = 3600


class Quota(Schema):
    """The fewest puzzles of one sort that a pool holds."""

    pool: Pool
    count: int
    difficulty: Difficulty | None = None
    tag: str | None = None
    variety: str | None = None
    #: How to make those that are lacking. Puzzles made otherwise count as well, unless
    #: their records have a field of the option's name, such as `win_in`, that differs.
    options: dict[str, Any] = {}  # noqa: RUF012 (Pydantic copies it)
    #: Whether each that is made must differ in its solution from all that the pool holds.
    distinct: bool = Field(default=False, exclude_if=is_empty)

    def request(self, game: str) -> Request:
        daily = self.pool is Pool.DAILY
        return Request(game, self.difficulty, self.tag, daily, self.options, self.variety)

    def lacking(self, held: Sequence[Puzzle]) -> int:
        return max(0, self.count - sum(map(self._counts, held)))

    def is_new(self, held: Sequence[Puzzle], known: Container[str], puzzle: Puzzle) -> bool:
        others = (each.solution_diagram() for each in held if self.distinct)
        return puzzle.id not in known and puzzle.solution_diagram() not in others

    def _counts(self, puzzle: Puzzle) -> bool:
        return (
            self.difficulty in (None, puzzle.difficulty)
            and self.tag in (None, *puzzle.tags)
            and self.variety in (None, puzzle.variety)
            and all(getattr(puzzle, name, value) == value for name, value in self.options.items())
        )


def read_recipe(path: Path = RECIPE) -> dict[str, list[Quota]]:
    """Each game's quotas, after those that every choice of practice has."""
    recipe = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        game: [*_for_practice(game), *map(Quota.parse, quotas)] for game, quotas in recipe.items()
    }


def read_pool(game: str, pool: Pool) -> list[Puzzle]:
    return list(read_puzzles(path)) if (path := _file(game, pool)).exists() else []


def grow(game: str, quotas: Sequence[Quota], workers: Workers = THIS_PROCESS) -> Iterator[Puzzle]:
    """Make what the quotas lack. Each puzzle is saved at once, so a new call carries on."""
    held = {pool: read_pool(game, pool) for pool in Pool}
    known = {puzzle.id for puzzles in held.values() for puzzle in puzzles}
    for quota in quotas:
        puzzles = held[quota.pool]
        if not (lacking := quota.lacking(puzzles)):
            continue
        asked = f"{game} {quota.model_dump_json()} {lacking}"
        for puzzle in generate(
            quota.request(game),
            lacking,
            int.from_bytes(hashlib.sha256(asked.encode()).digest()[:6]),
            workforce=workers,
            patience=PATIENCE_SECONDS,
            is_wanted=partial(quota.is_new, puzzles, known),
        ):
            known.add(puzzle.id)
            puzzles.append(puzzle)
            _save(puzzle, _file(game, quota.pool))
            yield puzzle


def update_index(workers: Workers = THIS_PROCESS) -> None:
    """Add the puzzles that the index lacks."""
    index = collection.read_index()
    shipped = (puzzle for path in collection.files() for puzzle in read_puzzles(path))
    new = (puzzle for puzzle in shipped if puzzle.id not in index)
    collection.write_index([*index.items(), *workers.map(_indexed, new)])


def _for_practice(game: str) -> Iterator[Quota]:
    for choice in practice_choices(GAMES[game]):
        sort = {"difficulty": choice.difficulty, "tag": choice.tag, "variety": choice.variety}
        yield Quota.parse({"pool": Pool.OPEN, "count": FEWEST_TO_PRACTISE, **sort})


def _file(game: str, pool: Pool) -> Path:
    return collection.FOLDER / f"{game}-{pool}.jsonl"


def _save(puzzle: Puzzle, path: Path) -> None:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    write_file(path, "".join(f"{line}\n" for line in sorted([*lines, puzzle.to_json()])))


def _indexed(puzzle: Puzzle) -> tuple[str, collection.Indexed]:
    score = COMPOSERS[puzzle.game].score(puzzle, NO_DEADLINE)
    return puzzle.id, collection.Indexed(puzzle.variety, score, puzzle.tags)


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--jobs", type=click.IntRange(min=1), default=1)
@click.option("--folder", "--workshop", hidden=True, expose_value=False)
def main(games: list[str], jobs: int) -> None:
    """Add what the shipped collection lacks. After an interruption, the same command resumes."""
    recipe = read_recipe()
    with hire(jobs) as workers:
        for game in games or recipe:
            for puzzle in grow(game, recipe[game], workers):
                click.echo(f"{game} {puzzle.difficulty} {puzzle.id}", err=True)
        update_index(workers)


if __name__ == "__main__":
    main()
