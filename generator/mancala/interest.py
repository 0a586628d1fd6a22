"""What keeps a sound win in N from being odd or dull, and an easy one easy."""

from statistics import fmean

from generator.mancala.takings import MancalaStudy
from puzzles.mancala.board import STORE, THEIR_STORE, own_row, their_row
from puzzles.mancala.position import Position
from puzzles.mancala.two_player import RULES

#: In seeds. With more in play, a long win is too slow for the plain search to prove.
_MOST_IN_PLAY, _FEWEST_IN_PLAY = 28, 8
LARGEST_LEAD, FULLEST_STORE = 7, 22
#: Games seldom leave more than two pits with so many seeds, or any with far more.
_HEAP, _MOST_HEAPS, _LARGEST_HEAP = 7, 2, 16
_FEWEST_PITS, _FEWEST_OF_THEIR_PITS = 3, 2
_FEWEST_CHOICES, _FEWEST_LATER_CHOICES = 4, 3
#: In an easy puzzle: the turns to choose from, and the sowings of the whole solution.
_MOST_EASY_CHOICES, _MOST_EASY_SOWINGS = 12, 4
#: The longest win that is made easy, and so whose key may be the turn that takes the most.
LONGEST_EASY_WIN = 2


def looks_natural(position: Position) -> bool:
    """Whether it could pass for the second half of a game."""
    pits = (*own_row(position.seeds), *their_row(position.seeds))
    return (
        position.in_play <= _MOST_IN_PLAY
        and max(pits) <= _LARGEST_HEAP
        and sum(count >= _HEAP for count in pits) <= _MOST_HEAPS
    )


def is_open(position: Position) -> bool:
    """Whether the stores leave the game undecided, and both rows have something to play with."""
    seeds = position.seeds
    return (
        position.in_play >= _FEWEST_IN_PLAY
        and position.lead <= LARGEST_LEAD
        and max(seeds[STORE], seeds[THEIR_STORE]) <= FULLEST_STORE
        and sum(map(bool, own_row(seeds))) >= _FEWEST_PITS
        and sum(map(bool, their_row(seeds))) >= _FEWEST_OF_THEIR_PITS
    )


def has_choices(position: Position) -> bool:
    return len(RULES.moves(position)) >= _FEWEST_CHOICES


def is_lively(study: MancalaStudy) -> bool:
    """Whether the solver goes on having choices, and the defender has one at every other turn."""
    own = [len(RULES.moves(ply.before)) for ply in study.own_plies[1:]]
    theirs = [len(RULES.moves(ply.before)) > 1 for ply in study.plies if not ply.by_solver]
    return not own or (fmean(own) >= _FEWEST_LATER_CHOICES and fmean(theirs) >= 1 / 2)


def is_really_easy(study: MancalaStudy) -> bool:
    """A win in 1 of Kalah that waits for the reply is a trick, which a beginner does not expect."""
    is_trick = study.win_in == 1 and study.position.variant.is_kalah and not study.key.result
    return (
        study.win_in <= LONGEST_EASY_WIN
        and not is_trick
        and len(RULES.moves(study.position)) <= _MOST_EASY_CHOICES
        and sum(len(ply.turn.sowings) for ply in study.own_plies) <= _MOST_EASY_SOWINGS
    )
