"""The rules, worked examples and techniques at the front of a book."""

from functools import partial

import pytest

from generator.books.layout.lesson_pages import LessonPages
from generator.books.paper import SIZES
from generator.books.writing.interior import set_book
from generator.books.writing.typesetting import typesetter_with
from generator.learning.courses import COURSES
from puzzles.record import Difficulty
from puzzles.trigon.record import Kind
from solver.deadline import NO_DEADLINE
from tests.generator.books.proofs import Proofs, manuscript, squeezed
from tests.samples import open_pool, sample, stand_in

EVERYTHING = [
    stand_in("kuan", "expert"),
    stand_in("trigon", "expert"),
    *(sample("trigon", kind=kind) for kind in Kind),
]


@pytest.mark.parametrize("game", ["kuan", "trigon"])
@pytest.mark.parametrize("grade", list(Difficulty))
def test_a_grade_is_taught_whatever_its_shipped_puzzles_need(game, grade):
    course = COURSES[game]
    puzzles = [each for each in open_pool(game).values() if each.difficulty is grade][:60]
    (section,) = manuscript(puzzles[:1]).techniques
    needed = {course.lesson_named(course.needs(each, NO_DEADLINE)).title for each in puzzles}
    assert needed <= {passage.heading for passage in section.passages}


def test_an_easy_book_is_spared_the_hard_techniques():
    kuan, trigon = manuscript([stand_in("kuan"), stand_in("trigon")]).techniques
    assert (len(kuan.passages), len(trigon.passages)) == (10, 3)
    assert manuscript(techniques=False).techniques == []


def test_every_word_of_the_sites_lessons_is_printed():
    proofs = Proofs(set_book(manuscript(EVERYTHING[:2])).pdf)
    text = squeezed("".join(proofs.texts.values())).replace("\ufffe", "").replace("-", "")
    for lesson in (lesson for game in ("kuan", "trigon") for lesson in COURSES[game].lessons):
        for words in (
            lesson.title,
            *lesson.paragraphs,
            *(each.text for each in lesson.example.frames),
        ):
            assert squeezed(words).replace("-", "") in text


@pytest.mark.parametrize("size", sorted(set(SIZES) - {"8.5x11", "b5", "b6"}))
@pytest.mark.parametrize(("large_print", "first_page"), [(False, 4), (True, 4), (True, 5)])
def test_no_page_turn_comes_within_an_example(size, large_print, first_page):
    book = manuscript(EVERYTHING, size=size, large_print=large_print)
    with typesetter_with(()) as typesetter:
        measure = partial(typesetter.measure, "lesson-heights", style=book.style)
        pages = LessonPages(book.lessons, book.style, first_page, measure).fields()
    captions = iter(
        (number, figure["caption"])
        for number, page in enumerate(pages, first_page)
        for block in page["blocks"]
        for figure in (block.get("row") or {}).get("figures", ())
    )
    assert all(page["end"] <= book.style.text.height + 0.01 for page in pages)
    for passage in (each for section in book.lessons for each in section.passages if each.steps):
        numbers = {
            next(at for at, caption in captions if caption == step.caption)
            for step in passage.steps
        }
        assert len({number // 2 for number in numbers}) == 1, passage.heading
        assert large_print or len(numbers) == 1, passage.heading
