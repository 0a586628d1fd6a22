"""What the composing page asks of the workers. A search gives what it has found at its deadline."""

from typing import Any

from generator.composing import Examination, Suggestions, examine, suggest
from generator.pictures import as_png
from generator.verifying import Soundness
from puzzles.byline import Byline
from solver.deadline import Deadline

#: More than anyone steps through, and each can hold a whole solution.
MOST_FLAWS = 50


def verdict(draft: Any, byline: Byline, deadline: Deadline) -> Examination:
    return examine(draft, byline, MOST_FLAWS, deadline)


def repairs(draft: Any, byline: Byline, deadline: Deadline) -> Suggestions:
    status = examine(draft, byline, 0, deadline).status
    if status is Soundness.UNSOUND:
        return suggest(draft, byline, deadline)
    return Suggestions(is_finished=status is Soundness.SOUND)


def png(svg: str, task: str, deadline: Deadline) -> bytes:
    return as_png(svg, task)
