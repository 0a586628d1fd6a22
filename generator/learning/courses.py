"""The games that have a course. A course is plain data and drawings, for any page or book."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from puzzles.language import Phrase
from puzzles.record import Difficulty, Problem
from puzzles.registry import Registry
from puzzles.svg import Palette
from solver.deadline import Deadline
from solver.games import GamePuzzle

EXERCISES_IN_A_LESSON = 3

Solution = TypeVar("Solution")


class Frame(Protocol):
    """One step of a worked example. An example's pictures are all of one size."""

    @property
    def text(self) -> Phrase: ...

    def draw(self, palette: Palette) -> str: ...

    def description(self) -> Phrase:
        """The picture, for someone who cannot see it."""


class Example(Protocol):
    @property
    def problem(self) -> Problem:
        """The frames give its answer away, so it is in no pool."""

    @property
    def frames(self) -> Sequence[Frame]: ...


@dataclass(frozen=True)
class Lesson:
    #: A part of its address, so it never changes.
    name: str
    title: Phrase
    #: The idea in one line, for a list of lessons.
    summary: Phrase
    paragraphs: tuple[Phrase, ...]
    example: Example


@dataclass(frozen=True)
class Course(Generic[GamePuzzle]):
    #: Easiest first. Each may rely on those before it.
    lessons: tuple[Lesson, ...]
    #: The name of the last lesson that a sound puzzle needs. It may take as long as `explain`.
    needs: Callable[[GamePuzzle, Deadline], str]
    #: How much there is in a puzzle besides its lesson's idea: the least make the best exercises.
    #: None for one in which the idea is a side issue.
    clutter: Callable[[GamePuzzle], tuple[float, ...] | None]
    #: Written by `generator.learning.exercises`.
    exercises_file: Path
    #: The lessons that no easy puzzle needs, each with the easiest grade that does.
    first_grades: Mapping[str, Difficulty] = field(default_factory=dict)

    @cached_property
    def exercises(self) -> Mapping[str, Sequence[str]]:
        """The ids of shipped open puzzles, by the name of their lesson."""
        exists = self.exercises_file.exists()
        chosen = json.loads(self.exercises_file.read_text("utf-8")) if exists else {}
        return {lesson.name: chosen.get(lesson.name, []) for lesson in self.lessons}

    def lessons_for(self, grade: Difficulty) -> list[Lesson]:
        """Those that puzzles up to this grade call on."""
        return [
            lesson
            for lesson in self.lessons
            if self.first_grades.get(lesson.name, Difficulty.EASY).rank <= grade.rank
        ]

    def lesson_named(self, name: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.name == name), None)

    def lesson_after(self, lesson: Lesson) -> Lesson | None:
        return next(iter(self.lessons[self.number_of(lesson) :]), None)

    def number_of(self, lesson: Lesson) -> int:
        return self.lessons.index(lesson) + 1


def last_needed(tests: dict[str, Callable[[Solution], bool]], solution: Solution) -> str:
    """For a course that has a test of whether each lesson is needed, by name and in order."""
    return next(name for name in reversed(tests) if tests[name](solution))


COURSES: Registry[Course[Any]] = Registry("generator.{game}.lessons.course:COURSE")
