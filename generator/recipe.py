"""Making the shipped collection from its recipe: `python -m generator.recipe [GAME]...`."""

import hashlib
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from generator.games import Request
from generator.runs import Run
from generator.workers import THIS_PROCESS, Workers, hire
from puzzles import collection
from puzzles.files import write_file
from puzzles.games import GAMES
from puzzles.record import Difficulty, Puzzle
from puzzles.record_files import read_puzzles
from puzzles.schema import Schema
from puzzles.store import Pool

RECIPE = collection.FOLDER / "recipe.toml"
PATIENCE_SECONDS = 3600


class Batch(Schema):
    pool: Pool
    count: int
    difficulty: Difficulty | None = None
    tag: str | None = None
    options: dict[str, Any] = {}  # noqa: RUF012 (Pydantic copies it)

    def request(self, game: str) -> Request:
        return Request(game, self.difficulty, self.tag, self.pool is Pool.DAILY, self.options)

    def seed(self, game: str) -> int:
        """From what is asked for, so that editing one batch leaves the others' puzzles alone."""
        asked = f"{game} {self.model_dump_json(exclude={'count'})}"
        return int.from_bytes(hashlib.sha256(asked.encode()).digest()[:6])


def read_recipe(path: Path = RECIPE) -> dict[str, list[Batch]]:
    recipe = tomllib.loads(path.read_text(encoding="utf-8"))
    return {game: [Batch.parse(batch) for batch in batches] for game, batches in recipe.items()}


def make_batches(
    game: str, batches: list[Batch], folder: Path, workers: Workers = THIS_PROCESS
) -> Iterator[tuple[Batch, list[Puzzle]]]:
    """Each batch's puzzles, none repeating an earlier one. Finished batches are not made again."""
    folder.mkdir(parents=True, exist_ok=True)
    seen: set[str] = set()
    for batch in batches:
        finished = folder / f"{game}-{batch.seed(game)}-{batch.count}.jsonl"
        if not finished.exists():
            draft = finished.with_suffix(".draft")
            with Run(batch.request(game), batch.count, batch.seed(game), draft) as run:
                list(
                    run.puzzles(
                        workers,
                        patience=PATIENCE_SECONDS,
                        is_wanted=lambda new: new.id not in seen,
                    )
                )
            draft.replace(finished)
        puzzles = [puzzle for puzzle in read_puzzles(finished) if puzzle.id not in seen]
        seen.update(puzzle.id for puzzle in puzzles)
        yield batch, puzzles


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--jobs", type=click.IntRange(min=1), default=1)
@click.option(
    "--folder",
    "--workshop",
    type=click.Path(path_type=Path),
    default="build/collection",
    show_default=True,
    help="Where finished batches are kept.",
)
def main(games: list[str], jobs: int, folder: Path) -> None:
    """Rewrite the shipped collection. After an interruption, the same command resumes."""
    recipe = read_recipe()
    with hire(jobs) as workers:
        for game in games or recipe:
            lines: dict[Pool, list[str]] = {pool: [] for pool in Pool}
            for batch, puzzles in make_batches(game, recipe[game], folder, workers):
                lines[batch.pool] += [f"{puzzle.to_json()}\n" for puzzle in puzzles]
                click.echo(f"{game}: {batch.model_dump_json(exclude_defaults=True)}", err=True)
            for pool in Pool:
                write_file(collection.FOLDER / f"{game}-{pool}.jsonl", "".join(sorted(lines[pool])))


if __name__ == "__main__":
    main()
