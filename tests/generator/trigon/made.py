"""One freshly composed puzzle of each kind and grade, shared by the tests of a process."""

from functools import cache
from itertools import count, product
from random import Random

import pytest

from generator.games import Request
from generator.trigon.composer import COMPOSER
from puzzles.record import Difficulty
from puzzles.trigon.record import Kind

EVERY_SORT = pytest.mark.parametrize(("kind", "difficulty"), list(product(Kind, Difficulty)))


@cache
def made(kind, difficulty=Difficulty.MEDIUM):
    request = Request("trigon", difficulty, kind)
    return next(filter(None, (COMPOSER.candidate(request, Random(seed)) for seed in count())))
