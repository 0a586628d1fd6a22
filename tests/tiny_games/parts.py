"""All that a tiny game needs besides its rules."""

import multiprocessing
from typing import Annotated, Literal

from pydantic import create_model

from generator.books.drawings import Drawing
from generator.books.games import PAGES, Paragraph, Passage
from generator.games import COMPOSERS
from generator.two_player.book import TwoPlayerPages
from generator.two_player.composer import TwoPlayerComposer
from generator.two_player.self_play import careful_game
from generator.two_player.soundness import is_sound
from generator.two_player.themes import Theme, Themes
from puzzles.games import GAMES, THEME, Game, Tag
from puzzles.schema import written_as_text
from puzzles.svg import COLOUR, label, picture
from puzzles.two_player.record import TwoPlayerAttempt, TwoPlayerProblem, TwoPlayerPuzzle
from solver.games import REFEREES
from solver.two_player.referee import TwoPlayerReferee
from solver.two_player.solver import Solver


def draw_text(text, palette):
    return picture((0, 0, 400, 100), palette, label(str(text), 200, 50, 36))


class DrawnProblem(TwoPlayerProblem):
    def draw(self, palette=COLOUR, *, marked=()):
        return draw_text(self.position, palette)


class DrawnPuzzle(TwoPlayerPuzzle):
    def draw_turn(self, turn, by_solver, palette=COLOUR):
        return draw_text(turn.after, palette)


class TinyComposer(TwoPlayerComposer):
    themes = Themes({"long": Theme(lambda _: True, shortest=2)})

    def __init__(self, solver, puzzle_type, lengths):
        self.solver, self.puzzle_type = solver, puzzle_type
        self.shares = dict.fromkeys(lengths, 1)

    def changes(self, position):
        return getattr(self.solver.rules, "changes", super().changes)(position)

    def sound_positions(self, request, analyst, win_in, random):
        for _ in range(20):
            game = careful_game(analyst, analyst.rules.start(random), random)
            yield from (position for position in game if is_sound(analyst, position, win_in))


class TinyPages(TwoPlayerPages):
    def __init__(self, composer):
        self.composer = composer

    def rules(self):
        return [Passage([Paragraph(self.composer.solver.rules.__doc__)])]

    def small_board(self, draw):
        return Drawing.of(draw)


class TinyGame:
    """Give it the `globals()` of the game's module, where pickle will look for its records."""

    def __init__(self, rules, position_type, lengths, namespace):
        module = namespace["__name__"]
        self.name, self.rules = module.rpartition(".")[2], rules
        title = self.name.capitalize()
        position = Annotated[position_type, written_as_text(position_type, rules.parse_position)]
        self.problem = create_model(
            f"{title}Problem",
            __base__=DrawnProblem,
            __module__=module,
            game=(Literal[self.name], self.name),
            position=(position, ...),
        )
        self.problem.rules = rules
        self.puzzle = create_model(
            f"{title}Puzzle", __base__=(self.problem, DrawnPuzzle), __module__=module
        )
        namespace.update({each.__name__: each for each in (self.problem, self.puzzle)})
        self.solver = Solver(rules)
        self.referee = TwoPlayerReferee(self.solver)
        self.composer = TinyComposer(self.solver, self.puzzle, lengths)
        tags = {"long": Tag("Long", "It takes more than one turn.")}
        game = Game(self.name, title, self.problem, self.puzzle, TwoPlayerAttempt, THEME, tags, 1)
        self._parts = [
            (GAMES, game),
            (REFEREES, self.referee),
            (COMPOSERS, self.composer),
            (PAGES, TinyPages(self.composer)),
        ]
        # A real game is in `GAME_NAMES`. A worker meets this one when it unpickles a position.
        if multiprocessing.parent_process():
            self.register()

    def register(self):
        for registry, part in self._parts:
            registry.register(self.name, part)

    def unregister(self):
        for registry, _ in self._parts:
            registry.unregister(self.name)
