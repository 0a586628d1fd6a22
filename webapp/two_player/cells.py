"""The site of a game that is played on a board of cells: see `templates/two_player/cells.html`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from puzzles.games import GAMES
from puzzles.language import Phrase
from puzzles.svg import element
from puzzles.two_player.boards import SPACING, Board
from webapp.games import GameSite
from webapp.languages.current import current_palette
from webapp.two_player.site import blueprint, two_player_site


@dataclass(frozen=True)
class BoardPictures:
    """The game's one drawing, framed for its templates."""

    board: Board
    #: Of every piece that a script may have to draw.
    codes: Collection[str]
    #: Each cell's code, where you are to move.
    pieces_of: Callable[[Any], Mapping[str, str]]
    #: The part in play, if the board is cropped to it.
    shown_of: Callable[[Any], Collection[str]] | None = None

    def live(self, position: Any, turn: str) -> Markup:
        """With the whole board and every piece in reserve, for scripts to copy."""
        board, palette = self.board, current_palette()
        shown = self.shown_of(position) if self.shown_of else board.centres
        models = (board.piece(code, 0, 0, palette) for code in self.codes)
        reserve = element("defs", board.draw_cells(board.centres, palette), *models)
        pieces = board.draw_pieces(self.pieces_of(position) if turn == "you" else {}, palette)
        cells = board.draw_cells(shown, palette)
        return Markup(
            board.framed(board.box(shown), palette, reserve, cells, pieces, aria_hidden="true")
        )

    def piece(self, code: str) -> Markup:
        box = (-0.58 * SPACING, -0.58 * SPACING, 1.16 * SPACING, 1.16 * SPACING)
        palette = current_palette()
        drawn = self.board.framed(box, palette, self.board.piece(code, 0, 0, palette))
        return Markup(element("span", drawn, class_="lone-piece", aria_hidden="true"))

    def diagram(self, notation: str, marked: str, after: str = "") -> Markup:
        """With some cells marked, or else `after` a turn."""
        game = GAMES[self.board.game]
        problem = game.problem.parse({"position": notation, "win_in": 1})
        if after:
            puzzle = game.puzzle.model_construct(**dict(problem), solution=(after,))
            return Markup(puzzle.draw_solution(current_palette()))
        return Markup(problem.draw(current_palette(), marked=marked))


def cell_site(
    game: str, module: str, pictures: BoardPictures, *, tagline: Phrase, **positions: Any
) -> GameSite:
    """As `two_player_site`. Templates have the pictures as `GAME_pictures`."""
    site = two_player_site(game, module, tagline=tagline, **positions)
    named = {f"{game}_pictures": pictures}
    site.blueprint.record_once(lambda state: state.app.jinja_env.globals.update(named))
    return replace(site, shared_styles=((blueprint.name, "cells.css"),))
