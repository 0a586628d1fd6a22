"""Mancala's worked examples, held to the plain rules."""

import re

import pytest

from generator.mancala.lessons.course import COURSE
from generator.mancala.lessons.examples import Step
from generator.two_player.soundness import is_sound
from puzzles.mancala.board import CELLS, Variant, turned
from puzzles.mancala.rules import each_turn
from puzzles.mancala.sowing import legal_pits, sow
from puzzles.mancala.two_player import RULES
from solver.two_player.analyst import Analyst
from solver.two_player.plain_search import PlainSearch
from tests.generator.learning.claims import COUNT, NUMBERS, Claims

LESSONS = pytest.mark.parametrize("lesson", COURSE.lessons, ids=lambda lesson: lesson.name)
N, PITS = rf"(\d+|{COUNT})", r"((?:your|their) pits? \d(?:(?:, | and )\d)*)"
CLAIMS = Claims(rf"\d|\b(?:{COUNT}|win|again|empty|bare|nothing|captures?)\b")


def number(text):
    return int(NUMBERS.get(text.lower(), text))


def holes(text):
    first = -1 if text.lower().startswith("your") else 6
    return [first + int(pit) for pit in re.findall(r"\d", text)]


class Board:
    """Holes are numbered from the reader's side."""

    def __init__(self, example, step):
        self.problem, self.step = example.problem, step
        self.variant, self.seeds = example.problem.position.variant, example.problem.position.seeds
        self.turns, self.sown, self.taken = step.line.split(), [], []
        for place, turn in enumerate(self.turns):
            side, self.start = 7 * (place % 2), self.seeds
            for pit in turn.split("-"):
                self.before = self.seeds
                self.sown.append(side + int(pit) - 1)
                self.path, self.captured, self.seeds = self.sowing(self.sown[-1])
                self.taken += self.captured
            self.store = side + 6

    def sowing(self, hole):
        """The holes that it drops seeds in, the other row's that it captures, and the board."""
        side = 7 * (hole > 6)
        seeds = turned(self.seeds) if side else self.seeds
        assert hole - side + 1 in legal_pits(self.variant, seeds)
        made = sow(self.variant, seeds, hole - side + 1)
        handfuls = made.handfuls[: self.step.handfuls]
        path = [(each + side) % 14 for handful in handfuls for each in handful.path]
        captured = sorted((each + side) % 14 for each in made.captured if each > 6)
        after = turned(made.seeds) if side else made.seeds
        if self.step.handfuls:
            after = [n * (at != hole) + path.count(at) for at, n in enumerate(self.seeds)]
        return path, captured, tuple(after)

    def relays(self):
        return [hole for hole in range(6) if hole + self.seeds[hole] == 6]

    def captures(self, row):
        return [hole for hole in row if self.seeds[hole] and self.sowing(hole)[1]]

    def replies(self):
        """After the reader's last turn."""
        own = self.turns[: (len(self.turns) - 1) // 2 * 2 + 1]
        return list(each_turn(RULES.play_line(self.problem.position, own)[-1].after))


FACTS = {
    rf"you need {N} more": lambda b, n: b.seeds[6] + number(n) == 25,
    rf"your store holds {N} seeds": lambda b, n: b.seeds[6] == number(n),
    rf"your store and your row hold {N} seeds": lambda b, n: sum(b.seeds[:7]) == number(n),
    rf"their row holds {N} seeds?": lambda b, n: sum(b.seeds[7:13]) == number(n),
    rf"{PITS} holds {N} seeds": lambda b, pit, n: b.seeds[holes(pit)[0]] == number(n),
    rf"{PITS} holds \w+ seeds, just enough": lambda b, pit: holes(pit)[0] in b.relays(),
    rf"{PITS} is empty, and faces {N} seeds": lambda b, pit, n: (
        (b.seeds[holes(pit)[0]], b.seeds[12 - holes(pit)[0]]) == (0, number(n))
    ),
    rf"{PITS} holds [^.]*opposite is not empty": lambda b, pit: b.seeds[12 - holes(pit)[0]],
    rf"{PITS} are each a seed short of a capture": lambda b, pits: all(
        b.seeds[hole] in (1, 2) for hole in holes(pits)
    ),
    rf"bank {N} seeds": lambda b, n: b.problem.bank == number(n),
    # The sowing just made
    rf"{PITS} (?=stores|ends|lands|captures|passes|takes|hands|leaves|is sown)": lambda b, pit: (
        holes(pit) == b.sown[-1:]
    ),
    rf"(?:sow|wait again with|wait at the far end with) {PITS}": lambda b, pit: (
        holes(pit)[0] in b.sown[-2:]
    ),
    rf"grab {PITS} with {PITS}": lambda b, taken, pit: (
        [b.taken[0], b.sown[0]] == holes(taken) + holes(pit)
    ),
    r"(?:with|after|chain) (\d(?:-\d)+)": lambda b, chain: b.turns[-1] == chain,
    rf"pit \d stores {N} seed": lambda b, n: b.seeds[6] - b.before[6] == number(n),
    rf"(?:that|chain [\d-]+) stores {N} seeds": lambda b, n: (
        b.seeds[b.store] - b.start[b.store] == number(n)
    ),
    r"ends in your store(?:, so you sow again)?": lambda b: b.path[-1] == 6,
    rf"ends in {PITS}": lambda b, pit: b.path[-1:] == holes(pit),
    r"which was (not )?empty": lambda b, is_not: (b.seeds[b.path[-1]] > 1) == bool(is_not),
    rf"captures {PITS}": lambda b, pits: b.captured == holes(pits),
    r"takes nothing": lambda b: b.seeds[6] == b.start[6],
    rf"hands them {N} seeds": lambda b, n: sum(hole > 6 for hole in b.path) == number(n),
    r"leaves their row bare": lambda b: not any(b.seeds[7:13]),
    # What could come next
    rf"{PITS} would (?:each )?end in your store(?: again| yet again)?": lambda b, pits: (
        set(holes(pits)) <= set(b.relays())
    ),
    r"no (?:other pit would\.|pit holds just enough to reach the store)": lambda b: not b.relays(),
    rf"{PITS} would capture {PITS}": lambda b, pit, taken: (
        b.sowing(holes(pit)[0])[1] == holes(taken)
    ),
    r"have no capture": lambda b: not b.captures(range(6)),
    r"leaves them nothing to capture": lambda b: (
        not any(sowing.captured for reply in b.replies() for sowing in reply.sowings)
    ),
    rf"{PITS} would reach their row": lambda b, pit: b.sowing(holes(pit)[0])[0][-1] > 6,
    r"no pit of yours would reach their row": lambda b: all(
        hole + b.seeds[hole] < 6 for hole in range(6)
    ),
    r"they have only one move left": lambda b: len(b.replies()) == 1,
    r"every reply lets you win": lambda b: all(
        RULES.winning_moves(reply.after) for reply in b.replies()
    ),
    r"and you win\.": lambda b: RULES.play_line(b.problem.position, b.turns)[-1].result == "win",
    rf"after the sweep you win {N} to {N}": lambda b, yours, theirs: (
        RULES.play_line(b.problem.position, b.turns)[-1].after.seeds[6::7]
        == (int(yours), int(theirs))
    ),
}
for pattern, check in FACTS.items():
    CLAIMS.reading(pattern)(check)


@LESSONS
def test_every_caption_is_true_of_its_picture(lesson):
    example = lesson.example
    for step, frame in zip(example.steps, example.frames, strict=True):
        board = Board(example, step)
        assert CLAIMS.faults(step.text, board) == [], step.text
        assert frame.position.seeds == board.seeds
        assert [CELLS[hole] for hole in frame.marked] == step.marked.split()


def test_a_false_caption_and_an_unread_one_are_both_caught():
    example, text = COURSE.lessons[0].example, "You need three more, or else four."
    faults = CLAIMS.faults(text, Board(example, Step("", "", text)))
    assert faults == ["false: You need three more", "unchecked: four"]


@LESSONS
def test_an_example_is_a_sound_puzzle_whose_last_picture_solves_it(lesson):
    problem, line = lesson.example.problem, lesson.example.steps[-1].line.split()
    position = problem.position
    assert sum(position.seeds) == 48
    if problem.bank:
        turns = list(each_turn(position, to_the_end=True))
        assert [turn.move for turn in turns if turn.gain >= problem.bank] == line
        return
    variants = (
        [Variant.KALAH, Variant.KALAH_EMPTY] if position.variant.is_kalah else [Variant.OWARE]
    )
    analyst = Analyst(PlainSearch(RULES, problem.win_in))
    for each in map(position.under, variants):
        assert is_sound(analyst, each, problem.win_in)
        assert next(analyst.keys(each, problem.win_in)).move == line[0]
