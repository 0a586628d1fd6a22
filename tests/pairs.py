"""A game for tests only: find the one pair of numbers that makes the total.

Every real game but Trigon stands on the two-player core, and all are in `GAME_NAMES`. This one
shows that a game of another kind, which no layer has heard of, needs only to be registered.
"""

from itertools import combinations
from typing import Literal

from generator.books.games import PAGES, Pages, Paragraph, Passage
from generator.findings import Proof
from generator.games import COMPOSERS, Composer
from generator.notes import Note
from puzzles.errors import InputError
from puzzles.games import GAMES, Game, Tag, TagNoun
from puzzles.record import Attempt, Difficulty, Problem, Puzzle
from puzzles.svg import COLOUR, label, picture
from solver.games import REFEREES, Judgement, Referee, Verdict


class PairsProblem(Problem):
    game: Literal["pairs"] = "pairs"
    numbers: tuple[int, ...]
    total: int

    def pairs(self):
        return [pair for pair in combinations(sorted(self.numbers), 2) if sum(pair) == self.total]

    def canonical(self):
        return self.model_copy(update={"numbers": tuple(sorted(self.numbers))})

    def statement(self):
        return " ".join(map(str, [self.total, *self.numbers]))

    def task_phrase(self):
        return f"Find two numbers that make {self.total}."

    def draw(self, palette=COLOUR):
        return draw_numbers(self.numbers, palette)

    def pack(self):
        return bytes([self.total, *self.numbers])

    @classmethod
    def unpack(cls, packed):
        return PairsProblem(total=packed[0], numbers=tuple(packed[1:]))


class PairsPuzzle(PairsProblem, Puzzle):
    solution: tuple[int, int]

    @property
    def tags(self):
        return ("odd" if self.total % 2 else "even",)

    def title_phrase(self):
        return f"Make {self.total}"

    def draw_solution(self, palette=COLOUR):
        return draw_numbers(self.solution, palette)


class PairsAttempt(Attempt):
    pair: tuple[int, int]


def draw_numbers(numbers, palette):
    return picture((0, 0, 400, 100), palette, label(" ".join(map(str, numbers)), 200, 50, 36))


class PairsReferee(Referee):
    def judge_by_rules(self, puzzle, attempt):
        if tuple(sorted(attempt.pair)) == puzzle.solution:
            return Judgement(verdict=Verdict.SOLVED)
        return Judgement(verdict=Verdict.WRONG, reason="That is not the pair.")


class PairsComposer(Composer):
    def candidate(self, request, random):
        size = 3 + (request.difficulty or random.choice(list(Difficulty))).rank
        numbers = tuple(random.sample(range(1, 99), size))
        problem = PairsProblem(numbers=numbers, total=sum(numbers[:2]))
        puzzle = self.complete(problem, None) if len(problem.pairs()) == 1 else None
        return puzzle if puzzle and request.tag in (None, *puzzle.tags) else None

    def verify(self, puzzle, deadline):
        faults = () if puzzle.pairs() == [puzzle.solution] else ("it is not the only pair",)
        return Proof(faults, ("counting",))

    def complete(self, problem, deadline):
        if len(problem.pairs()) != 1:
            raise InputError("there is not exactly one pair")
        difficulty = list(Difficulty)[min(3, len(problem.numbers) - 3)]
        solution = problem.pairs()[0]
        return PairsPuzzle(**dict(problem), difficulty=difficulty, solution=solution).published()

    def explain(self, puzzle, deadline):
        return [Note(topic="sum", text="{} and {} make it.".format(*puzzle.solution))]

    def hints(self, puzzle, attempt, deadline):
        return [Note(topic="half", text=f"One of them is {puzzle.solution[0]}.")]


class PairsPages(Pages):
    def rules(self):
        return [Passage([Paragraph("Exactly two of the numbers add up to the total.")])]


GAME = Game(
    name="pairs",
    title="Pairs",
    problem=PairsProblem,
    puzzle=PairsPuzzle,
    attempt=PairsAttempt,
    tag_noun=TagNoun("parity", "Parity", lambda _: "Parity in this puzzle"),
    tags={"odd": Tag("Odd", "The total is odd."), "even": Tag("Even", "The total is even.")},
    tag_rest_days=1,
)
ENTRIES = [
    (GAMES, GAME),
    (REFEREES, PairsReferee()),
    (COMPOSERS, PairsComposer()),
    (PAGES, PairsPages()),
]


def register():
    for registry, entry in ENTRIES:
        registry.register("pairs", entry)


# A real game is in `GAME_NAMES`. Workers meet this one by importing its module.
register()
