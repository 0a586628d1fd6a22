"""Drawing a preview. A worker does it, so this module loads nothing of the site."""

import json
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from generator.books import fonts
from puzzles.games import GAMES
from puzzles.language import Language, phrase, said
from puzzles.record import Puzzle
from puzzles.svg import COLOUR
from solver.deadline import Deadline

LAYOUT = Path(__file__).with_name("preview.typ")
ICON = Path(__file__).parents[1] / "static" / "icon.svg"
POINTS_PER_INCH = 72


class Look(NamedTuple):
    language: Language
    name: str
    accent: str


def draw_preview(puzzle: Puzzle, look: Look, deadline: Deadline) -> bytes:
    return _draw(
        look,
        labels=[GAMES[puzzle.game].title, puzzle.difficulty.label],
        title=puzzle.title_phrase(),
        task=puzzle.task_phrase(),
        picture=puzzle.draw(COLOUR.in_language(look.language)),
    )


def draw_site_preview(
    games: tuple[str, ...], logo: bytes | None, look: Look, deadline: Deadline
) -> bytes:
    return _draw(
        look,
        labels=[GAMES[game].title for game in games],
        title=phrase("Daily puzzles"),
        task=phrase("Every one is proved to have one answer."),
        picture=_as_svg(logo) if logo else ICON.read_text(encoding="utf-8"),
    )


def _as_svg(png: bytes) -> str:
    image = f'<image width="1" height="1" href="data:image/png;base64,{b64encode(png).decode()}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{image}</svg>'


def _draw(look: Look, **card: object) -> bytes:
    import typst

    language, card = look.language, card | {"name": look.name, "accent": look.accent}
    picture: bytes = typst.compile(
        str(LAYOUT),
        font_paths=[str(fonts.FOLDER)],
        ignore_system_fonts=True,
        sys_inputs={
            "card": json.dumps(said(card, language)),
            "language": language.code,
        },
        format="png",
        ppi=POINTS_PER_INCH,
    )
    return picture
