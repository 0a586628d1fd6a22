"""Every sentence of the hints and explanations is matched to a claim, and the claim is replayed."""

import re
from functools import cache
from random import Random

import pytest

from generator.mancala.bank.composer import MOST_VERDICTS
from generator.mancala.composer import COMPOSER
from puzzles.errors import InputError
from puzzles.language import Phrase, phrase, spelled
from puzzles.mancala.board import STORE
from puzzles.mancala.record import MancalaAttempt
from puzzles.mancala.sowing import legal_pits, sow
from solver.deadline import NO_DEADLINE
from solver.mancala.referee import REFEREE
from tests.generator.mancala.bank.banks import (
    AVALANCHE,
    KALAH,
    all_turns,
    only_best,
    random_position,
    record,
)

NUMBERS = {str(phrase("{count}", count=spelled(count))): count for count in range(13)}


@cache
def puzzles():
    random = Random(3)
    positions = filter(only_best, (random_position(random) for _ in range(160)))
    lone_capture = "kalah-empty 1,1,0,0,0,1/20 0,5,0,0,0,0/20"
    return list(map(record, (KALAH, AVALANCHE, lone_capture, *positions)))


def name(hole):
    if hole == STORE:
        return "your store"
    return f"your pit {hole + 1}" if hole < STORE else f"their pit {hole - STORE}"


class Facts:
    """What is so at one sowing of the key, worked out from the list of all turns."""

    def __init__(self, puzzle, place):
        self.start, self.key, self.place = puzzle.position.seeds, puzzle.key_turn(), place
        self.variant, self.turns = puzzle.position.variant, all_turns(puzzle.position)
        self.boards = [self.start, *(sowing.seeds for sowing in self.key.sowings)]
        self.before, self.now = self.boards[place], self.key.sowings[place]
        self.last, self.pits = self.key.sowings[-1], [each.pit for each in self.key.sowings]
        self.other = self.named = None

    def sown(self, seeds, pit):
        return sow(self.variant, seeds, pit)

    def extras(self, seeds):
        sowings = (self.sown(seeds, pit) for pit in legal_pits(self.variant, seeds))
        return [each.pit for each in sowings if each.last == STORE and any(each.seeds[:STORE])]

    def is_habit(self, turn):
        boards = [self.start, *(sowing.seeds for sowing in turn.sowings)]
        pairs = zip(boards, turn.sowings, strict=False)
        return all(each.pit == max(self.extras(seeds), default=each.pit) for seeds, each in pairs)

    def habit(self):
        return max(turn.gain for turn in self.turns if self.is_habit(turn))

    def passes_over(self):
        pairs = zip(self.boards, self.pits[:-1], strict=False)
        return any(max(self.extras(seeds)) > pit for seeds, pit in pairs)

    def stops_early(self):
        return bool(self.extras(self.boards[-2]))

    def rival(self, pit):
        self.other = pit
        return pit != self.now.pit and pit in self.extras(self.before)

    def after_rival(self):
        """The rest of the key, for as long as it can be played after the rival."""
        sowing = self.sown(self.before, self.other)
        for pit in self.pits[self.place :]:
            if sowing.last != STORE or not sowing.seeds[pit - 1]:
                return
            yield (sowing := self.sown(sowing.seeds, pit))

    def most_after_rival(self):
        begun = "".join(f"{pit}-" for pit in (*self.pits[: self.place], self.other))
        return max(turn.gain for turn in self.turns if turn.move.startswith(begun))

    def turn(self, move):
        (self.named,) = (turn for turn in self.turns if turn.move == move)
        return self.named

    def handfuls(self):
        return [each for sowing in self.key.sowings[self.place :] for each in sowing.handfuls]

    def stored(self):
        return sum(each.path.count(STORE) for each in self.now.handfuls)


HOLE = r"(your store|\w+ pit \d)"
RIVAL = "Pit # would earn another sowing, but "
#: Each pattern, in which # is a number, with the test of what it says.
CLAIMS = {
    "Watch your opponent's pit #, which holds # seeds": lambda f, pit, count: (
        f.start[STORE + pit] == count and STORE + pit in f.last.captured
    ),
    "At the start, # of your pits earns? another sowing": lambda f, n: len(f.extras(f.start)) == n,
    "None of your pits earns another sowing": lambda f: not f.extras(f.start),
    "(?:The turn is a single sowing, .*|One sowing is enough)": lambda f: len(f.pits) == 1,
    "The right turn has # sowings?": lambda f, count: len(f.pits) == count,
    "Work outwards from your store, .*": lambda f: f.is_habit(f.key),
    "Always taking .* adds only # seeds?": lambda f, gain: f.habit() == gain < f.key.gain,
    "(?:It passes over a near pit|The pit nearest your store is not) .*": Facts.passes_over,
    "(?:It ends while an extra sowing|One more extra sowing would cost) .*": Facts.stops_early,
    "Its last sowing goes round the board": lambda f: 12 in f.last.handfuls[0].path,
    "One of its sowings reaches your store by a long relay": lambda f: any(
        len(each.handfuls) > 2 and each.last == STORE for each in f.key.sowings
    ),
    r"Play ([\d-]+)": lambda f, move: str(move) == f.key.move,
    "It adds # seeds?, and takes your store from # to #": lambda f, *numbers: (
        numbers == (f.key.gain, f.start[STORE], f.boards[-1][STORE])
    ),
    "Keep the turn alive with sowings that end in your store": lambda f: len(f.pits) > 1,
    "Keep the turn alive .* some by relay": lambda f: any(
        len(each.handfuls) > 1 for each in f.key.sowings[:-1]
    ),
    "Earn extra sowings, and .* in your pit #": lambda f, pit: (
        len(f.pits) > 1 and f.last.captured[0] == pit - 1
    ),
    "Empty your pit # as you .*": lambda f, pit: (
        pit in f.pits[:-1] and f.last.captured[0] == pit - 1
    ),
    "It is natural always to take the extra .*": lambda f: f.is_habit(f.named),
    "It is natural always to make the sowing that stores most": lambda f: all(
        each.seeds[STORE] >= f.sown(seeds, pit).seeds[STORE]
        for seeds, each in zip(
            [f.start, *(each.seeds for each in f.named.sowings)], f.named.sowings, strict=False
        )
        for pit in legal_pits(f.variant, seeds)
    ),
    r"That gives ([\d-]+)": lambda f, move: str(move) == f.named.move,
    r"No other turn comes closer than ([\d-]+)": lambda f, move: (
        f.turn(str(move)).gain == sorted(turn.gain for turn in f.turns)[-2]
    ),
    "It adds only # seeds?, and goes wrong with pit # at sowing #": lambda f, gain, pit, place: (
        f.named.gain == gain
        and f.named.sowings[: place - 1] == f.key.sowings[: place - 1]
        and f.named.sowings[place - 1].pit == pit != f.pits[place - 1]
    ),
    f"Pit # has # seeds?, (?:which|so the last|and the last) falls in {HOLE}": (
        lambda f, pit, count, hole: (
            (pit, count, hole) == (f.now.pit, f.before[pit - 1], name(f.now.last))
            and len(f.now.handfuls) == 1
        )
    ),
    f"Pit # starts a relay that lifts (.*), and ends in {HOLE}": lambda f, pit, lifted, hole: (
        (pit, hole) == (f.now.pit, name(f.now.last))
        and (
            re.split(", | and ", lifted) == [name(each.lifted) for each in f.now.handfuls[1:]]
            or lifted == f"{len(f.now.handfuls) - 1} more pits"
        )
    ),
    "It is alone there, so you store it": lambda f: len(f.now.captured) == 1,
    "It is alone there, so you capture it and the # seeds? opposite": lambda f, count: (
        count == f.before[12 - f.now.last] + f.now.handfuls[0].path.count(12 - f.now.last)
    ),
    "On the way, # seeds? falls? in your store": lambda f, count: (
        count == f.stored() - (f.now.last == STORE)
    ),
    "That leaves pit # empty for the capture": lambda f, pit: (
        f.last.captured[0] == pit - 1 and not f.now.seeds[pit - 1]
    ),
    "Now pit # ends in your store too": lambda f, pit: (
        pit in f.extras(f.now.seeds) and (pit not in f.extras(f.before))
    ),
    "Now pit # can make the capture": lambda f, pit: f.sown(f.now.seeds, pit) == f.last,
    RIVAL + "it would spoil the capture": lambda f, other: (
        f.rival(other) and list(f.after_rival())[-1].captured != f.last.captured
    ),
    RIVAL + "(?:later )?pit # would (?:then )?miss your store": lambda f, other, pit: (
        f.rival(other) and (miss := list(f.after_rival())[-1]).pit == pit and miss.last != STORE
    ),
    RIVAL + "it must grow to # seeds first": lambda f, other, count: (
        f.rival(other)
        and count == next(len(each.path) for each in f.handfuls() if each.lifted == other - 1)
    ),
    "That way the turn adds # at most": lambda f, most: f.most_after_rival() == most < f.key.gain,
}
#: These may not come up in so few puzzles.
RARE_CLAIMS = {
    "Your row is bare, so the turn ends": lambda f: not any(f.now.seeds[:STORE]),
    RIVAL + "it is a trap": Facts.rival,
    "It adds no seeds": lambda f: not f.named.gain,
    "(?:To capture it,|Follow each sowing|Watch for a last seed|Count how far) .*": lambda _: True,
}


def check(sentence, facts):
    for pattern, holds in (CLAIMS | RARE_CLAIMS).items():
        if match := re.fullmatch(pattern.replace("#", r"(\w+)"), sentence):
            words = (str(NUMBERS.get(w, w)) for w in match.groups())
            assert holds(facts, *(int(w) if w.isdigit() else w for w in words)), sentence
            return pattern
    raise AssertionError(f"no claim is known for: {sentence}")


def test_every_sentence_is_true():
    seen = set()
    for puzzle in puzzles():
        place = -1
        hints = COMPOSER.hints(puzzle, None, NO_DEADLINE)
        for note in (*hints, *COMPOSER.explain(puzzle, NO_DEADLINE)):
            place += note.topic == "sowing"
            facts = Facts(puzzle, max(0, place))
            for move in note.moves:
                facts.turn(move)
            assert isinstance(note.text, Phrase)
            seen.update(check(each, facts) for each in note.text[:-1].split(". "))
        assert place + 1 == len(facts.pits)
    assert seen >= CLAIMS.keys()


def test_only_the_last_hint_names_the_key():
    for puzzle in puzzles():
        *gentle, last = COMPOSER.hints(puzzle, None, NO_DEADLINE)
        assert last.moves == puzzle.solution
        assert gentle == COMPOSER.commentary(puzzle, NO_DEADLINE)[0]
        assert len(gentle) == 2
        for note in gentle:
            assert not re.search(r"\d-\d|(?<!opponent's) pit \d", note.text)
            assert not note.moves
            assert all(cell.startswith("o") for cell in note.cells)


def test_hints_follow_the_attempt():
    puzzle = record(KALAH)
    hints = COMPOSER.hints(puzzle, MancalaAttempt(moves=("5",)), NO_DEADLINE)
    assert hints[-1].text == "Take back 5. Play 1-6-2-6-5."
    with pytest.raises(InputError, match="nothing to hint at"):
        COMPOSER.hints(puzzle, MancalaAttempt(moves=puzzle.solution), NO_DEADLINE)


def test_a_sheet_agrees_with_the_referee_and_stays_small():
    puzzle = max(puzzles(), key=lambda each: len(all_turns(each.position)))
    assert len(all_turns(puzzle.position)) > 2 * MOST_VERDICTS
    answers = COMPOSER.answers(puzzle, NO_DEADLINE)
    assert answers.hints == {"": COMPOSER.hints(puzzle, None, NO_DEADLINE)}
    assert len(answers.verdicts) <= MOST_VERDICTS + 1
    assert answers.verdicts[f"{puzzle.solution[0]}|"].verdict == "solved"
    for key, verdict in answers.verdicts.items():
        assert verdict == REFEREE.judge_by_rules(puzzle, MancalaAttempt(moves=(key[:-1],)))
