"""Nim, under any name: the least that a game needs for the site's shared pages."""

from puzzles.games import GAMES, THEME, Game, Tag
from puzzles.record import Attempt, Problem, Puzzle
from webapp.games import SITES, GameSite, MenuEntry, game_blueprint

FILES = {
    "templates/{game}/play.html": "<p>A heap of {{ puzzle.heap }}</p>",
    "templates/{game}/rules.html": "<p>Take one, two or three.</p>",
    "static/play.js": 'import { startPuzzle } from "../../static/js/puzzle.js";\n',
    "static/style.css": "",
}


class NimProblem(Problem):
    heap: int

    def canonical(self):
        return self

    def statement(self):
        return str(self.heap)

    def task_phrase(self):
        return "Take the last match."

    def draw(self, palette=None):
        return '<svg class="matches"></svg>'

    def pack(self):
        return bytes([self.heap])

    @classmethod
    def unpack(cls, packed):
        return cls(heap=packed[0])


class NimPuzzle(NimProblem, Puzzle):
    @property
    def tags(self):
        return ("one-heap",)

    def title_phrase(self):
        return "Matches"

    def draw_solution(self, palette=None):
        return self.draw()


def register_nim(name, title, folder=None, **traits):
    """The game has pages if it is given a folder for their files. Returns some puzzles."""
    tags = {"one-heap": Tag("One heap", "There is one heap.")}
    GAMES.register(
        name, Game(name, title, NimProblem, NimPuzzle, Attempt, THEME, tags, 0, **traits)
    )
    if folder:
        for file, text in FILES.items():
            path = folder / file.format(game=name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        blueprint = game_blueprint(name, __name__)
        blueprint.root_path = str(folder)
        blueprint.add_url_rule(f"/{name}/heaps", "heaps", lambda: "")
        tool = MenuEntry(f"Analyse {title}", f"{name}.heaps", "Add up the heaps.", "plus")
        SITES.register(name, GameSite(blueprint, "Heaps.", (tool,)))
    return [NimPuzzle(game=name, heap=heap, difficulty="easy").published() for heap in range(30)]
